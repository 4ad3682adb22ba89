import type { Remote } from "comlink";
import type { Options, Summary } from "quadrille/internal";

import type { Engine } from "../engine/worker";
import { inWorker } from "../engine/workers";

export const MOST_PUZZLES = 50_000;

/** A file, or a text that was pasted. */
export interface Input {
  file: File;
  contents: Promise<[Uint8Array, Options]>;
}

/** One puzzle of the inbox, or a whole input until its puzzles are counted. */
export interface Entry {
  input: Input;
  index: number;
  /** What is still to be done with it. */
  next: "count" | "verify" | "give more time" | undefined;
  summary?: Summary;
  /** Why it could not be verified at all. */
  failure?: string;
}

/** Leaves the worker holding the puzzles of `input`, and says how many there are. */
export async function hold(engine: Remote<Engine>, input: Input): Promise<number> {
  return engine.holdBatch(...(await input.contents), MOST_PUZZLES + 1);
}

/** Does `job` for each entry in a worker. One that fails, even by a crash, stops none of the rest. */
export async function forEachEntry(
  entries: Entry[],
  signal: AbortSignal,
  job: (engine: Remote<Engine>, entry: Entry, count: number) => Promise<void>,
  onFailure: (entry: Entry, error: unknown) => void,
): Promise<void> {
  const waiting = entries.toReversed();
  const work = async (engine: Remote<Engine>): Promise<void> => {
    let held: { input: Input; count: number } | undefined;
    for (let entry; (entry = waiting.at(-1)); waiting.pop()) {
      const { input } = entry;
      if (held?.input !== input) held = { input, count: await hold(engine, input) };
      await job(engine, entry, held.count);
    }
  };
  while (waiting.length > 0) {
    await inWorker(signal, work).catch((error: unknown) => {
      signal.throwIfAborted();
      const failed = waiting.pop();
      if (failed) onFailure(failed, error);
    });
  }
}

export function placeOf({ summary, input, index }: Entry): string {
  return (
    summary?.place ?? (index > 0 ? `${input.file.name}, puzzle ${index + 1}` : input.file.name)
  );
}

/** For each puzzle that comes again, the first of its kind. */
export function findRepeats(entries: Entry[]): Map<Entry, Entry> {
  const [firsts, repeats] = [new Map<string, Entry>(), new Map<Entry, Entry>()];
  for (const entry of entries) {
    const fingerprint = entry.summary?.fingerprint;
    const first = fingerprint && firsts.get(fingerprint);
    if (first) repeats.set(entry, first);
    else if (fingerprint) firsts.set(fingerprint, entry);
  }
  return repeats;
}
