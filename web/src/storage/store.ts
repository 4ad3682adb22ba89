// The browser's storage. What it refuses is kept in memory, and the player is told.

import { signal } from "@preact/signals";

const PREFIX = "quadrille:";

/** Why something could not be stored, for as long as that is so. */
export const storageFailure = signal<"full" | "blocked" | undefined>(undefined);
/** Goes up when something is removed, or when another tab stores something. */
export const storageChanges = signal(0);

interface Unsaved {
  text: string;
  /** What the storage held when it first refused. */
  before: string | null;
  /** Gives another key for the text, should another tab take this one meanwhile. */
  otherKey: (() => string) | undefined;
}

const unsaved = new Map<string, Unsaved>();

function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storageFailure.value = isFull ? "full" : "blocked";
    return undefined;
  }
}

function stored(key: string): string | null {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

function storeUnsaved(): void {
  if (unsaved.size === 0) return;
  for (const [key, entry] of unsaved) {
    if (entry.otherKey && ![entry.before, null].includes(stored(key))) {
      unsaved.set(entry.otherKey(), { ...entry, before: null });
      unsaved.delete(key);
      continue;
    }
    attempt((storage) => {
      storage.setItem(PREFIX + key, entry.text);
      unsaved.delete(key);
    });
  }
  if (unsaved.size === 0) storageFailure.value = undefined;
}

export function load(key: string): string | undefined {
  return unsaved.get(key)?.text ?? stored(key) ?? undefined;
}

/** With `otherKey`, the text is precious: it is moved, and never overwrites another tab's. */
export function store(key: string, text: string, otherKey?: () => string): void {
  const { before } = unsaved.get(key) ?? { before: stored(key) };
  unsaved.set(key, { text, before, otherKey });
  storeUnsaved();
}

export function remove(key: string): void {
  const wasLast = unsaved.delete(key) && unsaved.size === 0;
  if (wasLast) storageFailure.value = undefined;
  attempt((storage) => storage.removeItem(PREFIX + key));
  storeUnsaved();
  storageChanges.value++;
}

/** The keys that begin with `start`, without it. */
export function keysUnder(start: string): string[] {
  const inStorage = (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = [...new Set([...inStorage, ...unsaved.keys()])];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** The object under `key`, if there is one and it can be read. */
export function loadObject(key: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(load(key) ?? "");
    return typeof value === "object" && value !== null ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

// A page that was in the back-forward cache has missed the events of that time.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => {
    storeUnsaved();
    storageChanges.value++;
  });
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some((entry) => entry.otherKey)) event.preventDefault();
});
