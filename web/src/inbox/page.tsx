import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button } from "../ui/buttons";
import { DropZone, FileForm, NO_HINTS } from "../ui/file-form";
import { Page } from "../ui/page";
import { DiagnosisDialog } from "./diagnosis";
import { type Entry, MOST_PUZZLES } from "./entries";
import { inbox } from "./inbox";
import { ReportButton } from "./report";
import { Table } from "./table";

const hints = signal(NO_HINTS);

function add(files: File[]): void {
  inbox.add(files, hints.value);
  requestAnimationFrame(() => document.getElementById("results")?.scrollIntoView());
}

export function InboxPage(): JSX.Element {
  return (
    <DropZone onFiles={add}>
      <Page title="Verify puzzles">
        <p class="lead">
          Drop files here, or paste an email or a list of links. Each puzzle is checked for exactly
          one solution. Nothing leaves this browser.
        </p>
        <FileForm
          action="Verify"
          hints={hints.value}
          onHints={(chosen) => {
            hints.value = chosen;
            inbox.retry(chosen);
          }}
          onFiles={add}
          textNumber={inbox.inputs.value + 1}
        />
        <Results />
      </Page>
    </DropZone>
  );
}

function Results(): JSX.Element | null {
  const [opened, setOpened] = useState<Entry>();
  const [entries, isWorking] = [inbox.entries.value, inbox.isWorking.value];
  const done = entries.filter((entry) => !entry.next);
  const rows = entries.filter((entry) => entry.summary ?? entry.failure);
  if (entries.length === 0) return null;
  return (
    <section id="results" class="form" aria-label="Results">
      <div class="buttons">
        {done.length < entries.length ? (
          <>
            <progress aria-label="Verified" max={entries.length} value={done.length} />
            <span class="detail">
              {done.length} of {entries.length}
            </span>
            <Button
              label={isWorking ? "Stop" : "Go on"}
              onClick={() => inbox[isWorking ? "stop" : "start"]()}
            />
          </>
        ) : (
          <ReportButton entries={entries} />
        )}
        <Button label="Clear" onClick={() => inbox.clear()} />
      </div>
      <p class="hidden" role="status">
        {isWorking ? "Verifying…" : `${done.length} verified.`}
      </p>
      {inbox.isFull.value && <p role="alert">Only the first {MOST_PUZZLES} puzzles are taken.</p>}
      {rows.length > 0 && <Table entries={rows} onOpen={setOpened} />}
      {opened && <DiagnosisDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
