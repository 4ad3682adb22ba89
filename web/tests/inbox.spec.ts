import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { Page } from "@playwright/test";

import { cli, collected } from "./support/cli";
import { verdict } from "./support/setters";
import { button, expect, test } from "./support/site";

const MULTIPLE = "genre = 'nurikabe'\ntitle = '<i>Loose</i>'\nauthor = 'Zoë'\ngrid = '. 2 .'";

async function handIn(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  await page.goto("#/verify");
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
  await page.getByLabel("Choose files").setInputFiles(chosen);
}

async function rows(page: Page): Promise<string[][]> {
  await expect(button(page, "Download the report")).toBeVisible({ timeout: 100_000 });
  return page
    .locator("tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.children].map((cell) => cell.firstChild?.textContent ?? "")),
    );
}

const FILES = {
  "good.toml": collected("masyu"),
  "noise.txt": Buffer.from([0, 159, 146, 150, 0]),
  "loose.toml": MULTIPLE,
  "again.txt": cli(["convert", "-", "--to", "link"], collected("masyu")),
};

test("failures come first, and a bad file stops nothing", async ({ page }) => {
  await handIn(page, FILES);
  expect(await rows(page)).toEqual([
    ["noise.txt", "cannot be read", "", "", "", "", ""],
    ["<i>Loose</i>", "more than one solution", "Nurikabe", "3×1", "Zoë", "", ""],
    ["again.txt:1", "exactly one solution", "Masyu", "5×5", "", "easy", "Same as good.toml"],
    [
      "Bracelet",
      "exactly one solution",
      "Masyu",
      "5×5",
      "Quadrille generator 0.1.0",
      "easy",
      "Comes 1 more time",
    ],
  ]);
});

test("the report is the command line's", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
  cli([
    "verify",
    ...Object.keys(FILES).map((name) => join(folder, name)),
    "--report",
    join(folder, "report.html"),
  ]);
  await handIn(page, FILES);
  const download = page.waitForEvent("download");
  await button(page, "Download the report").click();
  const expected = readFileSync(join(folder, "report.html"), "utf8").replaceAll(`${folder}/`, "");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(expected);
});

test("a row opens its diagnosis and the editor, and the table is there afterwards", async ({
  page,
}) => {
  const link = "https://puzz.link/p?nurikabe/3/1/g2g";
  await page.goto("#/verify");
  await page
    .getByLabel("Link or text")
    .fill(`Dear editor,\n\nhere is one (${link}),\nand ${FILES["again.txt"]}\nBest wishes`);
  await button(page, "Verify").click();
  await button(page, "Pasted text:3").click();
  await expect(page.getByRole("dialog")).toContainText("Two solutions differ at r1c1, r1c3.");
  await button(page, "Edit").click();
  await expect(verdict(page)).toHaveText("More than one solution");
  await page.goBack();
  expect(await rows(page)).toHaveLength(2);
});

test("dropped files join the table", async ({ page }) => {
  await handIn(page, { "good.toml": FILES["good.toml"] });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.toml"));
    return transfer;
  }, MULTIPLE);
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#tally")).toContainText("2 puzzles");
});

test("a thousand puzzles show progress, and a slow one holds up none of them", async ({ page }) => {
  const slow = { genre: "consecutive-loop", grid: Array(30).fill(Array(30).fill(".").join(" ")) };
  const many = cli(["generate", "slitherlink", "--size", "6", "--count", "1000", "--seed", "1"]);
  await handIn(page, { "many.jsonl": `${JSON.stringify(slow)}\n${many}` });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("1000 of 1001")).toBeVisible({ timeout: 100_000 });
  await button(page, "Stop").click();
  await expect(page.locator("#tally")).toContainText("exactly one solution: 1000");
  await expect(button(page, "Go on")).toBeVisible();
});

test("a bare grid is read again once its genre is chosen", async ({ page }) => {
  await handIn(page, { "bare.txt": "2 . .", "good.toml": FILES["good.toml"] });
  await expect(page.locator("#tally")).toContainText("cannot be read: 1");
  await page.getByText("If it does not name").click();
  await page.getByLabel("Genre").selectOption("nurikabe");
  await expect(page.locator("#tally")).toHaveText("2 puzzles · exactly one solution: 2");
});
