// Prints the editor's and the inbox's figures of docs/performance.md. It judges nothing.

import { setTimeout as sleep } from "node:timers/promises";

import { PENCIL_GENRES, cli } from "../tests/support/cli";
import { Keyboard } from "../tests/support/players";
import { type Clues, itemsOf, keysFor, startBlank } from "../tests/support/setters";
import { button, test } from "../tests/support/site";
import { summary } from "./summary";

const EDITS = 16;
/** The setter's pause before a timed edit. The last one's diagnosis may still be running. */
const PAUSE_MS = 250;
const MOST_MS = 3000;

/** The time from the next key that changes the draft until its overlay is painted. */
function timeOverlay(most: number): Promise<number> {
  const editor = document.querySelector<HTMLElement>(".editor");
  return new Promise((done) => {
    let pressed = Infinity;
    addEventListener(
      "keydown",
      (event) => {
        pressed = event.timeStamp;
        setTimeout(() => done(most), most);
      },
      { once: true },
    );
    const observer = new MutationObserver(() => {
      if (pressed === Infinity || !/overlaid|done/.test(editor?.dataset.progress ?? "")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - pressed)));
    });
    if (editor) observer.observe(editor, { attributes: true });
  });
}

for (const size of ["10x10", "17x17"]) {
  test(`from an edit to its overlay, ${size}`, async ({ page }) => {
    const all: number[] = [];
    for (const genre of PENCIL_GENRES) {
      const made = cli([
        "generate",
        genre,
        "--size",
        size,
        "--seed",
        "1",
        "--json",
        "--timeout",
        "60",
      ]);
      if (!made) {
        console.log(`${genre} ${size}: no puzzle was made in time`);
        continue;
      }
      const [clues, keyboard, times] = [
        JSON.parse(made) as Clues,
        new Keyboard(page),
        [] as number[],
      ];
      await startBlank(page, clues);
      const items = itemsOf(clues);
      // Evenly from the first clue to the last.
      const timed = new Set(
        Array.from({ length: EDITS }, (_, at) =>
          Math.round((at * (items.length - 1)) / (EDITS - 1)),
        ),
      );
      for (const [index, item] of items.entries()) {
        await keyboard.goTo(item.cell);
        // A new arrow points right already, so that key would be no edit.
        const keys = keysFor(item, genre).filter(
          (key) => genre !== "yajilin" || !key.endsWith("Right"),
        );
        await keyboard.type(...keys.slice(0, -1));
        if (timed.has(index)) await sleep(PAUSE_MS);
        const timer =
          timed.has(index) &&
          (await page.evaluateHandle(`({ time: (${String(timeOverlay)})(${MOST_MS}) })`));
        await keyboard.type(...keys.slice(-1));
        if (timer) times.push(await timer.evaluate((it) => (it as { time: Promise<number> }).time));
      }
      console.log(`${genre} ${size}: ${summary(times)}`);
      all.push(...times);
    }
    console.log(`all genres, ${size}: ${summary(all)}`);
  });
}

test("a thousand puzzles in the inbox", async ({ page }) => {
  const genres = ["akari", "masyu", "nurikabe", "shikaku", "slitherlink"];
  const make = (genre: string): string => cli(["generate", genre, "--count", "200", "--seed", "1"]);
  const buffer = Buffer.from(genres.map(make).join(""));
  await page.goto("#/verify");
  const pauses = await page.evaluateHandle(() => {
    const [gaps, last] = [[] as number[], { at: performance.now() }];
    setInterval(() => gaps.push(-last.at + (last.at = performance.now())), 0);
    return gaps;
  });
  const started = performance.now();
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "all.jsonl", mimeType: "text/plain", buffer });
  await button(page, "Download the report").waitFor({ timeout: 0 });
  const [seconds, longest] = [
    (performance.now() - started) / 1000,
    Math.max(...(await pauses.jsonValue())),
  ];
  console.log(
    `1,000 puzzles: ${seconds.toFixed(1)} s, and the page's longest pause was ${longest.toFixed(0)} ms`,
  );
});
