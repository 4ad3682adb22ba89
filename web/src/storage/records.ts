// Games and drafts are stored alike. docs/browser.md gives the format, which every later release
// must read.

import { useEffect, useState } from "preact/hooks";

import { keysUnder, load, loadObject, remove, storageChanges, store } from "./store";

const FORMAT = 1;

export interface Stored {
  /** Its file, as the command line reads it. */
  text: string;
  heading: string;
  /** When it was last changed, in milliseconds since 1970. */
  updated: number;
}

export type Listed<T> = T & { key: string };

/** The first under a name is stored under that name, and any other under `name~2` and so on. */
export function keyOf(name: string, copy: string | null): string {
  return copy ? `${name}~${copy}` : name;
}

export function copyOf(key: string): string | undefined {
  return key.split("~")[1];
}

/** All that is stored of one kind. */
export class Records<T extends Stored> {
  /** `types` has the further keys that a record must have. */
  constructor(
    private readonly prefix: string,
    private readonly types: Record<string, "string" | "number">,
  ) {}

  /** `undefined` if there is none, or if it is damaged or of a newer format. */
  load(key: string): T | undefined {
    const found = loadObject(this.prefix + key);
    const types = { text: "string", heading: "string", updated: "number", ...this.types };
    const isWhole =
      found?.format === FORMAT &&
      Object.entries(types).every(([name, type]) => typeof found[name] === type);
    return isWhole ? (found as unknown as T) : undefined;
  }

  has(key: string): boolean {
    return load(this.prefix + key) !== undefined;
  }

  /** `otherKey` is asked if the storage is full, and another tab takes `key` before there is room. */
  store(key: string, record: T, otherKey: () => string): void {
    const text = JSON.stringify({ ...record, format: FORMAT });
    store(this.prefix + key, text, () => this.prefix + otherKey());
  }

  remove(key: string): void {
    remove(this.prefix + key);
  }

  /** The latest first. */
  list(): Listed<T>[] {
    const records = keysUnder(this.prefix).flatMap((key) => {
      const record = this.load(key);
      return record ? { ...record, key } : [];
    });
    return records.sort((a, b) => b.updated - a.updated);
  }

  /** The first key for this name that is free, or that holds `text` already. */
  keyFor(name: string, text?: string): string {
    for (let copy = 1; ; copy++) {
      const key = keyOf(name, copy > 1 ? String(copy) : null);
      if (!this.has(key) || (text !== undefined && this.load(key)?.text === text)) return key;
    }
  }
}

/** As they are when the page opens, and after each change in another tab. */
export function useRecords<T extends Stored>(records: Records<T>): Listed<T>[] {
  const [list, setList] = useState(() => records.list());
  useEffect(() => storageChanges.subscribe(() => setList(records.list())), [records]);
  return list;
}
