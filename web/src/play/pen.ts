import type { Position } from "quadrille/internal";
import type { Pen } from "../board/gestures";
import type { Play } from "./play";

/** Puts a piece with its top left cell at `at`. */
export function placePiece(play: Play, piece: number, at: Position): void {
  play.heldPiece.value = undefined;
  play.send({ "move-cursor-to": at }, { key: { number: piece } });
}

export function isOnBoard(play: Play, { x, y }: Position): boolean {
  const { rows, cols } = play.puzzle.size;
  return x >= 0 && y >= 0 && x <= cols && y <= rows;
}

/** Passes the pointer on to the game. */
export function penFor(play: Play, onUse: () => void): Pen {
  return {
    press(at, isSecondButton) {
      onUse();
      const piece = play.heldPiece.value;
      if (piece !== undefined && isOnBoard(play, at)) {
        placePiece(play, piece, at);
        return;
      }
      play.heldPiece.value = undefined;
      const button = isSecondButton === play.isSwapped.value ? "primary" : "secondary";
      play.send({ "press-at": [button, at] });
    },
    drag: (path) => play.send(...path.map((at) => ({ "drag-to": at }))),
    release: () => play.send("release"),
    cancel: () => play.send("cancel-drag"),
  };
}
