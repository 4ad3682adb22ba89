import type { Puzzle } from "../../wasm/quadrille";
import { withQuery } from "../addresses";
import { type StoredGame, copyOf, isTaken, keyFor, loadGame, storeGame } from "../storage/games";

type Progress = Pick<StoredGame, "text" | "seconds" | "isOver" | "result">;

/** Where one game is stored. It never overwrites moves that it has not seen. */
export class Slot {
  /** The stored text that this tab last read or wrote. */
  #seen: string | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly path: string,
    private key: string,
  ) {}

  get copy(): string | undefined {
    return copyOf(this.key);
  }

  /** The stored game, if this tab has not seen it yet. It throws if that cannot be read. */
  takeNews(): StoredGame | undefined {
    const stored = loadGame(this.key);
    if (!stored && isTaken(this.key)) throw new Error("it is damaged, or from a newer version");
    if (!stored || stored.text === this.#seen) return undefined;
    this.#seen = stored.text;
    return stored;
  }

  /** Leaves what is stored alone, and goes on under a new key and its address. */
  moveAside(): void {
    this.key = keyFor(this.puzzle.name);
    this.#seen = undefined;
    history.replaceState(null, "", withQuery(this.path, { game: this.copy }));
  }

  /** Says whether the game had to move aside. */
  save(progress: Progress): boolean {
    const stored = loadGame(this.key);
    const isOthers = stored ? stored.text !== this.#seen : isTaken(this.key);
    if (isOthers) this.moveAside();
    const { path, heading } = stored ?? { path: this.path, heading: this.puzzle.heading };
    storeGame(this.key, { ...progress, path, heading, updated: Date.now() });
    this.#seen = progress.text;
    return isOthers;
  }

  saveTime(seconds: number): void {
    const stored = loadGame(this.key);
    if (stored && stored.text === this.#seen && seconds > stored.seconds) {
      storeGame(this.key, { ...stored, seconds });
    }
  }
}
