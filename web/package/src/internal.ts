// For Quadrille's own web site. Any release may change it.

export * from "../wasm/quadrille.js";
export { load } from "./call.js";
