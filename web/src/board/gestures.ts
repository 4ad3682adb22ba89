// One pointer draws. Two fingers, the middle button or the hand tool move the board.

import type { Position } from "quadrille/internal";
import { positionOf } from "./drawing";
import type { Spot, Viewport } from "./viewport";

export interface Pen {
  press(at: Position, isSecondButton: boolean): void;
  /** The pointer has passed these positions. */
  drag(path: Position[]): void;
  release(): void;
  cancel(): void;
}

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

function spotOf(event: MouseEvent): Spot {
  return { x: event.clientX, y: event.clientY };
}

function middle(a: Spot, b: Spot): Spot {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function distance(a: Spot, b: Spot): number {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}

/** Listens to the pointers on `viewport` until `signal` says to stop. */
export function listenForGestures(
  viewport: Viewport,
  pen: Pen | undefined,
  signal: AbortSignal,
): void {
  const { element } = viewport;
  if (!element) return;
  const pointers = new Map<number, Spot>();
  let isDrawing = false;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => element.addEventListener(type, listener, { signal, passive: false });

  const stopDrawing = (how: "release" | "cancel"): void => {
    if (isDrawing) pen?.[how]();
    isDrawing = false;
  };

  on("pointerdown", (event) => {
    const { svg } = viewport;
    const isOnScrollbar =
      event.target === element &&
      (event.offsetX >= element.clientWidth || event.offsetY >= element.clientHeight);
    if (!svg || isOnScrollbar) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    stopDrawing("cancel");
    isDrawing =
      !!pen && pointers.size === 1 && event.button !== MIDDLE_BUTTON && !viewport.isPanning.value;
    const isSecond = event.button === RIGHT_BUTTON || event.altKey || event.ctrlKey;
    if (isDrawing) pen?.press(positionOf(svg, spotOf(event)), isSecond);
  });

  on("pointermove", (event) => {
    const [from, to, { svg }] = [pointers.get(event.pointerId), spotOf(event), viewport];
    if (!from || !svg) return;
    const other = [...pointers.values()].find((spot) => spot !== from);
    pointers.set(event.pointerId, to);
    if (isDrawing) {
      // A quick hand turns corners between two frames. Only secure pages are told of those.
      const passed = isSecureContext ? event.getCoalescedEvents() : [];
      pen?.drag([...passed, event].map((it) => positionOf(svg, spotOf(it))));
    } else if (other) {
      viewport.zoomBy(distance(to, other) / distance(from, other), middle(from, other));
      viewport.pan(middle(from, other), middle(to, other));
    } else {
      viewport.pan(from, to);
    }
  });

  for (const [type, how] of [
    ["pointerup", "release"],
    ["pointercancel", "cancel"],
  ] as const) {
    on(type, (event) => {
      if (pointers.delete(event.pointerId)) stopDrawing(how);
    });
  }

  on("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), spotOf(event));
  });

  on("contextmenu", (event) => event.preventDefault());
}
