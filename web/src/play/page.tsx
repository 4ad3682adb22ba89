import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Play as PlayIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Puzzle } from "quadrille/internal";
import { Board } from "../board/board";
import { isForControl } from "../board/keys";
import { BoardLayout } from "../board/layout";
import { Viewport } from "../board/viewport";
import { keyOf } from "../storage/records";
import { Button } from "../ui/buttons";
import { useKeys } from "../ui/use-keys";
import { Cards } from "./cards";
import { Header } from "./header";
import { pressKey } from "./keys";
import { Panel } from "./panel";
import { penFor } from "./pen";
import { Play } from "./play";
import { Tools } from "./tools";

interface PlayPageProps {
  puzzle: Puzzle;
  /** Which of the puzzle's games, if not the first. */
  copy: string | null;
  isPractice: boolean;
  /** The key of the draft that is being tested, if one is. */
  draft: string | null;
}

export function PlayPage({ puzzle, copy, isPractice, draft }: PlayPageProps): JSX.Element {
  const [play] = useState(() => new Play(puzzle, keyOf(puzzle.name, copy), isPractice));
  const [viewport] = useState(() => new Viewport());
  useLayoutEffect(() => play.open(), [play]);

  return (
    <div class="play">
      <Header play={play} draft={draft} />
      <BoardLayout
        size={puzzle.size}
        viewport={viewport}
        board={<PlayedBoard play={play} viewport={viewport} />}
        caption={<Status play={play} />}
      >
        <Cards play={play} />
        <Tools play={play} viewport={viewport} />
        <Panel play={play} />
      </BoardLayout>
    </div>
  );
}

function PlayedBoard({ play, viewport }: { play: Play; viewport: Viewport }): JSX.Element {
  const usesKeys = useSignal(false);
  const pen = useMemo(() => penFor(play, () => (usesKeys.value = false)), [play, usesKeys]);
  useKeys(
    useCallback(
      (event) => {
        const isUsed = !isForControl(event) && pressKey(play, event);
        if (isUsed || event.key === "Tab") usesKeys.value = true;
        // Or Space would go on pressing whichever button had the focus.
        if (isUsed) viewport.focus();
        return isUsed;
      },
      [play, usesKeys, viewport],
    ),
  );
  const picture = useComputed(() => play.screen.value.svg);
  const atCursor = useComputed(() => {
    const { cursor_name, cursor_text } = play.screen.value;
    return `${cursor_name}: ${cursor_text || "blank"}`;
  });
  useSignalEffect(() => {
    const isFollowed = play.screen.value.hint !== null || usesKeys.value;
    if (isFollowed && viewport.zoom.peek() > 1)
      requestAnimationFrame(() => viewport.revealCursor());
  });

  const view = play.beside.value;
  if (play.isPaused.value) {
    return (
      <div class="board paused">
        <Button
          class="primary"
          icon={PlayIcon}
          label="Resume"
          onClick={() => play.setPaused(false)}
        />
      </div>
    );
  }
  const { rows, cols } = view.size;
  const needsCursor = view.tools.digits.length > 0 || view.tools.keys.length > 0;
  return (
    <>
      <Board
        picture={picture}
        label={`The board, ${rows} rows by ${cols} columns. The arrow keys move, and ? lists the keys.`}
        viewport={viewport}
        pen={pen}
        showsCursor={usesKeys.value || needsCursor}
        isSolved={view.is_solved}
      />
      <div class="hidden">
        <p aria-live="polite" aria-atomic="true" id="cursor">
          {atCursor}
        </p>
      </div>
    </>
  );
}

/** The one thing to say under the board, and what kind of thing it is. */
function statusOf(play: Play): [kind: string, text: string] {
  const { message, faults, ending, tools } = play.screen.value;
  const [fault, ...others] = play.isPaused.value ? [] : faults;
  if (play.heldPiece.value !== undefined) return ["info", "Tap a cell to place it."];
  if (message) return Object.entries(message)[0] as [string, string];
  if (fault) return ["fault", others.length > 0 ? `${fault} And ${others.length} more.` : fault];
  return ["tip", ending ? "" : tools.tip];
}

function Status({ play }: { play: Play }): JSX.Element {
  const classes = useComputed(() => `status ${statusOf(play)[0]}`);
  const text = useComputed(() => statusOf(play)[1]);
  return (
    <p class={classes} role="status">
      {text}
    </p>
  );
}
