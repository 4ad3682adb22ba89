import type { GameView } from "quadrille";

import { KEY_HELP, inputFor } from "../board/keys";
import type { Play } from "./play";

/** The keys that are not the genre's own, for the page of help. */
export function commonKeys({ scoring, branches }: GameView): [string, string][] {
  const keys: ([string, string] | false)[] = [
    KEY_HELP.arrows,
    KEY_HELP.undo,
    scoring !== "scored" && ["h", "a little more help each time"],
    ["c", "say what is still to do"],
    ["e", "show or hide broken rules"],
    branches !== null && ["b, k, B", "try a branch; keep it, or drop it"],
    ["Esc", "put the hint or the question away"],
    KEY_HELP.zoom,
  ];
  return keys.filter((key) => key !== false);
}

/** Says whether the game had a use for the key. */
export function pressKey(play: Play, event: KeyboardEvent): boolean {
  const isPlain = !event.ctrlKey && !event.metaKey;
  const input = inputFor(event);
  if (event.key === "Escape") play.heldPiece.value = undefined;
  // A key that is held down must not answer its own question.
  if (event.repeat && play.screen.peek().question) return true;
  if (event.key === "Escape") play.send("cancel");
  else if (isPlain && /^\d$/.test(event.key)) play.type(Number(event.key));
  else if (isPlain && event.key === "h") play.send("graded-hint");
  else if (isPlain && event.key === "e") play.toggleFaults();
  else if (input) play.send(input);
  else return false;
  return true;
}
