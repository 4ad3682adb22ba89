import { type Signal, signal } from "@preact/signals";

import { Game } from "../../wasm/quadrille";
import type { Effect, Input, Key, Puzzle, Task, View } from "../../wasm/quadrille";
import { inWorker } from "../engine/workers";
import { changeSettings, settings } from "../storage/settings";
import { storageChanges } from "../storage/store";
import { describeError } from "../ui/remarks";
import { Slot } from "./slot";
import { Timer } from "./timer";

/** Digits typed this close together make one number. */
const TYPING_PAUSE_MS = 1000;

/** A move is drawn first, and saved this much later or when the player leaves. */
const SAVE_DELAY_MS = 40;

const MOVED = "Another game of this puzzle was in storage, so this one is saved beside it.";

interface Screen {
  view: View;
  board: string;
  /** One for each of the view's pieces. */
  piecePictures: string[];
}

function screenOf(game: Game): Screen {
  const [view, board, ...piecePictures] = game.screen();
  return { view, board, piecePictures };
}

function besideBoard({ view }: Screen): string {
  const ofBoard = { cursor: 0, cursor_name: 0, cursor_text: 0, message: 0, faults: 0 };
  return JSON.stringify({ ...view, ...ofBoard });
}

/** One game on the page: it sends inputs to the library's session, and carries out the effects. */
export class Play {
  readonly screen: Signal<Screen>;
  /** The same, but it stays as it is through a move that changes only the board and its caption. */
  readonly beside: Signal<Screen>;
  /** Something about the saving or the slow work that the player must know. */
  readonly notice = signal<string | undefined>(undefined);
  readonly isPaused = signal(false);
  /** Whether the pointer's two buttons have changed places. */
  readonly isSwapped = signal(false);
  /** The piece that the next tap on the board places. */
  readonly heldPiece = signal<number | undefined>(undefined);
  readonly isThinking = signal(false);
  readonly slot: Slot;
  readonly timer = new Timer();
  #game: Game;
  #thinking = new AbortController();
  #isOpen = false;
  #lastKey = 0;
  #pendingSave: number | undefined;

  /** `isPractice` is for a new game: it never changes a stored one, or a field of the day. */
  constructor(
    readonly puzzle: Puzzle,
    key: string,
    isPractice: boolean,
  ) {
    this.slot = new Slot(puzzle, key, () => (this.notice.value = MOVED));
    this.#game = this.#resume() ?? new Game(puzzle.text, isPractice && !puzzle.day);
    this.screen = signal(screenOf(this.#game));
    this.beside = signal(this.screen.peek());
  }

  /** Runs the game until the function that it returns is called. */
  open(): () => void {
    this.#isOpen = true;
    this.#begin();
    // Once it is stored as practice, the address need not say so to whoever gets it next.
    if (this.screen.peek().view.scoring === "practice") this.#save();
    this.slot.showAddress();
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", () => this.#keepTime(), { signal });
    addEventListener("pagehide", () => this.#saveNow(), { signal });
    const unsubscribe = storageChanges.subscribe(() => this.#followOtherTabs());
    return () => {
      this.#isOpen = false;
      this.#keepTime();
      listening.abort();
      unsubscribe();
      this.#stopThinking();
    };
  }

  send(...inputs: Input[]): void {
    if (this.isPaused.value) return;
    this.#carryOut(inputs.flatMap((input) => this.#game.handle(input)));
  }

  type(digit: number): void {
    const hasPaused = performance.now() - this.#lastKey > TYPING_PAUSE_MS;
    this.#lastKey = performance.now();
    this.send(...(hasPaused ? (["end-number"] as const) : []), { key: { number: digit } });
  }

  /** A button's key does its own work, and is no answer to an open question. */
  pressTool(key: Key): void {
    this.send(...(this.screen.peek().view.question ? (["cancel"] as const) : []), { key });
  }

  toggleFaults(): void {
    this.send("toggle-faults");
    changeSettings({ showsFaults: this.screen.value.view.shows_faults });
  }

  setPaused(isPaused: boolean): void {
    this.isPaused.value = isPaused;
    this.#keepTime();
  }

  restart(): void {
    this.timer.seconds = 0;
    this.#replace(new Game(this.puzzle.text, this.screen.value.view.scoring === "practice"));
    this.#save();
  }

  rules(): string[] {
    return this.#game.rules();
  }

  savedGame(): string {
    return this.#game.save();
  }

  /** The stored game, if it is new to this tab. */
  #resume(): Game | undefined {
    try {
      const stored = this.slot.takeNews();
      const game = stored && new Game(stored.text, false);
      if (stored) this.timer.seconds = stored.seconds;
      return game;
    } catch (error) {
      this.slot.moveAside();
      this.notice.value = `${MOVED} The other cannot be opened. ${describeError(error)}`;
      return undefined;
    }
  }

  #followOtherTabs(): void {
    if (this.#pendingSave !== undefined) this.#save();
    const game = this.#resume();
    if (game) this.#replace(game);
  }

  #replace(game: Game): void {
    this.#stopThinking();
    this.#game.free();
    this.#game = game;
    this.#begin();
  }

  #begin(): void {
    const effects = this.#game.start();
    // A session starts with broken rules shown.
    if (!settings.peek().showsFaults) {
      // The second input takes away the first one's message.
      for (const input of ["toggle-faults", "cancel"] as const) this.#game.handle(input);
    }
    this.#carryOut(effects);
  }

  #carryOut(effects: Effect[]): void {
    const screen = screenOf(this.#game);
    this.screen.value = screen;
    if (besideBoard(screen) !== besideBoard(this.beside.peek())) this.beside.value = screen;
    for (const effect of effects) {
      if (effect === "save")
        this.#pendingSave ??= window.setTimeout(() => this.#save(), SAVE_DELAY_MS);
      else if (effect === "stop-thinking") this.#stopThinking();
      else void this.#think(effect.think);
    }
    this.#keepTime();
  }

  #save(): void {
    clearTimeout(this.#pendingSave);
    this.#pendingSave = undefined;
    const { ending, result } = this.screen.peek().view;
    const progress = { isOver: Boolean(ending), result: result ?? undefined };
    this.slot.save({ text: this.#game.save(), seconds: this.timer.seconds, ...progress });
  }

  #saveNow(): void {
    if (this.#pendingSave === undefined) this.slot.saveTime(this.timer.seconds);
    else this.#save();
  }

  async #think(task: Task): Promise<void> {
    this.#stopThinking();
    const { signal } = this.#thinking;
    this.isThinking.value = true;
    try {
      const result = await inWorker(signal, (engine) => engine.think(task));
      this.isThinking.value = false;
      this.#carryOut(this.#game.handle({ "task-done": result }));
    } catch (error) {
      if (signal.aborted) return;
      this.isThinking.value = false;
      this.notice.value = describeError(error);
      this.#carryOut(this.#game.handle("cancel"));
    }
  }

  #stopThinking(): void {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.isThinking.value = false;
  }

  #keepTime(): void {
    const isAway = !this.#isOpen || document.hidden || this.isPaused.peek();
    const { ending, scoring } = this.screen.peek().view;
    // A game with a score has no clock.
    this.timer.setRunning(!isAway && !ending && scoring === "none");
    if (isAway) this.#saveNow();
  }
}
