import type { Puzzle } from "quadrille/internal";
import { findGenre } from "../engine/genres";

/** The two lines that head a puzzle's page. */
export function describePuzzle({ genre, title, level, author }: Puzzle): {
  title: string;
  detail: string;
} {
  const detail = [title, level, author && `by ${author}`].filter(Boolean).join(" · ");
  return { title: findGenre(genre)?.name ?? genre, detail };
}
