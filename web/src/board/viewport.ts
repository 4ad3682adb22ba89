import { signal } from "@preact/signals";

export interface Spot {
  x: number;
  y: number;
}

/** Zooming stops when the picture is this many times its own size. */
const LARGEST_SCALE = 2.5;

/** The scrolling box round a board, and how far the board is zoomed beyond fitting in it. */
export class Viewport {
  readonly zoom = signal(1);
  /** Whether one finger moves the board rather than drawing on it. */
  readonly isPanning = signal(false);
  element: HTMLElement | null = null;

  get svg(): SVGSVGElement | null {
    return this.element?.querySelector("svg") ?? null;
  }

  /** Tells the style sheet the zoom and the room in `element`, until `signal` says to stop. */
  attach(element: HTMLElement | null, signal: AbortSignal): void {
    this.element = element;
    if (!element) return;
    element.style.setProperty("--zoom", String(this.zoom.peek()));
    // A container query would do, but it slows every move.
    const measure = (): void => {
      element.style.setProperty("--room-across", `${element.offsetWidth}px`);
      element.style.setProperty("--room-down", `${element.offsetHeight}px`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Keeps the part of the board at `centre`, or in the middle of the box, where it is. */
  zoomBy(factor: number, centre?: Spot): void {
    const { element, svg } = this;
    if (!element || !svg) return;
    const [box, before] = [element.getBoundingClientRect(), svg.getBoundingClientRect()];
    const { x, y } = centre ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const most = (LARGEST_SCALE * Number(svg.getAttribute("width"))) / before.width;
    this.zoom.value = Math.max(1, this.zoom.value * Math.min(factor, Math.max(most, 1)));
    if (this.zoom.value === 1) this.isPanning.value = false;
    element.style.setProperty("--zoom", String(this.zoom.value));
    const after = svg.getBoundingClientRect();
    const grown = after.width / before.width;
    element.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  focus(): void {
    this.element?.focus({ preventScroll: true });
  }

  pan(from: Spot, to: Spot): void {
    this.element?.scrollBy(from.x - to.x, from.y - to.y);
  }

  /** Scrolls the cursor into the box, with a little room round it. */
  revealCursor(): void {
    const cursor = this.element?.querySelector('[stroke*="--board-cursor"]');
    if (!this.element || !cursor) return;
    const [box, it] = [this.element.getBoundingClientRect(), cursor.getBoundingClientRect()];
    const shift = (start: number, end: number): number =>
      Math.min(0, start - it.width) + Math.max(0, end + it.width);
    this.element.scrollBy(
      shift(it.left - box.left, it.right - box.right),
      shift(it.top - box.top, it.bottom - box.bottom),
    );
  }
}
