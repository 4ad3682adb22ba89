// Stored games. docs/browser.md gives the format, which every later release must read.

import { useEffect, useState } from "preact/hooks";

import type { Puzzle } from "../../wasm/quadrille";
import { pathOf, withQuery } from "../addresses";
import { keysUnder, load, loadObject, remove, storageChanges, store } from "./store";

const FORMAT = 1;
const GAME = "game:";

export interface StoredGame {
  format: typeof FORMAT;
  /** The saved game, as the command line writes it. */
  text: string;
  /** The puzzle's address. */
  path: string;
  heading: string;
  seconds: number;
  /** When the last move was made, in milliseconds since 1970. */
  updated: number;
  isOver: boolean;
  /** How a game with a score went. */
  result?: string;
}

export interface ListedGame extends StoredGame {
  key: string;
}

/** `undefined` if there is none, or if it is damaged or of a newer format. */
export function loadGame(key: string): StoredGame | undefined {
  const found = loadObject(GAME + key);
  const isWhole =
    found?.format === FORMAT &&
    [found.text, found.path, found.heading].every((it) => typeof it === "string") &&
    [found.seconds, found.updated].every((it) => typeof it === "number");
  return isWhole ? (found as unknown as StoredGame) : undefined;
}

export function isTaken(key: string): boolean {
  return load(GAME + key) !== undefined;
}

/** `otherKey` is asked if the storage is full, and another tab takes `key` before there is room. */
export function storeGame(
  key: string,
  game: Omit<StoredGame, "format">,
  otherKey: () => string,
): void {
  store(GAME + key, JSON.stringify({ ...game, format: FORMAT }), () => GAME + otherKey());
}

export function removeGame(key: string): void {
  remove(GAME + key);
}

/** The latest first, as they are when the page opens and after each change in another tab. */
export function useStoredGames(): ListedGame[] {
  const [games, setGames] = useState(listGames);
  useEffect(() => storageChanges.subscribe(() => setGames(listGames())), []);
  return games;
}

function listGames(): ListedGame[] {
  const games = keysUnder(GAME).flatMap((key) => {
    const game = loadGame(key);
    return game ? { ...game, key } : [];
  });
  return games.sort((a, b) => b.updated - a.updated);
}

export function describeProgress(game: StoredGame | undefined): string | undefined {
  return game && (game.result ?? (game.isOver ? "Solved" : "Under way"));
}

/** A puzzle's first game is stored under its name, and any other under `name~2` and so on. */
export function keyOf(name: string, copy: string | null): string {
  return copy ? `${name}~${copy}` : name;
}

export function copyOf(key: string): string | undefined {
  return key.split("~")[1];
}

export function addressOf(game: { key: string; path: string }): string {
  return withQuery(game.path, { game: copyOf(game.key) });
}

/** The first key for this puzzle that is free, or that holds `text` already. */
export function keyFor(name: string, text?: string): string {
  for (let copy = 1; ; copy++) {
    const key = keyOf(name, copy > 1 ? String(copy) : null);
    if (!isTaken(key) || (text !== undefined && loadGame(key)?.text === text)) return key;
  }
}

/** Stores any moves that `puzzle` came with beside its other games, and gives their address. */
export function importGame({ name, text, heading, ...puzzle }: Puzzle): string {
  const path = pathOf(puzzle);
  if (!puzzle.has_moves) return path;
  const key = keyFor(name, text);
  if (!isTaken(key)) {
    const progress = { isOver: puzzle.is_over, result: puzzle.result ?? undefined };
    storeGame(key, { text, path, heading, seconds: 0, updated: Date.now(), ...progress }, () =>
      keyFor(name),
    );
  }
  return addressOf({ key, path });
}
