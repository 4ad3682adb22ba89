import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Listed, Records, Stored } from "../storage/records";
import { IconButton } from "./buttons";
import { Confirm } from "./dialog";
import { download } from "./download";

interface StoredListProps<T extends Stored> {
  title: string;
  /** What one of them is called. */
  noun: string;
  records: Records<T>;
  items: Listed<T>[];
  describe: (item: Listed<T>) => { name: string; detail: string; href: string };
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** Games or drafts, each to open, export or delete. */
export function StoredList<T extends Stored>(props: StoredListProps<T>): JSX.Element | null {
  const { title, noun, records, items, describe } = props;
  const [toDelete, setToDelete] = useState<Listed<T>>();
  if (items.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="rows">
        {items.map((item) => {
          const { name, detail, href } = describe(item);
          return (
            <li key={item.key}>
              <a href={href}>
                <strong>{name}</strong>
                <span class="detail">{detail}</span>
              </a>
              <IconButton
                icon={Download}
                label={`Export ${name}`}
                onClick={() => download(item.key, "toml", item.text)}
              />
              <IconButton
                icon={Trash2}
                label={`Delete ${name}`}
                onClick={() => setToDelete(item)}
              />
            </li>
          );
        })}
      </ul>
      {toDelete && (
        <Confirm
          title={`Delete this ${noun}?`}
          action="Delete"
          onConfirm={() => records.remove(toDelete.key)}
          onClose={() => setToDelete(undefined)}
        >
          {describe(toDelete).name} will be gone from this browser for good.
        </Confirm>
      )}
    </section>
  );
}
