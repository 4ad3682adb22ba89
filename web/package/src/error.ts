export type ErrorCode =
  /** The input or an option cannot be used. */
  | "invalid"
  /** The draft cannot be completed. */
  | "failed"
  /** The time or the memory ran out, or the search gave up. */
  | "interrupted"
  /** `init` has not finished. */
  | "not-loaded"
  /** A fault in Quadrille itself. */
  | "internal";

/** The one kind of error that the package throws. */
export class QuadrilleError extends Error {
  override readonly name = "QuadrilleError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause: unknown },
  ) {
    super(message, options);
  }
}
