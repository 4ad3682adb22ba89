import type { Options } from "../wasm/quadrille.js";

const READING = ["name", "genre", "stars", "encoding"] as const;
const JOB = [...READING, "timeout"] as const;
const MAKING = ["seed", "difficulty", "symmetry"] as const;
const SHAPE = ["size", "rooms", "technique", "stars", "digits", "paper", "daily"] as const;

/** The options of each call. */
const NAMES = {
  solve: [...JOB, "count"],
  verify: [...JOB, "diagnose", "diagnoseTimeout", "redundant", "rate"],
  explain: [...JOB, "rate"],
  convert: [...JOB, "to"],
  check: [...JOB, "attempt"],
  hint: [...JOB, "attempt", "nudge"],
  draw: [...JOB, "solution", "svg", "coordinates", "mono"],
  generate: [...MAKING, ...SHAPE, "rate", "timeout"],
  complete: [...JOB, ...MAKING, "exact"],
  Game: [...READING, "practice"],
  think: ["timeout"],
} as const;

export type Call = keyof typeof NAMES;
export type OptionsOf<C extends Call> = Pick<Options, (typeof NAMES)[C][number]>;

/** `value` as JSON has it. What JSON cannot hold is refused here, before the WebAssembly sees it. */
export function plain<T>(value: T): T {
  const finite = (key: string, it: unknown): unknown => {
    if (typeof it !== "number" || Number.isFinite(it)) return it;
    throw new TypeError(`\`${key}\` cannot be ${it}`);
  };
  return JSON.parse(JSON.stringify(value ?? null, finite)) as T;
}

/** The options that were `given`, with a random seed if the call takes one and has none. */
export function optionsFor(call: Call, given: unknown): Options {
  if (typeof (given ?? {}) !== "object") throw new TypeError("options are an object");
  const [options, names] = [plain<Options>(given ?? {}), NAMES[call] as readonly string[]];
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown)
    throw new TypeError(`${call} has no option \`${unknown}\`; it has ${names.join(", ")}`);
  if (names.includes("seed")) options.seed ??= Math.floor(Math.random() * 1e9);
  return options;
}
