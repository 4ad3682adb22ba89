import type { Puzzle } from "../../wasm/quadrille";
import { address, pathOf, withQuery } from "../addresses";
import { type StoredGame, copyOf, isTaken, keyFor, loadGame, storeGame } from "../storage/games";

type Progress = Pick<StoredGame, "text" | "seconds" | "isOver" | "result">;

/** Where one game is stored. It never overwrites moves that it has not seen. */
export class Slot {
  /** The stored text that this tab last read or wrote. */
  #seen: string | undefined;
  readonly #path = address.peek().path;

  constructor(
    private readonly puzzle: Puzzle,
    private key: string,
    private readonly onMove: () => void,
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

  /** Leaves what is stored alone, and goes on under the key that it returns. */
  moveAside(): string {
    this.key = keyFor(this.puzzle.name);
    this.showAddress();
    this.onMove();
    return this.key;
  }

  /** Makes the address bar lead to this very game, if its page is still showing. */
  showAddress(): void {
    if (address.peek().path !== this.#path) return;
    history.replaceState(history.state, "", withQuery(this.#path, { game: this.copy }));
  }

  save(progress: Progress): void {
    const stored = loadGame(this.key);
    if (stored ? stored.text !== this.#seen : isTaken(this.key)) this.moveAside();
    const { heading } = this.puzzle;
    this.#store({ ...progress, path: pathOf(this.puzzle), heading, updated: Date.now() });
  }

  saveTime(seconds: number): void {
    const stored = loadGame(this.key);
    if (stored && stored.text === this.#seen && seconds > stored.seconds) {
      this.#store({ ...stored, seconds });
    }
  }

  #store(game: Omit<StoredGame, "format">): void {
    this.#seen = game.text;
    storeGame(this.key, game, () => this.moveAside());
  }
}
