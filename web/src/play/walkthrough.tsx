import { useSignal } from "@preact/signals";
import type { Remote } from "comlink";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";

import type { Illustration, Puzzle } from "quadrille/internal";
import { Board } from "../board/board";
import { isForControl } from "../board/keys";
import { BoardLayout } from "../board/layout";
import { Viewport } from "../board/viewport";
import { type ReportingJob, useJob } from "../engine/use-job";
import type { Engine } from "../engine/worker";
import { Busy } from "../ui/busy";
import { Button } from "../ui/buttons";
import { BoardHeader } from "../ui/page";
import { Failure } from "../ui/remarks";
import { Legend } from "../ui/rules";
import { useKeys } from "../ui/use-keys";
import { describePuzzle } from "./names";

const STEP_KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Explanation {
  length: number;
  /** The worker that holds it. */
  engine: Remote<Engine>;
}

interface WalkthroughProps {
  puzzle: Puzzle;
  /** The saved game, which says whether the solution may be shown. */
  game: string;
  back: string;
}

/** The whole solution from the blank puzzle. It leaves the player's game alone. */
export function WalkthroughPage({ puzzle, game, back }: WalkthroughProps): JSX.Element {
  const [explanation, setExplanation] = useState<Explanation>();
  const job = useCallback<ReportingJob<never>>(
    async (engine) => {
      setExplanation({ length: await engine.explain(game), engine });
      // The worker is needed until the page is left.
      return new Promise(() => undefined);
    },
    [game],
  );
  const { error } = useJob(job);
  return (
    <div class="play">
      <BoardHeader {...describePuzzle(puzzle)} back={{ href: back, label: "Back to your game" }}>
        <span class="tag">solution</span>
      </BoardHeader>
      {explanation ? (
        <Steps puzzle={puzzle} {...explanation} />
      ) : (
        <main class="splash">
          {error === undefined ? (
            <Busy text="Solving step by step…" onCancel={() => location.replace(back)} />
          ) : (
            <Failure error={error} />
          )}
        </main>
      )}
    </div>
  );
}

function Steps({ puzzle, length, engine }: Explanation & { puzzle: Puzzle }): JSX.Element {
  const [viewport] = useState(() => new Viewport());
  const [wanted, setWanted] = useState(0);
  const [shown, setShown] = useState<Illustration & { step: number }>();
  const picture = useSignal("");
  // One is asked for at a time, so that a dragged slider leaves no queue behind it.
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (isAsking || shown?.step === wanted) return;
    setAsking(true);
    void engine.explained(wanted).then((it) => {
      picture.value = it?.svg ?? "";
      setShown(it && { ...it, step: wanted });
      setAsking(false);
    });
  }, [engine, wanted, shown, isAsking, picture]);

  const go = useCallback(
    (by: number) => setWanted((step) => Math.max(0, Math.min(length, step + by))),
    [length],
  );
  useKeys(
    useCallback(
      (event) => {
        const by = isForControl(event) ? undefined : STEP_KEYS[event.key];
        if (by) go(by);
        return Boolean(by);
      },
      [go],
    ),
  );
  const board = shown && (
    <Board picture={picture} label={`The board after step ${shown.step}`} viewport={viewport} />
  );
  return (
    <BoardLayout size={puzzle.size} viewport={viewport} board={board} caption={<Legend />}>
      <div class="buttons even">
        <Button icon={ChevronLeft} label="Back" disabled={wanted === 0} onClick={() => go(-1)} />
        <Button
          class="primary"
          icon={ChevronRight}
          label="Next"
          disabled={wanted === length}
          onClick={() => go(1)}
        />
      </div>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={wanted}
        onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
      />
      <section class="card step" aria-live="polite" aria-atomic="true">
        <h2>{shown?.step ? `Step ${shown.step} of ${length}` : "The start"}</h2>
        <p>{shown?.text}</p>
      </section>
    </BoardLayout>
  );
}
