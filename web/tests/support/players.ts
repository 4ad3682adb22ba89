// Three ways to make moves on the board, each with real events.

import type { CDPSession, Locator, Page } from "@playwright/test";

import { board, button } from "./site";

/** In cells, across and down from the top left corner of the grid. */
export type Spot = [x: number, y: number];

const CELL = 40;

/** The middle of a cell such as `r2c3`. */
export function centre(cell: string): Spot {
  const [row = 0, col = 0] = cell.slice(1).split("c").map(Number);
  return [col - 0.5, row - 0.5];
}

/** Where a line on an edge starts and ends: from cell to cell, or else along the grid. */
function ends(edge: string, crosses: boolean): [Spot, Spot] {
  const [a, b] = edge.split("-").map(centre) as [Spot, Spot];
  if (crosses) return [a, b];
  const [x, y, dx, dy] = [
    (a[0] + b[0]) / 2,
    (a[1] + b[1]) / 2,
    (b[0] - a[0]) / 2,
    (b[1] - a[1]) / 2,
  ];
  return [
    [x - dy, y - dx],
    [x + dy, y + dx],
  ];
}

async function linesCrossEdges(page: Page): Promise<boolean> {
  return (await page.locator(".status").innerText()).includes("Drag from cell to cell");
}

export abstract class Pointer {
  constructor(readonly page: Page) {}

  /** Presses at the first pixel and lets go at the last. */
  abstract stroke(pixels: { x: number; y: number }[]): Promise<void>;
  abstract press(control: Locator): Promise<void>;

  async pixels(spots: Spot[]): Promise<{ x: number; y: number }[]> {
    return board(this.page)
      .locator("svg")
      .first()
      .evaluate(
        (svg: SVGSVGElement, points) =>
          points.map((point) => {
            const { x, y } = new DOMPoint(...point).matrixTransform(
              svg.getScreenCTM() ?? undefined,
            );
            return { x, y };
          }),
        spots.map(([x, y]) => [x * CELL, y * CELL]),
      );
  }

  async drag(...spots: Spot[]): Promise<void> {
    await board(this.page).scrollIntoViewIfNeeded();
    await this.stroke(await this.pixels(spots));
  }

  async tap(cell: string): Promise<void> {
    await this.drag(centre(cell));
  }

  async play(moves: string[]): Promise<void> {
    const crosses = await linesCrossEdges(this.page);
    for (const move of moves) {
      const [place = "", mark = ""] = move.split(" ");
      if (mark === "line") await this.drag(...ends(place, crosses));
      else await this.tap(place);
      for (const digit of mark.match(/\d/g) ?? []) await this.press(button(this.page, digit));
    }
  }
}

export class Mouse extends Pointer {
  button: "left" | "right" = "left";

  async stroke(pixels: { x: number; y: number }[]): Promise<void> {
    for (const [index, { x, y }] of pixels.entries()) {
      await this.page.mouse.move(x, y, { steps: index === 0 ? 1 : 2 });
      if (index === 0) await this.page.mouse.down({ button: this.button });
    }
    await this.page.mouse.up({ button: this.button });
  }

  async press(control: Locator): Promise<void> {
    await control.click();
  }
}

export class Finger extends Pointer {
  #session: CDPSession | undefined;

  /** Puts fingers down at the first of `frames`, moves them through the rest, and lifts them. */
  async touch(frames: { x: number; y: number }[][]): Promise<void> {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    for (const [index, touchPoints] of frames.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await this.#session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async stroke(pixels: { x: number; y: number }[]): Promise<void> {
    await this.touch(pixels.map((pixel) => [pixel]));
  }

  async press(control: Locator): Promise<void> {
    await control.tap();
  }
}

export class Keyboard {
  #at: Spot = centre("r1c1");

  constructor(readonly page: Page) {}

  async type(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async goTo(to: Spot): Promise<void> {
    const arrows = (far: number, back: string, on: string): string[] =>
      Array<string>(Math.abs(far)).fill(far < 0 ? back : on);
    await this.type(...arrows(to[0] - this.#at[0], "ArrowLeft", "ArrowRight"));
    await this.type(...arrows(to[1] - this.#at[1], "ArrowUp", "ArrowDown"));
    this.#at = to;
  }

  async play(moves: string[]): Promise<void> {
    const crosses = await linesCrossEdges(this.page);
    for (const move of moves) {
      const [place = "", mark = ""] = move.split(" ");
      const [a, b] = place.split("-").map(centre) as [Spot, Spot | undefined];
      // An edge on the top or the left of the frame is reached from the cell after it.
      const isFromSecond = b !== undefined && Math.min(...a) < 0;
      await this.goTo(isFromSecond ? b : a);
      if (b) {
        await this.type((a[0] === b[0] ? "sw" : "da").charAt(Number(isFromSecond)));
        if (crosses) this.#at = b;
      } else {
        await this.type(...(mark.match(/\d/g) ?? ["Space"]));
      }
    }
  }
}
