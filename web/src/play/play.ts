import { type Signal, signal } from "@preact/signals";

import { type Effect, Game, type GameInput, type GameView, type Task } from "quadrille";
import type { Key, Puzzle } from "quadrille/internal";

import { pathOf } from "../addresses";
import { Typing } from "../board/keys";
import { inWorker } from "../engine/workers";
import { type StoredGame, games } from "../storage/games";
import { copyOf } from "../storage/records";
import { changeSettings, settings } from "../storage/settings";
import { Slot } from "../storage/slot";
import { storageChanges } from "../storage/store";
import { describeError } from "../ui/remarks";
import { Timer } from "./timer";

/** A move is drawn first, and saved this much later or when the player leaves. */
const SAVE_DELAY_MS = 40;

const MOVED = "Another game of this puzzle was in storage, so this one is saved beside it.";

function besideBoard(view: GameView): string {
  const ofBoard = { svg: 0, cursor: 0, cursor_name: 0, cursor_text: 0, message: 0, faults: 0 };
  return JSON.stringify({ ...view, ...ofBoard });
}

/** One game on the page: it sends inputs to the library's session, and carries out the effects. */
export class Play {
  readonly screen: Signal<GameView>;
  /** The same, but it stays as it is through a move that changes only the board and its caption. */
  readonly beside: Signal<GameView>;
  /** Something about the saving or the slow work that the player must know. */
  readonly notice = signal<string | undefined>(undefined);
  readonly isPaused = signal(false);
  /** Whether the pointer's two buttons have changed places. */
  readonly isSwapped = signal(false);
  /** The piece that the next tap on the board places. */
  readonly heldPiece = signal<number | undefined>(undefined);
  readonly isThinking = signal(false);
  readonly slot: Slot<StoredGame>;
  readonly timer = new Timer();
  #game: Game;
  #thinking = new AbortController();
  #isOpen = false;
  readonly #typing = new Typing();
  #pendingSave: number | undefined;

  /** `isPractice` is for a new game: it never changes a stored one, or a field of the day. */
  constructor(
    readonly puzzle: Puzzle,
    key: string,
    isPractice: boolean,
  ) {
    this.slot = new Slot(
      games,
      key,
      (it) => ({ game: copyOf(it) }),
      () => (this.notice.value = MOVED),
    );
    this.#game = this.#resume() ?? new Game(puzzle.text, { practice: isPractice && !puzzle.day });
    this.screen = signal(this.#game.view());
    this.beside = signal(this.screen.peek());
  }

  /** Runs the game until the function that it returns is called. */
  open(): () => void {
    this.#isOpen = true;
    this.#begin();
    // Once it is stored as practice, the address need not say so to whoever gets it next.
    if (this.screen.peek().scoring === "practice") this.#save();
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

  send(...inputs: GameInput[]): void {
    if (this.isPaused.value) return;
    this.#carryOut(inputs.flatMap((input) => this.#game.handle(input)));
  }

  type(digit: number): void {
    this.send(...this.#typing.inputsFor({ number: digit }));
  }

  /** A button's key does its own work, and is no answer to an open question. */
  pressTool(key: Key): void {
    this.send(...(this.screen.peek().question ? (["cancel"] as const) : []), { key });
  }

  toggleFaults(): void {
    this.send("toggle-faults");
    changeSettings({ showsFaults: this.screen.value.shows_faults });
  }

  setPaused(isPaused: boolean): void {
    this.isPaused.value = isPaused;
    this.#keepTime();
  }

  restart(): void {
    this.timer.seconds = 0;
    this.#replace(
      new Game(this.puzzle.text, { practice: this.screen.value.scoring === "practice" }),
    );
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
      const game = stored && new Game(stored.text);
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
    // A session starts with broken rules shown.
    if (!settings.peek().showsFaults) {
      // The second input takes away the first one's message.
      for (const input of ["toggle-faults", "cancel"] as const) this.#game.handle(input);
    }
    this.#carryOut(this.#game.firstEffects);
  }

  #carryOut(effects: Effect[]): void {
    const screen = this.#game.view();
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
    const { ending, result } = this.screen.peek();
    this.slot.save({
      text: this.#game.save(),
      path: pathOf(this.puzzle),
      heading: this.puzzle.heading,
      seconds: this.timer.seconds,
      updated: Date.now(),
      isOver: Boolean(ending),
      result: result ?? undefined,
    });
  }

  #saveNow(): void {
    const [stored, { seconds }] = [this.slot.current(), this.timer];
    if (this.#pendingSave !== undefined) this.#save();
    else if (stored && seconds > stored.seconds) this.slot.save({ ...stored, seconds });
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
    const { ending, scoring } = this.screen.peek();
    // A game with a score has no clock.
    this.timer.setRunning(!isAway && !ending && scoring === "none");
    if (isAway) this.#saveNow();
  }
}
