import * as wasm from "../wasm/quadrille.js";
import { call, plainOptions, withInput } from "./call.js";
import type * as types from "./types.js";

type Job<T> = (bytes: Uint8Array, options: wasm.Options) => T;

function one(job: Job<string>, source: types.Source, options?: wasm.Options): unknown {
  return call<unknown>(() => JSON.parse(job(...withInput(source, options))));
}

function each(job: Job<string[]>, source: types.Source, options?: wasm.Options): unknown[] {
  return call(() => job(...withInput(source, options))).map<unknown>((it) => JSON.parse(it));
}

function seeded(options: wasm.Options | undefined): wasm.Options {
  return { ...plainOptions(options), seed: options?.seed ?? Math.floor(Math.random() * 1e9) };
}

/** Finds a solution of each puzzle, and says whether it is the only one. */
export function solve(source: types.Source, options?: types.SolveOptions): types.SolveResult[] {
  return each(wasm.solve, source, options) as types.SolveResult[];
}

/** Judges each puzzle: it must have exactly one solution, and the author's must be that one. */
export function verify(source: types.Source, options?: types.VerifyOptions): types.VerifyResult[] {
  return each(wasm.verify, source, options) as types.VerifyResult[];
}

/** Solves each puzzle step by step, and rates it. */
export function explain(
  source: types.Source,
  options?: types.ExplainOptions,
): types.ExplainResult[] {
  return each(wasm.explain, source, options) as types.ExplainResult[];
}

/** Rewrites each puzzle as a file, an object or a link. */
export function convert<To extends types.ConvertOptions["to"]>(
  source: types.Source,
  options: types.ConvertOptions<To>,
): types.ConvertResult<To>[] {
  return each(wasm.convert, source, options) as types.ConvertResult<To>[];
}

/** Judges an attempt at one puzzle by the rules alone. */
export function check(source: types.Source, options?: types.CheckOptions): types.CheckResult {
  return one(wasm.check, source, options) as types.CheckResult;
}

/** Points at the mistakes of an attempt, or else gives the next step and its reason. */
export function hint(source: types.Source, options?: types.HintOptions): types.HintResult {
  return one(wasm.hint, source, options) as types.HintResult;
}

/** Draws one puzzle or its solution, as text or SVG. */
export function draw(source: types.Source, options?: types.DrawOptions): types.DrawResult {
  return one(wasm.draw, source, options) as types.DrawResult;
}

/** Makes a new puzzle with exactly one solution. It throws if it cannot. */
export function generate(genre: string, options?: types.GenerateOptions): types.Puzzle {
  return call(() => {
    if (typeof genre !== "string") throw new TypeError("a genre is named by a string");
    return JSON.parse(wasm.generate(genre, seeded(options))) as types.Puzzle;
  });
}

/** Adds clues to a draft until it has exactly one solution. It throws if it cannot. */
export function complete(source: types.Source, options?: types.CompleteOptions): types.Puzzle {
  const withSeed = call(() => seeded(options));
  return one(wasm.complete, source, withSeed) as types.Puzzle;
}

export function genres(): types.GenreInfo[] {
  return call(() => JSON.parse(wasm.genres()) as types.GenreInfo[]);
}
