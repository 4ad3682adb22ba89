import { type Position, cellSize } from "quadrille/internal";

// A browser lays out and paints a whole `<svg>` again when one of its elements changes, so a picture
// is split among several that lie over each other.
const LAYER_SIZE = 24;
const USUAL_MOST_LAYERS = 32;

/** Shows one of the library's pictures, and replaces only the elements that the next one changes. */
export class Drawing {
  #root = "";
  #lines: string[] = [];
  /** One for each of the lines. */
  #elements: Element[] = [];
  readonly #parser = document.createElementNS("http://www.w3.org/2000/svg", "g");

  constructor(private readonly host: HTMLElement) {}

  /**
   * The host's parent gets its `--width` and `--height`.
   * `picture` has one element on each line, between the lines of the `<svg>` itself. */
  show(picture: string): void {
    const lines = picture.trimEnd().split("\n").slice(0, -1);
    const root = lines.shift() ?? "";
    if (root !== this.#root) this.#clear(root);
    const kept = this.#keep(lines);
    this.#parser.innerHTML = lines.filter((_, index) => !kept[index]).join("");
    const elements: Element[] = [];
    const layerSize = Math.max(LAYER_SIZE, Math.ceil(lines.length / USUAL_MOST_LAYERS));
    for (const old of kept) {
      const element = old ?? this.#parser.firstElementChild;
      if (element && !old) this.#insert(element, elements.at(-1), layerSize);
      if (element) elements.push(element);
    }
    [this.#lines, this.#elements] = [lines, elements];
  }

  #clear(root: string): void {
    this.host.innerHTML = `${root}</svg>`;
    [this.#root, this.#lines, this.#elements] = [root, [], []];
    for (const side of ["width", "height"]) {
      const length = this.host.firstElementChild?.getAttribute(side) ?? "";
      this.host.parentElement?.style.setProperty(`--${side}`, length);
    }
  }

  /** Gives the element that each of `lines` has already, and removes all others. */
  #keep(lines: string[]): (Element | undefined)[] {
    let next = 0;
    const removeUpTo = (end: number): void => {
      while (next < end) this.#elements[next++]?.remove();
    };
    const kept = lines.map((line) => {
      const place = this.#lines.indexOf(line, next);
      if (place < 0) return undefined;
      removeUpTo(place);
      return this.#elements[next++];
    });
    removeUpTo(this.#elements.length);
    return kept;
  }

  /** Puts `element` after `last`, or else first, and halves the layer that it makes too large. */
  #insert(element: Element, last: Element | undefined, layerSize: number): void {
    if (last) last.after(element);
    else this.host.firstElementChild?.prepend(element);
    const layer = element.parentElement;
    if (!layer?.children[2 * layerSize]) return;
    const rest = layer.cloneNode() as Element;
    rest.append(...[...layer.children].slice(layerSize));
    layer.after(rest);
  }
}

/** Where a spot of the window lies on the board in `svg`. */
export function positionOf(svg: SVGSVGElement, spot: { x: number; y: number }): Position {
  const { x, y } = new DOMPoint(spot.x, spot.y).matrixTransform(svg.getScreenCTM()?.inverse());
  return { x: x / cellSize(), y: y / cellSize() };
}
