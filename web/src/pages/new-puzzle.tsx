import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";

import type { Puzzle } from "quadrille/internal";
import { to, withQuery } from "../addresses";
import { findGenre } from "../engine/genres";
import { type ReportingJob, useJob } from "../engine/use-job";
import { Busy } from "../ui/busy";
import { FailurePage } from "../ui/page";
import { Failure } from "../ui/remarks";

const SEEDS = 1_000_000_000;

/** Makes a puzzle, and gives way to its address, which stays right when the generator changes. */
export function NewPuzzlePage({
  genre,
  query,
}: {
  genre: string;
  query: URLSearchParams;
}): JSX.Element {
  const job = useCallback<ReportingJob<Puzzle>>(
    (engine, report) => {
      const seed = query.get("seed") ?? String(Math.floor(Math.random() * SEEDS));
      const [size, level] = [query.get("size") ?? undefined, query.get("level") ?? undefined];
      return engine.generate({ genre, seed, size, level }, report);
    },
    [genre, query],
  );
  const { result, error, progress } = useJob(job);
  useEffect(() => {
    if (result) location.replace(withQuery(result.address, { practice: query.has("practice") }));
  }, [result, query]);

  const back = findGenre(genre) ? to.genre(genre) : to.home;
  if (error !== undefined)
    return (
      <FailurePage title="No puzzle was made" back={back}>
        <Failure error={error} />
      </FailurePage>
    );
  return (
    <main class="splash">
      <h1 class="hidden">A new puzzle</h1>
      <Busy text="Making a puzzle…" progress={progress} onCancel={() => location.replace(back)} />
    </main>
  );
}
