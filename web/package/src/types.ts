// The results are generated from the Rust types, and put together here as the replies are there.

import type * as wasm from "../wasm/quadrille.js";
import type { OptionsOf } from "./options.js";

export type {
  Answer,
  Difficulty,
  Effect,
  GenreInfo,
  Input as GameInput,
  Judgement,
  Key,
  Place,
  Placement,
  Position,
  Size,
  Step,
  Suggestion,
  Task,
  TaskResult,
  Verdict,
  Violation,
} from "../wasm/quadrille.js";

/** A puzzle as a line of a collection: the keys of its file, with each layer as one string. */
export interface Puzzle {
  genre: string;
  id?: string;
  title?: string;
  author?: string;
  difficulty?: string;
  grid?: string;
  regions?: string;
  solution?: wasm.Answer;
  [key: string]: unknown;
}

/** Text or a file's bytes, in any format that the command line reads, or a puzzle. */
export type Source = string | Uint8Array | ArrayBuffer | Puzzle;

export type SolveOptions = OptionsOf<"solve">;
export type VerifyOptions = OptionsOf<"verify">;
export type ExplainOptions = OptionsOf<"explain">;
export type CheckOptions = OptionsOf<"check">;
export type HintOptions = OptionsOf<"hint">;
export type DrawOptions = OptionsOf<"draw">;
export type GenerateOptions = OptionsOf<"generate">;
export type CompleteOptions = OptionsOf<"complete">;
export type GameOptions = OptionsOf<"Game">;
export type ConvertOptions<To extends keyof Conversions = keyof Conversions> =
  OptionsOf<"convert"> & { to: To };

/** What every result says of its puzzle. */
interface About extends wasm.Origin {
  /** What was guessed, ignored or found amiss. */
  warnings?: string[];
}

/** The result for an input that cannot be read. */
export interface Invalid extends About {
  verdict: "invalid";
  message: string;
}

/** The result for a puzzle that has no solution to work from, or on which a limit was reached. */
interface Unsettled extends About {
  verdict: wasm.Verdict;
}

type KeysOf<T> = T extends unknown ? keyof T : never;
/** Each of the types, with the others' keys as absent, so that any key can be asked for. */
type OneOf<T, All = T> = T extends unknown
  ? T & Partial<Record<Exclude<KeysOf<All>, keyof T>, undefined>>
  : never;

export type SolveResult = OneOf<(About & wasm.Solved) | Invalid>;
export type VerifyResult = OneOf<(About & wasm.Verified) | Invalid>;
export type ExplainResult = OneOf<(About & wasm.Explained) | Invalid>;
export type CheckResult = OneOf<(About & wasm.Checked) | Unsettled | Invalid>;
export type HintResult = OneOf<(About & wasm.Hinted) | Unsettled | Invalid>;
export type DrawResult = OneOf<(About & wasm.Drawn) | Invalid>;

interface Conversions {
  toml: About & { toml: string };
  json: Puzzle;
  link: About & { link: string };
  penpa: About & { link: string };
}

export type ConvertResult<To extends keyof Conversions = keyof Conversions> = To extends "json"
  ? Puzzle | Unsettled | Invalid
  : OneOf<Conversions[To] | Unsettled | Invalid>;
