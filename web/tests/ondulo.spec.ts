import type { Page } from "@playwright/test";

import { Finger, Keyboard, Mouse, type Pointer, type Spot, centre } from "./support/players";
import {
  PHONE,
  board,
  button,
  cursor,
  ending,
  expect,
  exportGame,
  openPuzzle,
  test,
  turns,
} from "./support/site";

const FIELD = `genre = "ondulo"
modules = [
  { shape = "bar", colour = "red", at = "r2c2", facing = "horizontal" },
  { shape = "diamond", colour = "blue", at = "r3c6" },
  { shape = "small-triangle", colour = "yellow", at = "r6c2", facing = "bottom-left" },
  { shape = "large-triangle", colour = "white", at = "r6c5", facing = "top-left" },
]`;
const SIGNALS = [
  "T2 T2 red, return",
  "T4 T4 red, return",
  "L2 L2 red, return",
  "T6 L3 blue",
  "T7 R3 blue",
  "B2 B2 yellow, return",
  "L7 L7 yellow, return",
  "T1 B1 white",
  "L8 L8 white, return",
  "R6 B7 white",
  "R8 B5 white",
];
const PORTS = SIGNALS.map((signal) => signal.slice(0, 2));
/** Each module with its place, and how often it is turned from the way that it is first placed. */
const MODULES = [
  ["red bar", "r2c2", 0],
  ["blue diamond", "r3c6", 0],
  ["yellow small triangle", "r6c2", 3],
  ["white large triangle", "r6c5", 0],
] as const;

function arrow(port: string): Spot {
  const along = Number(port[1]) - 0.5;
  const across = "TL".includes(port.charAt(0)) ? -0.5 : 8.5;
  return "TB".includes(port.charAt(0)) ? [along, across] : [across, along];
}

function piece(page: Page, name: string) {
  return button(page, new RegExp(name));
}

async function probe(pointer: Pointer, port: string) {
  await pointer.drag(arrow(port));
  await expect(pointer.page.getByRole("region", { name: "Question" })).toContainText(
    `Probe ${port}?`,
  );
  await pointer.press(button(pointer.page, "Confirm"));
}

async function expectReferenceResult(page: Page) {
  await expect(ending(page)).toContainText("Solved! Cost 11, performance 65%.");
  await expect(page.getByRole("row", { name: /T6 L3 blue/ })).toContainText("3408");
}

async function playReferenceGame(pointer: Pointer) {
  const { page } = pointer;
  await openPuzzle(page, FIELD);
  await expect(button(page, /Hint|Advisor/)).toBeHidden();
  for (const port of PORTS) await probe(pointer, port);
  await expect(page.locator(".panel li")).toHaveText(SIGNALS.toReversed());
  for (const [name, cell, quarters] of MODULES) {
    await pointer.press(piece(page, name));
    await pointer.tap(cell);
    for (let turn = 0; turn < quarters; turn++) await pointer.tap(cell);
  }
  await pointer.press(button(page, "Submit"));
  await pointer.press(button(page, "Confirm"));
  await expectReferenceResult(page);
}

test("the reference game with a mouse, and a result that gives nothing away", async ({ page }) => {
  await playReferenceGame(new Mouse(page));
  await button(page, "Share").click();
  const shared = await page.getByLabel("Text to share").inputValue();
  expect(shared.split("\n")).toEqual([
    "Ondulo",
    "Cost 11, performance 65% ○○○○○○○○○○○✓",
    page.url(),
  ]);
  await page.reload();
  await expectReferenceResult(page);
});

test("the reference game with the keyboard", async ({ page }) => {
  await openPuzzle(page, FIELD);
  const keyboard = new Keyboard(page);
  for (const port of PORTS) {
    await keyboard.goTo(arrow(port).map((at) => Math.max(0.5, Math.min(7.5, at))) as Spot);
    const [out = "", back = ""] =
      { T: ["Up", "Down"], B: ["Down", "Up"], L: ["Left", "Right"], R: ["Right", "Left"] }[
        port.charAt(0)
      ] ?? [];
    await keyboard.type(`Arrow${out}`, "Enter", "Enter", `Arrow${back}`);
  }
  for (const [name, cell, quarters] of MODULES) {
    await keyboard.goTo(centre(cell));
    await keyboard.type((await piece(page, name).getAttribute("aria-label"))?.charAt(0) ?? "");
    await keyboard.type(...Array<string>(quarters).fill("t"));
  }
  await keyboard.type("s", "Enter");
  await expectReferenceResult(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the reference game by touch", async ({ page }) => {
    await playReferenceGame(new Finger(page));
  });
});

test("a probe is free until it is confirmed, and a closed port is refused", async ({ page }) => {
  await openPuzzle(page, FIELD);
  const mouse = new Mouse(page);
  await mouse.drag(arrow("T6"));
  await button(page, "Cancel").click();
  await expect(page.getByText("Cost 0")).toBeVisible();
  await mouse.drag(arrow("T6"));
  await mouse.drag(arrow("T6"));
  await mouse.drag(arrow("L3"));
  await expect(page.locator(".status")).toContainText("L3 is closed");
  expect(await turns(page)).toEqual(["probe T6"]);
});

test("modules are dragged in, moved, marked where they overlap, and removed", async ({ page }) => {
  await openPuzzle(page, FIELD);
  const mouse = new Mouse(page);
  const dragIn = async (name: string, to: Spot) => {
    const box = await piece(page, name).boundingBox();
    await mouse.stroke([
      { x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 },
      ...(await mouse.pixels([to])),
    ]);
  };
  await dragIn("red bar", centre("r2c3"));
  await dragIn("blue diamond", [6, 6]);
  await expect(page.locator(".status")).not.toContainText("overlap");
  await mouse.drag(centre("r6c6"), centre("r2c4"));
  await expect(page.locator(".status")).toContainText("overlap");
  await expect(cursor(page)).toContainText("at fault");
  await button(page, "Remove").click();
  const moves = (await turns(page)).map((move) => move.replace(/ \d( |$)/, "$1"));
  expect(moves).toEqual(["place r2c2 horizontal", "place r6c6", "place r2c4", "remove"]);
});

test("practice has the advisor and its heat map, and stays practice", async ({ page }) => {
  await page.goto("#/new/ondulo?seed=5&practice");
  await probe(new Mouse(page), "T4");
  await expect(page).not.toHaveURL(/practice/);
  await page.reload();
  await button(page, "Advisor").click();
  await expect(page.getByRole("region", { name: "Hint" })).toContainText("Probe");
  await expect(board(page).locator('[fill*="--board-heat"]').first()).toBeAttached();
});

test("a field of the day that was played or imported is in the history", async ({ page }) => {
  await page.goto("#/daily/2026-03-14");
  await probe(new Mouse(page), "T4");
  await button(page, "Give up").click();
  await button(page, "Confirm").click();
  await openPuzzle(page, (await exportGame(page)).replace("T4", "T5"));
  await page.getByRole("link", { name: "More Ondulo" }).click();
  const days = page.getByRole("link", { name: /2026-03-14/ });
  await expect(days).toContainText(["Given up at cost 1", "Given up at cost 1"]);
});

test("no address gives a scored game away, or turns it into practice", async ({ page }) => {
  await openPuzzle(page, FIELD);
  await probe(new Mouse(page), "T4");
  for (const address of [page.url(), "#/daily/2026-03-14"]) {
    await page.goto(`${address}?steps`);
    await expect(page.getByText("only once it is over")).toBeVisible();
    await page.goto(`${address}?practice`);
    await expect(page.locator(".tag")).toHaveText("scored");
  }
  for (const name of ["Give up", "Confirm"]) await button(page, name).click();
  await page.getByRole("link", { name: "Walk through the solution" }).click();
  await expect(button(page, "Next")).toBeVisible();
});

test("a held key confirms nothing, and a button replaces the question", async ({ page }) => {
  await openPuzzle(page, FIELD);
  const question = page.getByRole("region", { name: "Question" });
  await page.keyboard.press("ArrowUp");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(question).toContainText("Probe T1?");
  await button(page, "Give up").press("Enter");
  await expect(question).toContainText("Give up?");
  await page.keyboard.press("Enter");
  expect(await turns(page)).toEqual(["give up"]);
});

test("on a phone on its side, the question is in sight", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openPuzzle(page, FIELD);
  await new Mouse(page).drag(arrow("T4"));
  await expect(button(page, "Confirm")).toBeInViewport({ ratio: 1 });
});
