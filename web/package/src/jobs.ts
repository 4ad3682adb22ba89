import * as wasm from "../wasm/quadrille.js";
import { call, withInput } from "./call.js";
import { optionsFor } from "./options.js";
import type * as types from "./types.js";

function one(
  job: "check" | "hint" | "draw" | "complete",
  source: unknown,
  options: unknown,
): unknown {
  return call<unknown>(() => JSON.parse(wasm[job](...withInput(source, optionsFor(job, options)))));
}

function each(
  job: "solve" | "verify" | "explain" | "convert",
  source: unknown,
  options: unknown,
): unknown[] {
  const lines = call(() => wasm[job](...withInput(source, optionsFor(job, options))));
  return lines.map<unknown>((line) => JSON.parse(line));
}

/** Finds a solution of each puzzle, and says whether it is the only one. */
export function solve(source: types.Source, options?: types.SolveOptions): types.SolveResult[] {
  return each("solve", source, options) as types.SolveResult[];
}

/** Judges each puzzle: it must have exactly one solution, and the author's must be that one. */
export function verify(source: types.Source, options?: types.VerifyOptions): types.VerifyResult[] {
  return each("verify", source, options) as types.VerifyResult[];
}

/** Solves each puzzle step by step, and rates it. */
export function explain(
  source: types.Source,
  options?: types.ExplainOptions,
): types.ExplainResult[] {
  return each("explain", source, options) as types.ExplainResult[];
}

/** Rewrites each puzzle as a file, an object or a link. */
export function convert<To extends types.ConvertOptions["to"]>(
  source: types.Source,
  options: types.ConvertOptions<To>,
): types.ConvertResult<To>[] {
  return each("convert", source, options) as types.ConvertResult<To>[];
}

/** Judges an attempt at one puzzle by the rules alone. */
export function check(source: types.Source, options?: types.CheckOptions): types.CheckResult {
  return one("check", source, options) as types.CheckResult;
}

/** Points at the mistakes of an attempt, or else gives the next step and its reason. */
export function hint(source: types.Source, options?: types.HintOptions): types.HintResult {
  return one("hint", source, options) as types.HintResult;
}

/** Draws one puzzle or its solution, as text or SVG. */
export function draw(source: types.Source, options?: types.DrawOptions): types.DrawResult {
  return one("draw", source, options) as types.DrawResult;
}

/** Makes a new puzzle with exactly one solution. It throws if it cannot. */
export function generate(genre: string, options?: types.GenerateOptions): types.Puzzle {
  return call(() => {
    if (typeof genre !== "string") throw new TypeError("a genre is named by a string");
    return JSON.parse(wasm.generate(genre, optionsFor("generate", options))) as types.Puzzle;
  });
}

/** Adds clues to a draft until it has exactly one solution. It throws if it cannot. */
export function complete(source: types.Source, options?: types.CompleteOptions): types.Puzzle {
  return one("complete", source, options) as types.Puzzle;
}

export function genres(): types.GenreInfo[] {
  return call(() => JSON.parse(wasm.genres()) as types.GenreInfo[]);
}
