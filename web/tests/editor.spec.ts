import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { cli, collected, json, solvingMoves } from "./support/cli";
import { Keyboard, Mouse } from "./support/players";
import { exportFile, exportLink, openToEdit, verdict } from "./support/setters";
import { board, button, cursor, ending, expect, test } from "./support/site";

const UNIQUE = "Exactly one solution";

function findings(page: Page): Locator {
  return page.getByRole("region", { name: "Findings" });
}

async function blank(page: Page, genre: string, size: string): Promise<Keyboard> {
  await page.goto(`#/edit/${genre}?size=${size}`);
  await expect(verdict(page)).not.toHaveText("Checking…");
  return new Keyboard(page);
}

async function gridOf(page: Page): Promise<string> {
  const grid = /^grid = '''\n(.*?)\n'''/ms.exec(String(await exportFile(page, "TOML")))?.[1];
  return grid?.replaceAll(/ +/g, " ").replaceAll("\n", "/") ?? "";
}

test("several solutions: where they differ is marked, and a click applies a change", async ({
  page,
}) => {
  await openToEdit(page, "genre = 'nurikabe'\ngrid = ['. 2 .']");
  await expect(verdict(page)).toHaveText("More than one solution");
  await expect(findings(page)).toContainText("Two solutions differ at r1c1, r1c3.");
  await button(page, /^Apply: /)
    .first()
    .click();
  await expect(verdict(page)).toHaveText(UNIQUE);
  await button(page, "Undo").click();
  await expect(verdict(page)).toHaveText("More than one solution");
});

test("no solution: the clues at fault are marked, with the command line's reason", async ({
  page,
}) => {
  const puzzle = "genre = 'slitherlink'\ngrid = ['3 0 .', '. . .', '. . .']";
  await openToEdit(page, puzzle);
  await expect(verdict(page)).toHaveText("No solution");
  for (const sentence of json(["verify", "-", "--diagnose"], puzzle).why as string[]) {
    await expect(findings(page)).toContainText(sentence);
  }
  await expect(cursor(page)).toContainText("r1c1: clue 3, at fault");
});

test("an early draft shows what its clues force", async ({ page }) => {
  const keyboard = await blank(page, "nurikabe", "8x8");
  await keyboard.type("1", "ArrowRight");
  await expect(verdict(page)).toHaveText("No solution yet");
  await expect(cursor(page)).toHaveText("r1c2: shaded");
  await keyboard.type("ArrowLeft", "Delete", "ArrowRight");
  await expect(cursor(page)).not.toContainText("shaded");
});

test("a unique puzzle has its level, its spare clues and a path", async ({ page }) => {
  const puzzle = "genre = 'slitherlink'\ngrid = ['3 3', '1 1']";
  const { steps, difficulty } = json(["explain", "-"], puzzle) as {
    steps: { text: string }[];
    difficulty: string;
  };
  await openToEdit(page, puzzle);
  await expect(findings(page).getByRole("heading")).toContainText(difficulty, { ignoreCase: true });
  await expect(findings(page)).toContainText(/Hardest technique: \w+/);
  await expect(findings(page)).toContainText("Any one of these clues can be dropped");
  for (const [index, { text }] of steps.entries()) {
    await button(page, "Next step").click();
    await expect(findings(page)).toContainText(`Step ${index + 1} of ${steps.length}`);
    await expect(findings(page)).toContainText(text);
  }
});

test("a slow verdict is dropped for the next edit's, and the page goes on answering", async ({
  page,
}) => {
  await page.goto("#/edit/consecutive-loop?size=30x30");
  await expect(verdict(page)).toHaveText("Checking…");
  await new Keyboard(page).type("1", "ArrowRight", "1");
  await expect(verdict(page)).toHaveText("No solution");
});

test("a symmetry repeats edits, and the board is rotated, mirrored and resized", async ({
  page,
}) => {
  const keyboard = await blank(page, "masyu", "3x2");
  await page.getByLabel("Symmetry").selectOption("Half turn");
  await new Mouse(page).tap("r1c1");
  await page.getByLabel("Symmetry").selectOption("None");
  await page.getByRole("application").focus();
  await keyboard.type("ArrowRight", "b");
  expect(await gridOf(page)).toBe("w b ./. . w");
  for (const name of ["Rotate", "Mirror", "Resize", "Add a row at the top", "Close"])
    await button(page, name).click();
  expect(await gridOf(page)).toBe(". ./w ./b ./. w");
  await keyboard.type("Control+z", "u", "u", "r");
  expect(await gridOf(page)).toBe(". w/. b/w .");
});

test("a draft with `?` is completed where its clues are", async ({ page }) => {
  await openToEdit(
    page,
    "genre = 'fillomino'\ngrid = ['? . . ?', '. ? ? .', '. ? ? .', '? . . ?']",
  );
  await expect(verdict(page)).toHaveText("Not a puzzle yet");
  await button(page, "Test-play").click();
  await expect(page.locator(".notice")).toContainText("is still to be chosen at r1c1");
  await page.getByText("How to complete it").click();
  await page.getByLabel("Clues only where").check();
  await button(page, "Complete this draft").click();
  await expect(verdict(page)).toHaveText(UNIQUE);
  expect((await gridOf(page)).replaceAll(/\d+/g, "?")).toBe("? . . ?/. ? ? ./. ? ? ./? . . ?");
});

test("a draft is tested in one click, and comes back with its history", async ({ page }) => {
  const puzzle = collected("akari");
  await openToEdit(page, puzzle);
  await page.getByLabel("Title").fill("Mine");
  await button(page, "Test-play").click();
  await expect(page.locator(".status")).toBeVisible();
  await new Mouse(page).play(solvingMoves(puzzle));
  await expect(ending(page)).toBeVisible();
  await page.getByRole("link", { name: "Back to the editor" }).click();
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Title")).not.toHaveValue("Mine");
});

test("every export is the same puzzle, and the title stays text", async ({ page }) => {
  const [puzzle, title] = [collected("nurikabe"), `<b>"Été" & co</b>`];
  await openToEdit(page, puzzle);
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Author").fill("A setter");
  await expect(verdict(page)).toHaveText(UNIQUE);
  const { solution } = json(["solve", "-"], puzzle);
  for (const kind of ["To play here", "puzz.link", "Penpa+"]) {
    const link = await exportLink(page, kind);
    expect(json(["verify", link]), kind).toMatchObject({ verdict: "unique", solution });
  }
  const file = await exportFile(page, "TOML");
  expect(json(["convert", "-", "--to", "json"], file)).toMatchObject({
    title,
    author: "A setter",
    solution,
  });
  const svg = String(await exportFile(page, "SVG"));
  expect(svg).toBe(cli(["show", "-", "--svg"], file));
  const png = await exportFile(page, "PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)?.[1]));
});

test("a link that a site has no form for is refused with the reason", async ({ page }) => {
  await openToEdit(page, collected("fortress"));
  await button(page, "Export").click();
  await button(page, "puzz.link").click();
  const { message } = json(["convert", "-", "--to", "link"], collected("fortress"));
  await expect(page.getByRole("dialog")).toContainText(String(message).replaceAll("`", ""), {
    ignoreCase: true,
  });
});

test("a draft outlasts a reload, shows in another tab, and is listed, exported and deleted", async ({
  page,
  context,
}) => {
  const keyboard = await blank(page, "star-battle", "5x5");
  await keyboard.type("Shift+ArrowRight");
  await page.reload();
  await expect(cursor(page)).toContainText("border on the right");

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel("Title").fill("Two tabs");
  await expect(page.getByLabel("Title")).toHaveValue("Two tabs");

  await page.goto("#/set");
  const download = page.waitForEvent("download");
  await button(page, "Export Star Battle: Two tabs").click();
  const draft = readFileSync(await (await download).path());
  expect(json(["verify", "-"], cli(["complete", "-", "--seed", "1"], draft))).toMatchObject({
    verdict: "unique",
    title: "Two tabs",
  });
  await button(page, "Delete Star Battle: Two tabs").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Your drafts", { exact: true })).toBeHidden();
});

test("drafts of storage format 1 open whole", async ({ page }) => {
  const fixture = readFileSync(`${import.meta.dirname}/fixtures/drafts-1.json`, "utf8");
  const stored = JSON.parse(fixture) as Record<string, string>;
  await page.goto("#/");
  await page.evaluate((it) => void Object.assign(localStorage, it), stored);
  for (const [key, value] of Object.entries(stored)) {
    const { heading, text } = JSON.parse(value) as { heading: string; text: string };
    await page.goto("#/set");
    await page.getByRole("link", { name: heading }).click();
    await expect(board(page)).toBeVisible();
    // So that this release writes it.
    for (const name of ["Mirror", "Undo"]) await button(page, name).click();
    const saved = await page.evaluate((it) => localStorage.getItem(it), key);
    expect(JSON.parse(saved ?? "")).toMatchObject({ text });
  }
});

for (const [address, message] of [
  ["#/edit/snail?size=5x9", "square"],
  ["#/edit/masyu?size=999x2", "256"],
  ["#/edit/sudoku", "is unknown"],
  ["#/edit/masyu?draft=gone", "does not have it"],
] as const) {
  test(`${address} says what is wrong`, async ({ page }) => {
    await page.goto(address);
    await expect(page.locator(".remark")).toContainText(message);
  });
}

test("the last marks go while a slow search runs", async ({ page }) => {
  const grid = Array<string>(30).fill(Array(30).fill(".").join(" "));
  await openToEdit(page, JSON.stringify({ genre: "consecutive-loop", grid }));
  await expect(page.getByRole("application")).toHaveCSS("--board-pen", "transparent");
});
