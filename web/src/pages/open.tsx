import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Reading } from "quadrille/internal";

import { type ReportingJob, useJob } from "../engine/use-job";
import { importDraft } from "../storage/drafts";
import { importGame } from "../storage/games";
import { Busy } from "../ui/busy";
import { Button } from "../ui/buttons";
import { DropZone, FileForm, type Hints, NO_HINTS, contentsOf } from "../ui/file-form";
import { Page } from "../ui/page";
import { Failure, Remarks } from "../ui/remarks";

const MOST_PUZZLES = 500;

function reading(files: File[], hints: Hints): ReportingJob<Reading[]> {
  return async (engine) => {
    const readings: Reading[] = [];
    for (const file of files) {
      const most = MOST_PUZZLES + 1 - readings.length;
      readings.push(...(await engine.read(...(await contentsOf(file, hints)), most)));
    }
    return readings;
  };
}

// They outlast the page, so that the back button finds the list again.
const chosenFiles = { play: signal<File[] | undefined>(), edit: signal<File[] | undefined>() };
const chosenHints = signal(NO_HINTS);

/** Only the site knows what its other addresses mean. */
function followOwnAddress(text: string): boolean {
  const own = /^\S*(#\/(?:daily|new)\/\S+)$/.exec(text.trim())?.[1];
  if (own) location.hash = own;
  return Boolean(own);
}

export function OpenPage({ purpose }: { purpose: "play" | "edit" }): JSX.Element {
  const chosen = chosenFiles[purpose];
  const [files, hints] = [chosen.value, chosenHints.value];
  const job = useMemo(() => files && reading(files, hints), [files, hints]);
  const { result, error } = useJob(job);
  const setFiles = (given: File[] | undefined): void => void (chosen.value = given);

  // One puzzle with nothing to say about it needs no list.
  useEffect(() => {
    const [only, ...others] = result ?? [];
    if (!only || only.warnings.length + others.length > 0) return;
    const next =
      purpose === "play"
        ? only.puzzle && importGame(only.puzzle)
        : only.draft && importDraft(only.draft);
    if (!next) return;
    chosen.value = undefined;
    location.hash = next;
  }, [result, purpose, chosen]);

  return (
    <DropZone onFiles={setFiles}>
      <Page title={purpose === "play" ? "Open a puzzle" : "Edit a puzzle"}>
        <p class="lead">
          A link from puzz.link, Penpa+ or Tatham’s collection, a puzzle file, a spreadsheet, an
          email or a {purpose === "play" ? "saved game" : "draft"}. Paste it, or drop it here.
        </p>
        <FileForm
          action="Open"
          hints={hints}
          onHints={(given) => (chosenHints.value = given)}
          onFiles={setFiles}
          takesText={purpose === "play" ? followOwnAddress : undefined}
        />
        {error !== undefined && <Failure error={error} />}
        {job && !result && error === undefined && (
          <Busy text="Reading…" onCancel={() => setFiles(undefined)} />
        )}
        <div aria-live="polite">{result && <Readings readings={result} />}</div>
      </Page>
    </DropZone>
  );
}

/** The ways on from a puzzle that was read. */
export function ReadingButtons({ puzzle, draft }: Reading): JSX.Element {
  return (
    <>
      {puzzle && <Button label="Play" onClick={() => (location.hash = importGame(puzzle))} />}
      {draft && <Button label="Edit" onClick={() => (location.hash = importDraft(draft))} />}
    </>
  );
}

function Readings({ readings }: { readings: Reading[] }): JSX.Element {
  return (
    <section>
      <h2 class="hidden">What was read</h2>
      {readings.length > MOST_PUZZLES && <p>Only the first {MOST_PUZZLES} puzzles are listed.</p>}
      <ul class="rows">
        {readings.slice(0, MOST_PUZZLES).map((reading, index) => {
          const { place, puzzle, errors, warnings } = reading;
          return (
            <li key={index}>
              <div>
                <strong>{puzzle?.heading ?? place}</strong>
                {puzzle && (
                  <span class="detail">
                    {[`${puzzle.size.cols}×${puzzle.size.rows}`, puzzle.author, place]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                )}
                <Remarks kind="Error" remarks={errors} />
                <Remarks kind="Warning" remarks={warnings} />
              </div>
              <ReadingButtons {...reading} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
