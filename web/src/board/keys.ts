// The keys that mean the same in a game and in the editor.

import type { Dir, Edit, Input, Key } from "quadrille/internal";

/** Digits typed this close together make one number. */
const TYPING_PAUSE_MS = 1000;

const ARROWS: Partial<Record<string, Dir>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

/** Rows for a page of help. */
export const KEY_HELP = {
  arrows: ["arrows", "move the cursor"],
  undo: ["u, r", "undo, redo; Ctrl+Z and Ctrl+Y too"],
  zoom: ["+, -", "zoom; pinch or Ctrl and the wheel too"],
} satisfies Record<string, [string, string]>;

export type BoardInput = Extract<Input, Edit>;

export function inputFor({
  key,
  shiftKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): BoardInput | undefined {
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return letter === "y" ? "redo" : undefined;
  }
  const dir = ARROWS[key];
  if (dir) return shiftKey ? { key: { push: dir } } : { "move-cursor": [dir, 1] };
  if (key === "Enter" || key === " ") return { key: "select" };
  if (key === "Backspace" || key === "Delete" || key === ".") return { key: "erase" };
  if (/^\d$/.test(key)) return { key: { number: Number(key) } };
  return /^[a-z]$/i.test(key) ? { key: { letter: key } } : undefined;
}

/** Whether the key belongs to a dialog, a field or a button rather than to the board. */
export function isForControl({ target, key, altKey }: KeyboardEvent): boolean {
  const pressed = key === "Enter" || key === " " ? ", a, button, summary" : "";
  const controls = `dialog, input, select${pressed}`;
  return altKey || (target instanceof Element && target.closest(controls) !== null);
}

/** Tells the library when a pause has ended a number. */
export class Typing {
  #last = 0;

  inputsFor(key: Key): BoardInput[] {
    const hasPaused = performance.now() - this.#last > TYPING_PAUSE_MS;
    this.#last = performance.now();
    return hasPaused ? ["end-number", { key }] : [{ key }];
  }
}
