import * as wasm from "../wasm/quadrille.js";
import { call, withInput } from "./call.js";
import { type OptionsOf, optionsFor, plain } from "./options.js";
import type { Effect, GameInput, GameOptions, Source, Task, TaskResult } from "./types.js";

interface Picture {
  size: wasm.Size;
  /** Its colours are CSS variables, such as `--board-paper`, with defaults. */
  svg: string;
}

/** Something that the player puts on the board. */
export interface Piece extends Omit<wasm.Piece, "scene">, Picture {}

/** All that there is to show of a game. It never gives a hidden field away. */
export interface GameView extends Omit<wasm.View, "scene" | "pieces">, Picture {
  pieces: Piece[];
}

/** One game, in any genre. Inputs go in, and effects and a view come out. */
export class Game {
  /** What starting the game asks for. */
  readonly firstEffects: Effect[];
  #held: wasm.Game | undefined;

  /** Starts a game of one puzzle, or resumes a saved game. */
  constructor(source: Source, options?: GameOptions) {
    this.#held = call(() => new wasm.Game(...withInput(source, optionsFor("Game", options))));
    this.firstEffects = this.#game.start();
  }

  get #game(): wasm.Game {
    if (!this.#held) throw new Error("the game has been freed");
    return this.#held;
  }

  /** Takes what the player did, and gives what the app must do in return. */
  handle(input: GameInput): Effect[] {
    return call(() => this.#game.handle(plain(input)));
  }

  view(): GameView {
    const [{ scene, pieces, ...view }, svg, ...pictures] = call(() => this.#game.screen());
    const drawn = pieces.map(({ scene: { size }, ...piece }, index) => ({
      ...piece,
      size,
      svg: pictures[index] ?? "",
    }));
    return { ...view, size: scene.size, svg, pieces: drawn };
  }

  /** The rules of this puzzle, in sentences. */
  rules(): string[] {
    return call(() => this.#game.rules());
  }

  /** The saved game, as the command line writes it. */
  save(): string {
    return call(() => this.#game.save());
  }

  /** Gives its memory back at once. It cannot be used afterwards. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }
}

/** Does the slow work of a game's `think` effect, in this thread or in a worker. */
export function think(task: Task, options?: OptionsOf<"think">): TaskResult {
  return call(() => wasm.think(plain(task), optionsFor("think", options)));
}
