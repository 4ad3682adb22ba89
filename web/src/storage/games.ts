import type { Puzzle } from "quadrille/internal";

import { pathOf, withQuery } from "../addresses";
import { type Listed, Records, type Stored, copyOf } from "./records";

export interface StoredGame extends Stored {
  /** The puzzle's address. */
  path: string;
  seconds: number;
  isOver: boolean;
  /** How a game with a score went. */
  result?: string;
}

export type ListedGame = Listed<StoredGame>;

export const games = new Records<StoredGame>("game:", { path: "string", seconds: "number" });

export function describeProgress(game: StoredGame | undefined): string | undefined {
  return game && (game.result ?? (game.isOver ? "Solved" : "Under way"));
}

export function addressOf(game: { key: string; path: string }): string {
  return withQuery(game.path, { game: copyOf(game.key) });
}

/** Stores any moves that `puzzle` came with beside its other games, and gives their address. */
export function importGame({ name, text, heading, ...puzzle }: Puzzle): string {
  const path = pathOf(puzzle);
  if (!puzzle.has_moves) return path;
  const key = games.keyFor(name, text);
  if (!games.has(key)) {
    const progress = { isOver: puzzle.is_over, result: puzzle.result ?? undefined };
    games.store(key, { text, path, heading, seconds: 0, updated: Date.now(), ...progress }, () =>
      games.keyFor(name),
    );
  }
  return addressOf({ key, path });
}
