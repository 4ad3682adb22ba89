import type { Dir, Input, View } from "../../wasm/quadrille";
import type { Play } from "./play";

const ARROWS: Partial<Record<string, Dir>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

/** The keys that are not the genre's own, for the page of help. */
export function commonKeys({ scoring, branches }: View): [string, string][] {
  const keys: ([string, string] | false)[] = [
    ["arrows", "move the cursor"],
    ["u, r", "undo, redo; Ctrl+Z and Ctrl+Y too"],
    scoring !== "scored" && ["h", "a little more help each time"],
    ["c", "say what is still to do"],
    ["e", "show or hide broken rules"],
    branches !== null && ["b, k, B", "try a branch; keep it, or drop it"],
    ["Esc", "put the hint or the question away"],
    ["+, -", "zoom; pinch or Ctrl and the wheel too"],
  ];
  return keys.filter((key) => key !== false);
}

function inputFor({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): Input | undefined {
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return letter === "y" ? "redo" : undefined;
  }
  const dir = ARROWS[key];
  if (dir) return shiftKey ? { key: { push: dir } } : { "move-cursor": [dir, 1] };
  if (key === "Enter" || key === " ") return { key: "select" };
  if (key === "Backspace" || key === "Delete" || key === ".") return { key: "erase" };
  if (key === "Escape") return "cancel";
  if (key === "h") return "graded-hint";
  return /^[a-z]$/i.test(key) ? { key: { letter: key } } : undefined;
}

/** Whether the key belongs to a dialog, a field or a button rather than to the board. */
export function isForControl({ target, key, altKey }: KeyboardEvent): boolean {
  const controls = key === "Enter" || key === " " ? "dialog, input, a, button" : "dialog, input";
  return altKey || (target instanceof Element && target.closest(controls) !== null);
}

/** Says whether the game had a use for the key. */
export function pressKey(play: Play, event: KeyboardEvent): boolean {
  const isPlain = !event.ctrlKey && !event.metaKey;
  const input = inputFor(event);
  if (event.key === "Escape") play.heldPiece.value = undefined;
  // A key that is held down must not answer its own question.
  if (event.repeat && play.screen.peek().view.question) return true;
  if (isPlain && /^\d$/.test(event.key)) play.type(Number(event.key));
  else if (isPlain && event.key === "e") play.toggleFaults();
  else if (input) play.send(input);
  else return false;
  return true;
}
