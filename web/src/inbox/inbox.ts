import { signal } from "@preact/signals";

import { type Hints, contentsOf } from "../ui/file-form";
import { describeError } from "../ui/remarks";
import { type Entry, MOST_PUZZLES, forEachEntry } from "./entries";

/** A puzzle that needs longer waits until the others have had their turn. */
const FIRST_SECONDS = 2;
const BETWEEN_UPDATES_MS = 250;

function uncounted(file: File, hints: Hints): Entry {
  const contents = contentsOf(file, hints);
  // Its failure is shown when its turn comes.
  contents.catch(() => undefined);
  return { input: { file, contents }, index: 0, next: "count" };
}

/** The puzzles that were handed in, and the work on them. */
class Inbox {
  /** In the order that they came. It is replaced a few times a second while they change. */
  readonly entries = signal<Entry[]>([]);
  /** How many files and texts were handed in. */
  readonly inputs = signal(0);
  readonly isWorking = signal(false);
  readonly isFull = signal(false);
  #entries: Entry[] = [];
  #working = new AbortController();
  #update: number | undefined;

  add(files: File[], hints: Hints): void {
    this.#entries = this.#entries.concat(files.map((file) => uncounted(file, hints)));
    this.inputs.value += files.length;
    this.start();
  }

  /** Reads each input again that has a puzzle that could not be read. */
  retry(hints: Hints): void {
    const unread = this.#entries.filter(({ summary }) => summary?.outcome === "invalid");
    const inputs = new Set(unread.map(({ input }) => input));
    if (inputs.size === 0) return;
    this.#entries = this.#entries.flatMap((entry) => {
      if (!inputs.has(entry.input)) return entry;
      return entry.index === 0 ? uncounted(entry.input.file, hints) : [];
    });
    this.start();
  }

  start(): void {
    this.stop();
    this.isWorking.value = true;
    const { signal } = this.#working;
    this.#work(signal).then(
      () => this.stop(),
      () => undefined,
    );
  }

  stop(): void {
    this.#working.abort();
    this.#working = new AbortController();
    this.isWorking.value = false;
    this.#show();
  }

  clear(): void {
    this.#entries = [];
    this.inputs.value = 0;
    this.isFull.value = false;
    this.stop();
  }

  async #work(signal: AbortSignal): Promise<void> {
    const waitingTo = (next: Entry["next"]): Entry[] =>
      this.#entries.filter((it) => it.next === next);
    const fail = (entry: Entry, error: unknown): void => {
      Object.assign(entry, { next: undefined, summary: undefined, failure: describeError(error) });
      this.#showSoon();
    };
    const count = (_: unknown, entry: Entry, length: number): Promise<void> => {
      this.#split(entry, length);
      return Promise.resolve();
    };
    await forEachEntry(waitingTo("count"), signal, count, fail);
    for (const [next, seconds] of [["verify", FIRST_SECONDS], ["give more time"]] as const) {
      await forEachEntry(
        waitingTo(next),
        signal,
        async (engine, entry) => {
          const summary = await engine.summary(entry.index, seconds);
          const waits = summary.is_cut_short && seconds !== undefined;
          entry.next = waits ? "give more time" : undefined;
          // A verdict shows even while its level is still to come.
          if (!waits || summary.outcome !== "interrupted") entry.summary = summary;
          this.#showSoon();
        },
        fail,
      );
    }
  }

  /** Puts the puzzles of an input in its place. */
  #split(whole: Entry, count: number): void {
    const room = Math.max(0, MOST_PUZZLES + 1 - this.#entries.length);
    if (count > room) this.isFull.value = true;
    const puzzles = Array.from({ length: Math.min(count, room) }, (_, index): Entry => {
      return { input: whole.input, index, next: "verify" };
    });
    this.#entries = this.#entries.flatMap((entry) => (entry === whole ? puzzles : entry));
    this.#showSoon();
  }

  #showSoon(): void {
    this.#update ??= window.setTimeout(() => this.#show(), BETWEEN_UPDATES_MS);
  }

  #show(): void {
    clearTimeout(this.#update);
    this.#update = undefined;
    this.entries.value = [...this.#entries];
  }
}

/** It outlasts the page, so that the way back from the editor finds it as it was. */
export const inbox = new Inbox();
