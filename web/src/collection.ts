import type { Remote } from "comlink";

import { levels } from "quadrille/internal";
import { type Previewed, previewed } from "./engine/previews";
import type { Engine } from "./engine/worker";

const FILES = import.meta.glob<string>("../../puzzles/*/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The puzzles in the genre's folder of `puzzles/`, the easiest first. */
export async function collectionOf(genre: string, engine: Remote<Engine>): Promise<Previewed[]> {
  const files = Object.entries(FILES).filter(([path]) => path.includes(`/${genre}/`));
  const readings = await Promise.all(
    files.map(([path, text]) => engine.read(new TextEncoder().encode(text), { name: path }, 1)),
  );
  const puzzles = readings.flat().flatMap(({ puzzle }) => puzzle ?? []);
  const ranks = levels();
  puzzles.sort((a, b) => ranks.indexOf(a.level ?? "") - ranks.indexOf(b.level ?? ""));
  return Promise.all(puzzles.map((puzzle) => previewed(engine, puzzle)));
}
