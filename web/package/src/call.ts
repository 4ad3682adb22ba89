// Every call goes through here, since WebAssembly traps on an argument of the wrong type.

import instantiate, { type Failure, type Options } from "../wasm/quadrille.js";
import { type ErrorCode, QuadrilleError } from "./error.js";

/** What the parser of arguments says of its own workings. */
const PARSER_WORDS = /^Failed to deserialize .*?`: | at line 1 column \d+$/g;

let isLoaded = false;

export async function load(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
  isLoaded = true;
}

export function call<T>(action: () => T): T {
  if (!isLoaded) throw new QuadrilleError("not-loaded", "call `await init()` first");
  try {
    return action();
  } catch (cause) {
    const { code = "invalid", message } = cause as Partial<Failure>;
    const isTrap = cause instanceof WebAssembly.RuntimeError || cause instanceof RangeError;
    const why = (message ?? String(cause)).replace(PARSER_WORDS, "");
    throw new QuadrilleError(isTrap ? "internal" : (code as ErrorCode), why, { cause });
  }
}

/** The two arguments that a job takes. */
export function withInput(input: unknown, options: Options): [Uint8Array, Options] {
  if (input instanceof ArrayBuffer) return [new Uint8Array(input), options];
  if (ArrayBuffer.isView(input)) {
    return [new Uint8Array(input.buffer, input.byteOffset, input.byteLength), options];
  }
  if (typeof input !== "string" && (typeof input !== "object" || !input || !("genre" in input))) {
    throw new TypeError("a puzzle is text, bytes, or an object with a `genre`");
  }
  const text = typeof input === "string" ? input : JSON.stringify(input);
  return [new TextEncoder().encode(text), { ...options, encoding: "utf-8" }];
}
