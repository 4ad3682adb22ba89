import type { Remote } from "comlink";

import type { Puzzle } from "quadrille/internal";
import type { Engine } from "./worker";

export interface Previewed extends Puzzle {
  svg: string | undefined;
}

export async function previewed(engine: Remote<Engine>, puzzle: Puzzle): Promise<Previewed> {
  return { ...puzzle, svg: await engine.preview(puzzle.text) };
}
