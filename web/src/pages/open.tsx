import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import type { Reading } from "../../wasm/quadrille";
import { allGenres } from "../engine/genres";
import { type ReportingJob, useJob } from "../engine/use-job";
import { importGame } from "../storage/games";
import { Busy } from "../ui/busy";
import { Button } from "../ui/buttons";
import { Page } from "../ui/page";
import { Failure, Remarks } from "../ui/remarks";

const MOST_PUZZLES = 500;
const MOST_MEBIBYTES = 64;

/** What the input may not say for itself. An empty text leaves it to the input. */
interface Hints {
  genre: string;
  stars: string;
}

function reading(files: File[], { genre, stars }: Hints): ReportingJob<Reading[]> {
  return async (engine) => {
    const readings: Reading[] = [];
    for (const file of files) {
      if (file.size > MOST_MEBIBYTES << 20) {
        throw new Error(`the file ${file.name} is longer than the limit of ${MOST_MEBIBYTES} MiB`);
      }
      const most = MOST_PUZZLES + 1 - readings.length;
      const options = { most, genre: genre || undefined, stars: stars ? Number(stars) : undefined };
      readings.push(
        ...(await engine.read(file.name, new Uint8Array(await file.arrayBuffer()), options)),
      );
    }
    return readings;
  };
}

// They outlast the page, so that the back button finds the list again.
const chosenFiles = signal<File[] | undefined>(undefined);
const chosenHints = signal<Hints>({ genre: "", stars: "" });

function setFiles(files: File[] | undefined): void {
  chosenFiles.value = files;
}

export function OpenPage(): JSX.Element {
  const [text, setText] = useState("");
  const [files, hints] = [chosenFiles.value, chosenHints.value];
  const job = useMemo(() => files && reading(files, hints), [files, hints]);
  const { result, error } = useJob(job);

  // One puzzle with nothing to say about it needs no list.
  useEffect(() => {
    const [only, ...others] = result ?? [];
    if (only?.puzzle && only.warnings.length === 0 && others.length === 0) {
      setFiles(undefined);
      location.hash = importGame(only.puzzle);
    }
  }, [result]);

  const openText = (event: Event): void => {
    event.preventDefault();
    // Only the site knows what its other addresses mean.
    const own = /^\S*(#\/(?:daily|new)\/\S+)$/.exec(text.trim())?.[1];
    if (own) location.hash = own;
    else setFiles([new File([text], "Pasted text")]);
  };
  const openDropped = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    setFiles([...event.dataTransfer.files]);
  };
  return (
    <div class="drop-zone" onDragOver={(event) => event.preventDefault()} onDrop={openDropped}>
      <Page title="Open a puzzle">
        <p class="lead">
          A link from puzz.link, Penpa+ or Tatham’s collection, a puzzle file, a spreadsheet, an
          email or a saved game. Paste it, or drop it here.
        </p>
        <form class="form card" onSubmit={openText}>
          <label class="field">
            Link or text
            <textarea
              required
              rows={4}
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <HintFields hints={hints} onChange={(chosen) => (chosenHints.value = chosen)} />
          <div class="buttons">
            <button class="primary">Open</button>
            <label class="button">
              Choose files…
              <input
                class="hidden"
                type="file"
                multiple
                onChange={({ currentTarget: input }) => {
                  if (input.files?.length) setFiles([...input.files]);
                  // So that the same file can be chosen again once it is corrected.
                  input.value = "";
                }}
              />
            </label>
          </div>
        </form>
        {error !== undefined && <Failure error={error} />}
        {job && !result && error === undefined && (
          <Busy text="Reading…" onCancel={() => setFiles(undefined)} />
        )}
        <div aria-live="polite">{result && <Readings readings={result} />}</div>
      </Page>
    </div>
  );
}

function HintFields({
  hints,
  onChange,
}: {
  hints: Hints;
  onChange: (hints: Hints) => void;
}): JSX.Element {
  return (
    <details open={Boolean(hints.genre || hints.stars)}>
      <summary>If it does not name its genre or its stars</summary>
      <div class="buttons">
        <label class="field">
          <span>
            Genre (<code>--genre</code>)
          </span>
          <select
            value={hints.genre}
            onChange={(event) => onChange({ ...hints, genre: event.currentTarget.value })}
          >
            <option value="">As it says</option>
            {allGenres().map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>
            Stars in a row (<code>--stars</code>)
          </span>
          <input
            type="number"
            min={1}
            value={hints.stars}
            onChange={(event) => onChange({ ...hints, stars: event.currentTarget.value })}
          />
        </label>
      </div>
    </details>
  );
}

function Readings({ readings }: { readings: Reading[] }): JSX.Element {
  return (
    <section>
      <h2 class="hidden">What was read</h2>
      {readings.length > MOST_PUZZLES && <p>Only the first {MOST_PUZZLES} puzzles are listed.</p>}
      <ul class="rows">
        {readings.slice(0, MOST_PUZZLES).map(({ place, puzzle, errors, warnings }, index) => (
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
            {puzzle && <Button label="Play" onClick={() => (location.hash = importGame(puzzle))} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
