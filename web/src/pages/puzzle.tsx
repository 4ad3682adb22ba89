import type { JSX } from "preact";
import { useCallback } from "preact/hooks";

import type { Reading } from "../../wasm/quadrille";
import { type Address, absolute, dayOf, withQuery } from "../addresses";
import { type ReportingJob, useJob } from "../engine/use-job";
import { PlayPage } from "../play/page";
import { WalkthroughPage } from "../play/walkthrough";
import { keyOf, loadGame } from "../storage/games";
import { Busy } from "../ui/busy";
import { FailurePage } from "../ui/page";
import { Failure, Remarks } from "../ui/remarks";

const FAILED = "This puzzle cannot be opened";

type Found = Omit<Reading, "place">;

/** Opens the puzzle of an address, to play it or to walk through it. */
export function PuzzlePage({ here: { path, query } }: { here: Address }): JSX.Element {
  const job = useCallback<ReportingJob<Found | undefined>>(
    async (engine, report) => {
      const date = dayOf(path);
      if (date === undefined) {
        return (
          await engine.read("link", new TextEncoder().encode(absolute(path)), { most: 1 })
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
    const game = loadGame(keyOf(puzzle.name, copy))?.text ?? puzzle.text;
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
    />
  );
}
