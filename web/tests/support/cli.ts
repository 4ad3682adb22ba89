// The command line, which says what the site must show.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY =
  process.env.QUADRILLE ??
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "quick/quadrille");

export function cli(args: string[], input?: string | Buffer): string {
  const { stdout, error } = spawnSync(BINARY, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error) throw error;
  return stdout;
}

export function json(args: string[], input?: string | Buffer): Record<string, unknown> {
  return JSON.parse(cli([...args, "--json"], input)) as Record<string, unknown>;
}

/** The genres that have a folder in `puzzles/`. */
export const GENRES = readdirSync(resolve(ROOT, "puzzles"));
export const PENCIL_GENRES = GENRES.filter((genre) => genre !== "ondulo");

/** The text of a genre's puzzle with this number in the collection. */
export function collected(genre: string, number = 1): string {
  const folder = resolve(ROOT, "puzzles", genre);
  return readFileSync(resolve(folder, readdirSync(folder).sort()[number - 1] ?? ""), "utf8");
}

/** The moves that solve a pencil puzzle, without any notes or empties. */
export function solvingMoves(puzzle: string): string[] {
  const steps = json(["explain", "-"], puzzle).steps as { moves: string[] }[];
  return steps.flatMap((step) => step.moves).filter((move) => !/ (x|not \d+)$/.test(move));
}
