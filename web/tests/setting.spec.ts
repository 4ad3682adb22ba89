// A puzzle of every genre, from a blank board to an export that the command line verifies.

import type { Page } from "@playwright/test";

import { PENCIL_GENRES, collected, json } from "./support/cli";
import { Finger, Keyboard, Mouse } from "./support/players";
import {
  type Clues,
  exportFile,
  itemsOf,
  keysFor,
  setByPointer,
  startBlank,
  verdict,
} from "./support/setters";
import { PHONE, button, expect, test } from "./support/site";

function cluesOf(text: string | Buffer): Clues {
  const { genre, grid, regions, lines, stars, digits } = json(
    ["convert", "-", "--to", "json"],
    text,
  );
  return { genre, grid, regions, lines, stars, digits } as Clues;
}

async function expectUnique(page: Page, clues?: Clues): Promise<Buffer> {
  await expect(verdict(page)).toHaveText("Exactly one solution");
  const file = await exportFile(page, "TOML");
  const { verdict: found, warnings } = json(["verify", "-"], file);
  expect([found, warnings]).toEqual(["unique", undefined]);
  if (clues) expect(cluesOf(file)).toEqual(clues);
  return file;
}

for (const genre of PENCIL_GENRES) {
  test(`${genre} is set with the mouse`, async ({ page }) => {
    const clues = cluesOf(collected(genre));
    await startBlank(page, clues);
    await expect(verdict(page)).not.toHaveText(/Exactly one|Checking/);
    await setByPointer(new Mouse(page), clues);
    await expectUnique(page, clues);
  });

  test(`${genre} is set with the keyboard`, async ({ page }) => {
    const [clues, keyboard] = [cluesOf(collected(genre, 2)), new Keyboard(page)];
    await startBlank(page, clues);
    for (const item of itemsOf(clues)) {
      await keyboard.goTo(item.cell);
      await keyboard.type(...keysFor(item, genre));
    }
    await expectUnique(page, clues);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const genre of ["heyawacky", "galaxies", "kakuro", "yajilin"]) {
    test(`${genre} is set by touch`, async ({ page }) => {
      const clues = cluesOf(collected(genre));
      await startBlank(page, clues);
      await setByPointer(new Finger(page), clues);
      await expectUnique(page, clues);
    });
  }
});

test("an Ondulo is set as a hidden field, and then as signals on paper", async ({ page }) => {
  const mouse = new Mouse(page);
  await startBlank(page, { genre: "ondulo" });
  await expect(verdict(page)).toHaveText("Not a puzzle yet");
  for (const cell of ["r1c1", "r6c2", "r5c6", "r2c5", "r6c2"]) await mouse.tap(cell);
  await mouse.drag([4.5, 1.5], [4.5, 2.5]);
  const field = await expectUnique(page);
  expect(String(field)).toContain(`colour = "white", at = "r6c2", facing = "top-right"`);
  expect(String(field)).toContain(`colour = "blue", at = "r3c5"`);

  for (const along of [0.5, 2.5, 4.5]) await mouse.drag([along, -0.5]);
  await expect(verdict(page)).toHaveText("More than one solution");
  await button(page, "Complete this draft").click();
  const { signals } = json(["convert", "-", "--to", "json"], await expectUnique(page));
  expect((signals as string[]).slice(0, 3).map((it) => it.slice(0, 2))).toEqual(["T1", "T3", "T5"]);
});
