import type { ReadonlySignal } from "@preact/signals";
import { Hand, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "../ui/buttons";
import { useKeys } from "../ui/use-keys";
import { Drawing } from "./drawing";
import { type Pen, listenForGestures } from "./gestures";
import { isForControl } from "./keys";
import type { Viewport } from "./viewport";

const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
};

interface BoardProps {
  /** A signal, so that a move changes the picture without rendering anything. */
  picture: ReadonlySignal<string>;
  label: string;
  viewport: Viewport;
  pen?: Pen;
  showsCursor?: boolean;
  isSolved?: boolean;
}

/** A picture of a board that zooms and pans, and that `pen` draws on. */
export function Board(props: BoardProps): JSX.Element {
  const { picture, label, viewport, pen, showsCursor, isSolved } = props;
  const [box, sheet] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  useLayoutEffect(() => {
    const listening = new AbortController();
    viewport.attach(box.current, listening.signal);
    listenForGestures(viewport, pen, listening.signal);
    viewport.focus();
    return () => listening.abort();
  }, [box, viewport, pen]);

  useLayoutEffect(() => {
    if (!sheet.current) return;
    const drawing = new Drawing(sheet.current);
    return picture.subscribe((svg) => drawing.show(svg));
  }, [sheet, picture]);

  useKeys(
    useCallback(
      (event) => {
        const factor = ZOOM_KEYS[event.key];
        if (!factor || event.ctrlKey || event.metaKey || isForControl(event)) return false;
        viewport.zoomBy(factor);
        return true;
      },
      [viewport],
    ),
  );

  return (
    <div
      ref={box}
      class={isSolved ? "board solved" : "board"}
      role={pen ? "application" : "img"}
      aria-label={label}
      tabIndex={0}
      data-cursor={showsCursor ? "shown" : "hidden"}
    >
      <div class="sheet" aria-hidden="true">
        <div ref={sheet} />
      </div>
    </div>
  );
}

export function ZoomButtons({ viewport }: { viewport: Viewport }): JSX.Element {
  const { zoom, isPanning } = viewport;
  return (
    <div class="zoom" role="group" aria-label="Zoom">
      {zoom.value > 1 && (
        <IconButton
          icon={Hand}
          label="Move the board"
          aria-pressed={isPanning.value}
          onClick={() => (isPanning.value = !isPanning.value)}
        />
      )}
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        disabled={zoom.value === 1}
        onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton icon={ZoomIn} label="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
    </div>
  );
}
