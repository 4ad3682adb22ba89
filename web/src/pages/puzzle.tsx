import type { JSX } from "preact";
import { useCallback } from "preact/hooks";

import type { Reading } from "quadrille/internal";
import { type Address, absolute, dayOf, withQuery } from "../addresses";
import { type ReportingJob, useJob } from "../engine/use-job";
import { PlayPage } from "../play/page";
import { WalkthroughPage } from "../play/walkthrough";
import { games } from "../storage/games";
import { keyOf } from "../storage/records";
import { Busy } from "../ui/busy";
import { FailurePage } from "../ui/page";
import { Failure, Remarks } from "../ui/remarks";

const FAILED = "This puzzle cannot be opened";

type Found = Omit<Reading, "place" | "draft">;

/** Opens the puzzle of an address, to play it or to walk through it. */
export function PuzzlePage({ here: { path, query } }: { here: Address }): JSX.Element {
  const job = useCallback<ReportingJob<Found | undefined>>(
    async (engine, report) => {
      const date = dayOf(path);
      if (date === undefined) {
        return (
          await engine.read(new TextEncoder().encode(absolute(path)), { name: "link" }, 1)
        )[0];
      }
      return { puzzle: await engine.generate({ date }, report), errors: [], warnings: [] };
    },
    [path],
  );
  const { result, error } = useJob(job);
  if (error !== undefined)
    return (
      <FailurePage title={FAILED}>
        <Failure error={error} />
      </FailurePage>
    );
  if (!result) {
    return (
      <main class="splash">
        <Busy text="Opening the puzzle…" />
      </main>
    );
  }
  const { puzzle, errors } = result;
  if (!puzzle) {
    return (
      <FailurePage title={FAILED}>
        <Remarks kind="Error" remarks={errors} />
      </FailurePage>
    );
  }
  const copy = query.get("game");
  if (query.has("steps")) {
    const game = games.load(keyOf(puzzle.name, copy))?.text ?? puzzle.text;
    return (
      <WalkthroughPage
        puzzle={puzzle}
        game={game}
        back={withQuery(path, { game: copy ?? undefined })}
      />
    );
  }
  return (
    <PlayPage
      key={query.toString()}
      puzzle={puzzle}
      copy={copy}
      isPractice={query.has("practice")}
      draft={query.get("draft")}
    />
  );
}
