import { readFileSync } from "node:fs";

import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => {
      // A blob is the page's own data.
      if (![baseURL ?? "", "blob:"].some((it) => request.url().startsWith(it)))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function board(page: Page): Locator {
  return page.getByRole("application").locator(".sheet");
}

/** What a screen reader is told of the cursor's place. */
export function cursor(page: Page): Locator {
  return page.locator("#cursor");
}

export function ending(page: Page): Locator {
  return page.getByRole("region", { name: "The end" });
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.goto("#/open");
  await page.getByLabel("Link or text").fill(text);
  await button(page, "Open").click();
}

export async function upload(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.goto("#/open");
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.getByLabel("Choose files").setInputFiles(file);
}

export async function openPuzzle(page: Page, text: string): Promise<void> {
  await upload(page, "puzzle.toml", text);
  await expect(board(page)).toBeVisible();
}

export async function chooseFromMenu(page: Page, item: string): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(item).click();
}

export async function exportGame(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await chooseFromMenu(page, "Export the game");
  return readFileSync(await (await download).path(), "utf8");
}

/** The turns of the game on the page. */
export async function turns(page: Page): Promise<string[]> {
  const list = /^moves = \[(.*?)\]$/ms.exec(await exportGame(page))?.[1] ?? "";
  return [...list.matchAll(/["'](.*?)["']/g)].map((match) => match[1] ?? "");
}
