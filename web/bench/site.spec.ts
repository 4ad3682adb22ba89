// Prints the figures of docs/performance.md. It judges nothing.

import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import type { Locator, Page } from "@playwright/test";

import { cli, solvingMoves } from "../tests/support/cli";
import { Mouse } from "../tests/support/players";
import { board, openPuzzle, test } from "../tests/support/site";
import { summary } from "./summary";

const SLOWDOWN = 4;
const STARTS = 7;
const MOVES = 40;
/** Each kind of answer, and the genres with the most to draw. */
const GENRES = [
  "nurikabe",
  "akari",
  "fillomino",
  "kakuro",
  "masyu",
  "yajilin",
  "slitherlink",
  "shikaku",
];

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

test("size", () => {
  const entries = readdirSync(resolve(import.meta.dirname, "../dist"), {
    recursive: true,
    withFileTypes: true,
  });
  const files = entries.filter((entry) => entry.isFile());
  const sizes = files.map(
    ({ parentPath, name }) => gzipSync(readFileSync(resolve(parentPath, name))).length,
  );
  const wasm = sizes[files.findIndex(({ name }) => name.endsWith(".xz"))];
  console.log(
    `gzipped: ${sizes.reduce((a, b) => a + b)} bytes in all, ${wasm} of them WebAssembly`,
  );
});

test("cold start", async ({ playwright, launchOptions, baseURL, page }) => {
  await openPuzzle(page, cli(["generate", "slitherlink", "--size", "17", "--seed", "1"]));
  const addresses = {
    "a link to a 17x17": page.url(),
    "a new 10x10": `${baseURL}#/new/nurikabe?seed=1`,
  };
  for (const [name, address] of Object.entries(addresses)) {
    const times = [];
    for (let run = 0; run < STARTS; run++) {
      const browser = await playwright.chromium.launch(launchOptions);
      const cold = await browser.newPage({ serviceWorkers: "allow" });
      await slowDown(cold);
      await cold.goto(address, { waitUntil: "commit" });
      // The time from the start of the navigation to the frame after the one that has the board.
      const shown = await cold.waitForFunction(
        () =>
          document.querySelector("[role=application] svg") &&
          new Promise((done) => requestAnimationFrame(() => done(performance.now()))),
      );
      times.push(Number(await shown.jsonValue()));
      await browser.close();
    }
    console.log(`cold start, ${name}: ${summary(times)}`);
  }
});

/** Records the page's work until it is painted, for the slowest event of each click or drag. */
function timeStrokes(): void {
  const times: number[] = [];
  Object.assign(window, { times });
  let started = 0;
  addEventListener("pointerdown", () => times.push(0));
  for (const type of ["pointermove", "pointerup", "click"] as const) {
    addEventListener(type, () => (started = performance.now()), { capture: true });
    addEventListener(type, ({ buttons }) => {
      if (type === "pointermove" && buttons === 0) return;
      const [handled, stroke] = [performance.now() - started, times.length - 1];
      // The wait for the next frame is the screen's, and is left out.
      requestAnimationFrame(() => {
        const [frameStarted, channel] = [performance.now(), new MessageChannel()];
        channel.port1.onmessage = () => {
          times[stroke] = Math.max(times[stroke] ?? 0, handled + performance.now() - frameStarted);
        };
        channel.port2.postMessage(null);
      });
    });
  }
}

/** Clicks as fast as a quick player, so that the driver's own scripts stay out of the frames. */
class Player extends Mouse {
  override async stroke(pixels: { x: number; y: number }[]): Promise<void> {
    const { mouse } = this.page;
    for (const [index, { x, y }] of pixels.entries()) {
      await mouse.move(x, y);
      if (index === 0) await mouse.down();
      await sleep(60);
    }
    await mouse.up();
    await sleep(120);
  }

  override async press(control: Locator): Promise<void> {
    const { x = 0, y = 0 } = (await control.boundingBox()) ?? {};
    await this.stroke([{ x: x + 10, y: y + 10 }]);
  }
}

for (const size of ["17x17", "36x20"]) {
  for (const genre of GENRES) {
    test(`moves in ${genre} ${size}`, async ({ page }) => {
      const puzzle = cli(["generate", genre, "--size", size, "--seed", "1", "--timeout", "600"]);
      // The last moves of a game, when the board is fullest and the saved game longest.
      const moves = solvingMoves(puzzle).slice(0, -1);
      const played = JSON.stringify(moves.slice(0, -MOVES));
      await openPuzzle(page, `${puzzle}\n[game]\nformat = 1\nmoves = ${played}\n`);
      await board(page).evaluate(() => document.fonts.ready);
      await page.evaluate(timeStrokes);
      await slowDown(page);
      const [player, times] = [new Player(page), [] as number[]];
      for (const move of moves.slice(-MOVES)) {
        await player.play([move]);
        times.push(
          await page.evaluate(() => (window as unknown as { times: number[] }).times.at(-1) ?? NaN),
        );
      }
      console.log(`a move in ${genre} ${size}: ${summary(times)}`);
    });
  }
}
