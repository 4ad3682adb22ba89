import type { DraftFile } from "quadrille/internal";

import { to } from "../addresses";
import { Records, type Stored } from "./records";

export interface StoredDraft extends Stored {
  genre: string;
}

export const drafts = new Records<StoredDraft>("draft:", { genre: "string" });

/** With the time in it, since a draft has no clues that stay the same. */
export function newDraftKey(genre: string): string {
  return drafts.keyFor(`${genre}-${Date.now().toString(36)}`);
}

/** Stores a draft, unless the very same one is there, and gives its address. */
export function importDraft({ genre, heading, text }: DraftFile): string {
  const key = drafts.list().find((draft) => draft.text === text)?.key ?? newDraftKey(genre);
  if (!drafts.has(key)) {
    drafts.store(key, { genre, heading, text, updated: Date.now() }, () => newDraftKey(genre));
  }
  return to.edit(genre, { draft: key });
}
