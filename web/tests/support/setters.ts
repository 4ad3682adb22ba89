// Entering a puzzle's clues in the editor, with real events.

import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import type { Pointer, Spot } from "./players";
import { board, button, expect } from "./site";

/** A puzzle as a line of a collection. */
export interface Clues {
  genre: string;
  grid?: string;
  regions?: string;
  lines?: string;
  stars?: number;
  digits?: number;
}

/** A token in a cell, or a line on one of its sides. */
type Item = { cell: Spot; token: string } | { cell: Spot; side: Side };
type Side = keyof typeof SIDES;

const SIDES = { Up: [0, -0.5], Right: [0.5, 0], Down: [0, 0.5], Left: [-0.5, 0] } as const;
const ARROWS: Record<string, Side> = { "^": "Up", ">": "Right", v: "Down", "<": "Left" };
const CENTRES: Record<string, Spot> = { o: [0, 0], ">": [0.5, 0], v: [0, 0.5], "+": [0.5, 0.5] };
const SYMBOL_TOOLS: Record<string, RegExp> = {
  "#": /^(Wall|Block|Blank)$/,
  w: /^White$/,
  b: /^Black$/,
  o: /^(Guard|End)$/,
  x: /^Cross$/,
  h: /^Hole$/,
};

function rowsOf(layer: string | undefined): string[][] {
  return layer?.split("\n").map((row) => row.split(" ")) ?? [];
}

export function sizeOf({ grid, regions }: Clues): string {
  const rows = rowsOf(grid ?? regions);
  return `${rows[0]?.length}x${rows.length}`;
}

/** In reading order. */
export function itemsOf(clues: Clues): Item[] {
  const [tokens, labels, corners] = [clues.grid, clues.regions, clues.lines].map(rowsOf);
  const rows = rowsOf(clues.grid ?? clues.regions);
  return rows.flatMap((row, y) =>
    row.flatMap((_, x) => {
      const [cell, token]: [Spot, string] = [
        [x + 0.5, y + 0.5],
        tokens?.[y]?.[x] ?? (labels?.[y]?.[x] === "#" ? "h" : "."),
      ];
      const differs = (other?: string): boolean =>
        !!other && ![labels?.[y]?.[x], "#"].includes(other) && token !== "h";
      const sides: Side[] = [];
      if (differs(labels?.[y]?.[x + 1]) || /[│┌┐╷]/.test(corners?.[y]?.[x + 1] ?? ""))
        sides.push("Right");
      if (differs(labels?.[y + 1]?.[x]) || /[─┌└╶]/.test(corners?.[y + 1]?.[x] ?? ""))
        sides.push("Down");
      const isThere =
        token === "." || (token === "#" && clues.genre.includes("kakuro") && x * y === 0);
      return [...(isThere ? [] : [{ cell, token }]), ...sides.map((side) => ({ cell, side }))];
    }),
  );
}

export function verdict(page: Page): Locator {
  return page.locator(".caption .verdict");
}

export async function startBlank(page: Page, clues: Clues): Promise<void> {
  await page.goto("#/set");
  await page.getByLabel("Genre").selectOption(clues.genre);
  if (clues.grid ?? clues.regions) await page.getByLabel("Columns and rows").fill(sizeOf(clues));
  await button(page, "Start").click();
  await expect(board(page)).toBeVisible();
  const setting = clues.stars ?? clues.digits;
  if (setting) await page.getByLabel(/^(Stars|Largest digit)/).selectOption(String(setting));
  await page.getByRole("application").focus();
}

export async function setByPointer(pointer: Pointer, clues: Clues): Promise<void> {
  const { page } = pointer;
  let inHand = "";
  const take = async (tool: RegExp): Promise<void> => {
    if (inHand !== tool.source) await pointer.press(button(page, tool));
    inHand = tool.source;
  };
  const type = async (spot: Spot, text: string): Promise<void> => {
    await pointer.drag(spot);
    for (const digit of text.match(/\d/g) ?? []) await pointer.press(button(page, digit));
  };
  for (const item of itemsOf(clues)) {
    const from = ([dx, dy]: Readonly<Spot>): Spot => [item.cell[0] + dx, item.cell[1] + dy];
    if ("side" in item) {
      await take(/^(Border|Line)$/);
      await pointer.drag(from(SIDES[item.side]));
      continue;
    }
    const { cell, token } = item;
    const [centre, tool, arrow] = [CENTRES[token], SYMBOL_TOOLS[token], ARROWS[token.slice(-1)]];
    if (clues.genre === "galaxies" && centre) {
      await pointer.drag(from(centre));
    } else if (tool) {
      await take(tool);
      await pointer.drag(cell);
    } else if (token.includes("\\")) {
      const [down = "", across = ""] = token.split("\\");
      await take(/^Across$/);
      await type(from([-0.25, 0.25]), down);
      await type(from([0.25, -0.25]), across);
    } else {
      await take(/^(Number|Digit)$/);
      await type(cell, token);
      if (arrow)
        await pointer.press(button(page, "↑→↓←".charAt(Object.keys(SIDES).indexOf(arrow))));
    }
  }
}

/** The keys that enter `item` at the cursor. */
export function keysFor(item: Item, genre: string): string[] {
  if ("side" in item) return [`Shift+Arrow${item.side}`];
  const { token } = item;
  const arrow = ARROWS[token.slice(-1)];
  const push = arrow ? [`Shift+Arrow${arrow}`] : [];
  if (genre === "galaxies") return arrow ? push : [token === "o" ? "Space" : "c"];
  if (SYMBOL_TOOLS[token]) return [token];
  const digits = (text = "", ...first: string[]): string[] =>
    text ? [...first, ...(text.match(/\d/g) ?? [])] : [];
  if (!genre.includes("kakuro")) return [...digits(token), ...push];
  const [down, across] = token.split("\\");
  return across === undefined ? digits(token, "g") : [...digits(down, "d"), ...digits(across, "a")];
}

/** Presses one of the buttons of the export dialog, and gives the file. */
export async function exportFile(page: Page, format: string): Promise<Buffer> {
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await button(page, format).click();
  const file = readFileSync(await (await download).path());
  await page.keyboard.press("Escape");
  return file;
}

export async function exportLink(page: Page, kind: string): Promise<string> {
  await button(page, "Export").click();
  await button(page, kind).click();
  const link = await page.getByLabel("Text to share").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function openToEdit(page: Page, text: string): Promise<void> {
  await page.goto("#/set/open");
  await page.getByLabel("Link or text").fill(text);
  await button(page, "Open").click();
  await expect(board(page)).toBeVisible();
}
