import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "quadrille/internal";

import { Button } from "../ui/buttons";
import { counted } from "../ui/words";
import { type Entry, findRepeats, placeOf } from "./entries";

/** More at once would make the page slow to answer. */
const PAGE_ROWS = 100;
/** In the order of the table. */
const OUTCOMES: Outcome[] = ["invalid", "failed", "interrupted", "passed"];
const COLUMNS = ["Puzzle", "Verdict", "Genre", "Size", "Author", "Level", "Duplicates"];

function outcomeOf({ summary }: Entry): Outcome {
  return summary?.outcome ?? "invalid";
}

function verdictOf({ summary }: Entry): string {
  return summary?.verdict ?? "cannot be read";
}

export function VerdictTag({ entry }: { entry: Entry }): JSX.Element {
  return <span class={`verdict ${outcomeOf(entry)}`}>{verdictOf(entry)}</span>;
}

function tally(names: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

interface TableProps {
  /** Those that have a verdict. */
  entries: Entry[];
  onOpen: (entry: Entry) => void;
}

export function Table({ entries, onOpen }: TableProps): JSX.Element {
  const [shown, setShown] = useState(PAGE_ROWS);
  const repeats = findRepeats(entries);
  const copies = tally([...repeats.keys()].map((it) => it.summary?.fingerprint ?? ""));
  const rank = (entry: Entry): number => {
    const isClean = !entry.summary?.warnings && !repeats.has(entry);
    return 2 * OUTCOMES.indexOf(outcomeOf(entry)) + Number(isClean);
  };
  const duplicates = (entry: Entry): string | undefined => {
    const [first, count] = [repeats.get(entry), copies.get(entry.summary?.fingerprint ?? "none")];
    if (first) return `Same as ${placeOf(first)}`;
    return count ? `Comes ${counted(count, "more time")}` : undefined;
  };
  const sorted = entries.toSorted((a, b) => rank(a) - rank(b));
  const counts = [...tally(sorted.map(verdictOf))].map(
    ([verdict, count]) => `${verdict}: ${count}`,
  );
  return (
    <>
      <p id="tally">
        <strong>{counted(entries.length, "puzzle")}</strong>
        {[...counts, ...(repeats.size > 0 ? [`duplicates: ${repeats.size}`] : [])].map(
          (it) => ` · ${it}`,
        )}
      </p>
      <table class="inbox">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((entry, index) => {
            const { title, genre, size, author, level, warnings } = entry.summary ?? {};
            return (
              <tr key={index}>
                <th scope="row">
                  <Button
                    class="link"
                    label={title ?? placeOf(entry)}
                    onClick={() => onOpen(entry)}
                  />
                  {title && <span class="detail">{placeOf(entry)}</span>}
                </th>
                <td>
                  <VerdictTag entry={entry} />
                  {warnings ? <span class="detail">{counted(warnings, "warning")}</span> : null}
                </td>
                {[genre, size, author, level, duplicates(entry)].map((text, column) => (
                  <td key={column}>{text}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown < entries.length && (
        <Button
          label={`Show more (${entries.length - shown} left)`}
          onClick={() => setShown(shown * 2)}
        />
      )}
    </>
  );
}
