import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ReportSection, failedSection, outline } from "quadrille/internal";

import { Busy } from "../ui/busy";
import { Button } from "../ui/buttons";
import { download } from "../ui/download";
import { describeError } from "../ui/remarks";
import { type Entry, findRepeats, forEachEntry, placeOf } from "./entries";

/** The page that `quadrille verify --report` writes, in parts. */
async function writeReport(
  entries: Entry[],
  signal: AbortSignal,
  tell: (done: number) => void,
): Promise<string[]> {
  const sections: ReportSection[] = [];
  const repeats = findRepeats(entries);
  await forEachEntry(
    entries,
    signal,
    async (engine, entry) => {
      const first = repeats.get(entry);
      tell(sections.push(await engine.section(entry.index, first && placeOf(first))));
    },
    (entry, error) => tell(sections.push(failedSection(placeOf(entry), describeError(error)))),
  );
  const parts = outline(sections.map(({ heading }) => heading));
  return parts.map((part) => (typeof part === "string" ? part : (sections[part]?.html ?? "")));
}

export function ReportButton({ entries }: { entries: Entry[] }): JSX.Element {
  const [isWriting, setWriting] = useState(false);
  const [done, setDone] = useState(0);
  useEffect(() => {
    if (!isWriting) return;
    const writing = new AbortController();
    setDone(0);
    writeReport(entries, writing.signal, setDone).then(
      (parts) => {
        download("report", "html", new Blob(parts));
        setWriting(false);
      },
      // It was cancelled.
      () => undefined,
    );
    return () => writing.abort();
  }, [isWriting, entries]);
  if (!isWriting) {
    return <Button icon={Download} label="Download the report" onClick={() => setWriting(true)} />;
  }
  const progress = `${done} of ${entries.length}`;
  return <Busy text="Writing the report…" progress={progress} onCancel={() => setWriting(false)} />;
}
