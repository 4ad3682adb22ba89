// The browser's storage. What it refuses is kept in memory, and the player is told.

import { signal } from "@preact/signals";

const PREFIX = "quadrille:";

/** Why something could not be stored, for as long as that is so. */
export const storageFailure = signal<"full" | "blocked" | undefined>(undefined);
/** Goes up when something is removed, or when another tab stores something. */
export const storageChanges = signal(0);

const unsaved = new Map<string, string>();

function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storageFailure.value = isFull ? "full" : "blocked";
    return undefined;
  }
}

function storeUnsaved(): void {
  for (const [key, text] of unsaved) {
    attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  if (unsaved.size === 0) storageFailure.value = undefined;
}

export function load(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function store(key: string, text: string): void {
  unsaved.set(key, text);
  storeUnsaved();
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => {
    storage.removeItem(PREFIX + key);
    storeUnsaved();
  });
  storageChanges.value++;
}

/** The keys that begin with `start`, without it. */
export function keysUnder(start: string): string[] {
  const stored = (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = [...new Set([...stored, ...unsaved.keys()])];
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
  addEventListener(event, () => storageChanges.value++);
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some((key) => key.startsWith("game:"))) event.preventDefault();
});
