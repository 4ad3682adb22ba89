import type { ComponentChildren, JSX } from "preact";

import type { Size } from "quadrille/internal";
import { ZoomButtons } from "./board";
import type { Viewport } from "./viewport";

/** A board with more cells than this along a side gets buttons to zoom. */
const SMALL_SIDE = 10;

interface LayoutProps {
  size: Size;
  viewport: Viewport;
  board: ComponentChildren;
  /** What stands under the board. */
  caption: ComponentChildren;
  /** What stands beside it, or on a phone below the caption. */
  children: ComponentChildren;
}

/** A click on a button leaves the keys with the board. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

export function BoardLayout({
  size,
  viewport,
  board,
  caption,
  children,
}: LayoutProps): JSX.Element {
  const { rows, cols } = size;
  const isLarge = Math.max(rows, cols) > SMALL_SIDE;
  const canZoom = isLarge || viewport.zoom.value > 1;
  // A button that goes away, or is disabled, hands the focus to the board.
  const catchFocus = ({ target }: MouseEvent): void => {
    if (!(target instanceof HTMLButtonElement) || target !== document.activeElement) return;
    requestAnimationFrame(() => {
      if (!target.isConnected || target.disabled) viewport.focus();
    });
  };
  return (
    <main
      onClick={catchFocus}
      class="layout"
      style={{ "--rows": rows + 1, "--shape": (rows + 1) / (cols + 1) }}
      onMouseDown={keepFocus}
    >
      <div class="board-column">
        <div class={isLarge ? "frame large" : "frame"}>{board}</div>
        <div class="caption">
          {caption}
          {canZoom && <ZoomButtons viewport={viewport} />}
        </div>
      </div>
      <div class="side">{children}</div>
    </main>
  );
}
