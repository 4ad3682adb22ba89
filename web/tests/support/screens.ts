import type { Page } from "@playwright/test";

import { collected, solvingMoves } from "./cli";
import { Mouse } from "./players";
import { openToEdit } from "./setters";
import { button, chooseFromMenu, ending, openPuzzle, paste } from "./site";

async function showReason(page: Page): Promise<void> {
  for (const name of ["Hint", "Name the technique", "Show the place", "Show the reason"]) {
    await button(page, name).click();
  }
}

/** The way to each screen of the site from the one before. */
export const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  async hint(page) {
    await openPuzzle(page, collected("nurikabe", 3));
    await new Mouse(page).play(solvingMoves(collected("nurikabe", 3)).slice(0, 6));
    await showReason(page);
  },
  help: (page) => button(page, "Rules and keys").click(),
  async menu(page) {
    await button(page.getByRole("dialog"), "Close").click();
    await button(page, "Menu").click();
  },
  share: (page) => button(page, "Share this puzzle").click(),
  async paused(page) {
    await page.keyboard.press("Escape");
    await button(page, /pause$/).click();
  },
  async walkthrough(page) {
    await chooseFromMenu(page, "Walk through the solution");
    await button(page, "Next").click();
    await page.getByText("Step 1 of").waitFor();
  },
  async digits(page) {
    await openPuzzle(page, collected("fillomino", 3));
    await button(page, "Branch").click();
    await new Mouse(page).play(solvingMoves(collected("fillomino", 3)).slice(0, 3));
  },
  async solved(page) {
    await openPuzzle(page, collected("masyu"));
    await new Mouse(page).play(solvingMoves(collected("masyu")));
    await ending(page).waitFor();
  },
  async ondulo(page) {
    await page.goto("#/daily/2026-03-14");
    for (const along of [2.5, 2.5, 5.5, 5.5, 7.5]) await new Mouse(page).drag([along, -0.5]);
    await button(page, "Confirm").waitFor();
  },
  async review(page) {
    for (const name of ["Confirm", "Give up", "Confirm"]) await button(page, name).click();
    await page.getByRole("table").waitFor();
  },
  async home(page) {
    await page.goto("#/");
    await page.locator(".tiles.wide li:first-child svg").waitFor();
  },
  games: (page) => page.getByRole("link", { name: "Your games" }).click(),
  async genre(page) {
    await page.goto("#/genre/akari");
    await page.locator("article").first().waitFor();
  },
  async "scored genre"(page) {
    await page.goto("#/genre/ondulo");
    await page.locator("article").first().waitFor();
  },
  async open(page) {
    await paste(
      page,
      `https://puzz.link/p?nurikabe/3/1/2h\nhttps://puzz.link/p?nurikabe/3/1/${"~".repeat(90)}`,
    );
    await page.locator(".remark").first().waitFor();
  },
  async editor(page) {
    await openToEdit(page, collected("kakuro"));
    await button(page, "Next step").click();
  },
  async export(page) {
    await button(page, "Export").click();
    await button(page, "Penpa+").click();
    await page.getByLabel("Text to share").waitFor();
  },
  async resize(page) {
    await page.keyboard.press("Escape");
    await button(page, "Resize").click();
  },
  async suggestions(page) {
    await page.keyboard.press("Escape");
    await openToEdit(page, "genre = 'slitherlink'\ngrid = ['3 .', '. .']");
    await button(page, /^Apply/)
      .first()
      .waitFor();
  },
  drafts: (page) => page.getByRole("link", { name: "Your drafts" }).click(),
  async inbox(page) {
    await page.goto("#/verify");
    const links = ["3/1/g2g", "3/1/2h", "3/1/h2", `3/1/${"~".repeat(90)}`];
    await page
      .getByLabel("Link or text")
      .fill(links.map((it) => `https://puzz.link/p?nurikabe/${it}`).join("\n"));
    await button(page, "Verify").click();
    await button(page, "Download the report").waitFor();
  },
  async diagnosis(page) {
    await button(page, "Pasted text:1").click();
    await button(page, "Edit").waitFor();
  },
  async making(page) {
    await page.goto("#/new/nurikabe?size=64&level=expert");
    await page.getByText(/^draft/).waitFor();
  },
  async failure(page) {
    await page.goto("#/new/snail?size=5x9");
    await page.locator(".remark").waitFor();
  },
};
