import type { Page } from "@playwright/test";

import { GENRES, PENCIL_GENRES, cli, collected, json, solvingMoves } from "./support/cli";
import { Finger, Keyboard, Mouse } from "./support/players";
import { PHONE, board, ending, expect, exportGame, openPuzzle, test } from "./support/site";

/** A genre for each kind of answer. */
const KINDS = ["nurikabe", "akari", "kakuro", "masyu", "yajilin", "slitherlink", "shikaku"];

async function playToTheEnd(page: Page, genre: string, player: Mouse | Finger | Keyboard) {
  const puzzle = collected(genre);
  await openPuzzle(page, puzzle);
  await expect(ending(page)).toBeHidden();
  await player.play(solvingMoves(puzzle));
  await expect(ending(page)).toContainText("Solved!");
  expect(json(["check", "-"], await exportGame(page)).status).toBe("solved");
}

for (const genre of PENCIL_GENRES) {
  test(`${genre} is played to the end with a mouse`, async ({ page }) => {
    await playToTheEnd(page, genre, new Mouse(page));
  });
}

for (const genre of KINDS) {
  test(`${genre} is played to the end with the keyboard`, async ({ page }) => {
    await playToTheEnd(page, genre, new Keyboard(page));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const genre of KINDS) {
    test(`${genre} is played to the end by touch`, async ({ page }) => {
      await playToTheEnd(page, genre, new Finger(page));
    });
  }
});

test("the home page has every genre of the command line", async ({ page }) => {
  await page.goto("");
  const listed = cli(["genres", "--json"]).trim().split("\n");
  const ids = listed.map((line) => (JSON.parse(line) as { genre: string }).genre);
  expect(ids.sort()).toEqual(GENRES);
  for (const id of ids) await expect(page.locator(`a[href="#/genre/${id}"] svg`)).toBeVisible();
});

/** The clues alone, as the command line writes them. */
function clues(file: string): Record<string, unknown> {
  const others = ["id", "title", "author", "source", "date", "difficulty", "solution", "game"];
  const keys = Object.entries(json(["convert", "-", "--to", "json"], file));
  return Object.fromEntries(keys.filter(([key]) => !others.includes(key)));
}

for (const genre of GENRES) {
  test(`a seed gives the command line's ${genre}`, async ({ page }) => {
    const choices =
      genre === "ondulo"
        ? [[]]
        : [
            ["7x7", "easy"],
            ["6x6", "medium"],
          ];
    for (const [size, level] of choices) {
      await page.goto(`#/new/${genre}?seed=20261231${size ? `&size=${size}&level=${level}` : ""}`);
      await expect(page).toHaveURL(/#\/play\//, { timeout: 60_000 });
      await expect(board(page)).toBeVisible();
      const flags = size && level ? ["--size", size, "--difficulty", level] : [];
      const expected = clues(cli(["generate", genre, "--seed", "20261231", ...flags]));
      expect(Object.keys(expected).length).toBeGreaterThan(1);
      expect(clues(await exportGame(page))).toEqual(expected);
    }
  });
}

test("the field of the day is the command line's", async ({ page }) => {
  await page.goto("#/daily/2026-03-14");
  const expected = clues(cli(["generate", "ondulo", "--daily", "2026-03-14"]));
  expect(expected.modules).toHaveLength(4);
  expect(clues(await exportGame(page))).toEqual(expected);
});
