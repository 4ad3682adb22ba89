// The generated types speak of these.
/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

export { type ErrorCode, QuadrilleError } from "./error.js";
export { Game, think } from "./game.js";
export type { GameView, Piece } from "./game.js";
export { init } from "./init.js";
export * from "./jobs.js";
export type * from "./types.js";
