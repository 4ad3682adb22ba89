// Every address is after the `#`, which a static host never sees.

import { signal } from "@preact/signals";

import type { Puzzle } from "quadrille/internal";

export interface Address {
  /** From the `#` to any `?`. */
  path: string;
  parts: string[];
  query: URLSearchParams;
}

/** What a player chooses of a new puzzle. */
export interface Choices {
  size?: string;
  level?: string;
}

export type Query = Record<string, string | boolean | undefined>;

const DAILY = "#/daily/";

function read(): Address {
  const [path = "", ...query] = location.hash.split("?");
  return { path, parts: path.split("/").slice(1), query: new URLSearchParams(query.join("?")) };
}

export const address = signal(read());

/** How far down each page was when it was left. */
const scrolls = new Map<string, number>();

history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  scrolls.set(address.value.path, scrollY);
  address.value = read();
});

/** Scrolls a page that was returned to as far as it was, and any other to its top. */
export function restoreScroll(): void {
  scrollTo(0, history.state === null ? 0 : (scrolls.get(address.peek().path) ?? 0));
  history.replaceState("seen", "");
}

/** The address of a puzzle, to play it or to share it. */
export function pathOf({ day, address }: Pick<Puzzle, "day" | "address">): string {
  return day ? to.daily(day) : address;
}

/** `path` with these keys. One that is true has no value, and one that is false is left out. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    typeof value === "string" ? `${key}=${encodeURIComponent(value)}` : value ? key : [],
  );
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}

export const to = {
  home: "#/",
  open: "#/open",
  games: "#/games",
  set: "#/set",
  openToEdit: "#/set/open",
  inbox: "#/verify",
  edit: (genre: string, query: { size?: string; draft?: string }): string =>
    withQuery(`#/edit/${genre}`, query),
  genre: (genre: string): string => `#/genre/${genre}`,
  daily: (date: string): string => DAILY + date,
  newPuzzle: (genre: string, query: Choices & { seed?: string; practice?: boolean }): string =>
    withQuery(`#/new/${genre}`, { ...query }),
};

/** The date, if `path` is that of a field of the day. */
export function dayOf(path: string): string | undefined {
  return path.startsWith(DAILY) ? path.slice(DAILY.length) : undefined;
}

/** In UTC, so that everyone has the same puzzles at one moment. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function absolute(path: string): string {
  return new URL(path, location.origin + location.pathname).href;
}
