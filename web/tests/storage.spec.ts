import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";

import type { Page } from "@playwright/test";

import { ROOT, collected, json } from "./support/cli";
import { Mouse } from "./support/players";
import {
  board,
  button,
  chooseFromMenu,
  expect,
  exportGame,
  openPuzzle,
  test,
  turns,
  upload,
} from "./support/site";

const POND = collected("nurikabe");

async function shade(page: Page, ...cells: string[]) {
  await page.bringToFront();
  for (const cell of cells) await new Mouse(page).tap(cell);
}

async function storedGames(page: Page): Promise<[string, string][]> {
  const entries = await page.evaluate(() => Object.entries<string>(localStorage));
  return entries.filter(([key]) => key.startsWith("quadrille:game:")).sort();
}

async function fillStorage(page: Page) {
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size > 0; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

test("a reload keeps every move and the redo, and the home page offers the game", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  await shade(page, "r2c1", "r2c2");
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Redo").click();
  await page.goto("");
  await page.getByRole("link", { name: "Nurikabe: Rock Pool" }).click();
  expect(await turns(page)).toEqual(["r2c1 #", "r2c2 #"]);
});

test("two tabs share one game", async ({ page, context }) => {
  await openPuzzle(page, POND);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(board(other)).toBeVisible();
  await shade(page, "r2c1");
  await expect(button(other, "Undo")).toBeEnabled();
  await shade(other, "r2c2");
  await expect.poll(() => turns(page)).toEqual(["r2c1 #", "r2c2 #"]);
  expect(await storedGames(page)).toHaveLength(1);
});

test("a tab that missed another's move saves beside it", async ({ page, context }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await openPuzzle(page, POND);
  const other = await context.newPage();
  await other.goto(page.url());
  await shade(other, "r2c2");
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  await shade(page, "r2c1");
  await expect(page.getByText("saved beside it")).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  expect([await turns(page), await turns(other)]).toEqual([["r2c1 #"], ["r2c2 #"]]);
});

test("full storage is said at once, and the game is saved when there is room again", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  await fillStorage(page);
  await shade(page, "r2c1");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await shade(page, "r2c2");
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.reload();
  expect(await turns(page)).toEqual(["r2c1 #", "r2c2 #"]);
});

test("moves that did not fit are saved beside those that another tab made", async ({
  page,
  context,
}) => {
  await openPuzzle(page, POND);
  const other = await context.newPage();
  await other.goto(page.url());
  await page.evaluate(() => {
    Storage.prototype.setItem = new Proxy(Storage.prototype.setItem.bind(localStorage), {
      apply(setItem, _, [key, text]: [string, string]) {
        // It is full for this tab until the game has moved.
        if (!key.includes("~")) throw new DOMException("full", "QuotaExceededError");
        setItem(key, text);
      },
    });
  });
  await shade(page, "r2c1");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await shade(other, "r2c2");
  await expect(page.getByText("saved beside it")).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
  await Promise.all([page.reload(), other.reload()]);
  expect([await turns(page), await turns(other)]).toEqual([["r2c1 #"], ["r2c2 #"]]);
});

test("blocked storage is said at once, and the game lasts as long as the tab", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await openPuzzle(page, POND);
  await shade(page, "r2c1");
  await page.getByRole("link", { name: "your games" }).click();
  await page.getByRole("link", { name: /Rock Pool/ }).click();
  expect(await turns(page)).toEqual(["r2c1 #"]);
});

for (const [what, change] of [
  ["of a newer format", (stored: string) => stored.replace('"format":1', '"format":2')],
  ["with a move that cannot be played", (stored: string) => stored.replace("r2c1 #", "r9c9 #")],
] as const) {
  test(`a stored game ${what} is never overwritten`, async ({ page }) => {
    await openPuzzle(page, POND);
    await shade(page, "r2c1");
    const address = page.url();
    await page.goto("#/games");
    await expect(page.getByRole("heading", { name: "Under way" })).toBeVisible();
    const [[key, stored] = ["", ""]] = await storedGames(page);
    await page.evaluate(
      ([at = "", text = ""]) => localStorage.setItem(at, text),
      [key, change(stored)],
    );
    await page.goto(address);
    await shade(page, "r2c2");
    await page.reload();
    expect(await turns(page)).toEqual(["r2c2 #"]);
    expect((await storedGames(page))[0]).toEqual([key, change(stored)]);
  });
}

test("an imported game never replaces another, and starting again clears only its own", async ({
  page,
}) => {
  await openPuzzle(page, POND);
  await shade(page, "r2c1");
  const exported = await exportGame(page);
  await shade(page, "r2c2");
  const address = page.url();
  await openPuzzle(page, exported);
  expect(await exportGame(page)).toBe(exported);
  await chooseFromMenu(page, "Start again");
  await button(page, "Start again").click();
  expect(await turns(page)).toEqual([]);
  await page.goto(address);
  expect(await turns(page)).toEqual(["r2c1 #", "r2c2 #"]);
  await page.goto("#/games");
  await button(page, /Delete.*game 2/).click();
  await button(page, "Delete").click();
  await expect(page.locator(".rows li")).toHaveCount(1);
});

test("the saved games of the first release are imported and exported whole", async ({ page }) => {
  const folder = resolve(ROOT, "tests/fixtures/format-1");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  const games = files
    .map((it) => readFileSync(resolve(it.parentPath, it.name), "utf8"))
    .filter((it) => it.includes("[game]"));
  expect(games.length).toBeGreaterThan(0);
  for (const game of games) {
    await upload(page, "game.toml", game);
    const [before, after] = [game, await exportGame(page)].map(
      (it) => json(["convert", "-", "--to", "json"], it).game,
    );
    expect(after).toMatchObject(before as Record<string, unknown>);
  }
});

test("what the first release of the site stored opens whole", async ({ page }) => {
  const file = resolve(import.meta.dirname, "fixtures/storage-1.json");
  const stored = JSON.parse(readFileSync(file, "utf8")) as Record<string, string>;
  await page.goto("#/games");
  await page.evaluate((keys) => Object.assign(localStorage, keys), stored);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const games = Object.entries(stored).filter(([key]) => key.startsWith("quadrille:game:"));
  await expect(page.locator(".rows a")).toHaveCount(games.length);
  const opened = [];
  for (const link of await page.locator(".rows a").all()) {
    await link.click();
    opened.push(await exportGame(page));
    await page.goBack();
  }
  expect(opened.sort()).toEqual(
    games.map(([, it]) => (JSON.parse(it) as { text: string }).text).sort(),
  );
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test("the site can be installed, and works offline after one visit", async ({
    page,
    context,
  }) => {
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await session.send("Network.clearBrowserCache");
    await page.close();

    await context.setOffline(true);
    const later = await context.newPage();
    await later.goto("#/genre/tapa");
    await expect(later.locator(".collection a")).toHaveCount(6);
    await button(later, "New puzzle").click();
    await button(later, "Hint").click();
    await expect(later.getByText("No mistakes so far.")).toBeVisible();
  });
});
