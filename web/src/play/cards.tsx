import { CircleCheck, Footprints, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { GameView } from "quadrille";
import type { ShownHint } from "quadrille/internal";
import { absolute, address, pathOf, to, withQuery } from "../addresses";
import { copyOf } from "../storage/records";
import { settings } from "../storage/settings";
import { Busy } from "../ui/busy";
import { Button } from "../ui/buttons";
import { Notice } from "../ui/notice";
import { Legend } from "../ui/rules";
import { ShareDialog } from "../ui/share";
import type { Play } from "./play";
import { formatTime } from "./timer";

/** Leads to the walk through the solution, from which the way back is to this game. */
export function StepsLink({ play, isQuiet }: { play: Play; isQuiet?: boolean }): JSX.Element {
  const href = withQuery(address.peek().path, { game: copyOf(play.slot.key), steps: true });
  return (
    <a class={isQuiet ? "button quiet" : "button"} href={href}>
      <Footprints size={20} aria-hidden="true" />
      Walk through the solution
    </a>
  );
}

/** What waits for the player: a question, a hint or the end of the game. */
export function Cards({ play }: { play: Play }): JSX.Element {
  const view = play.beside.value;
  const cancel = (): void => play.send("cancel");
  const cards = useRef<HTMLDivElement>(null);
  const waiting = view.question ?? view.hint?.text;
  useLayoutEffect(() => {
    if (waiting) cards.current?.scrollIntoView({ block: "nearest" });
  }, [waiting]);
  return (
    <div ref={cards} class="cards" aria-live="polite">
      <Notice text={play.notice} />
      {view.question && (
        <section class="card question" aria-label="Question">
          <p>{view.question}</p>
          <div class="buttons">
            <Button class="primary" label="Confirm" onClick={() => play.send("confirm")} />
            <Button label="Cancel" onClick={cancel} />
          </div>
        </section>
      )}
      {view.is_thinking && <Busy text="Looking for a hint…" onCancel={cancel} />}
      {view.hint && !play.isPaused.value && (
        <Hint
          play={play}
          hint={view.hint}
          hasLegend={view.svg.includes("--board-conclusion") && view.scoring === "none"}
        />
      )}
      {view.ending && <Ending play={play} view={view} />}
      {view.ending && play.isThinking.value && <Busy text="Reviewing the game…" />}
    </div>
  );
}

function Hint({
  play,
  hint,
  hasLegend,
}: {
  play: Play;
  hint: ShownHint;
  hasLegend: boolean;
}): JSX.Element {
  return (
    <section class="card hint" aria-label="Hint">
      <p>{hint.text}</p>
      {hasLegend && <Legend />}
      <div class="buttons">
        {hint.next && (
          <Button class="primary" label={hint.next} onClick={() => play.send("graded-hint")} />
        )}
        <Button label="Close" onClick={() => play.send("cancel")} />
      </div>
    </section>
  );
}

function Ending({ play, view }: { play: Play; view: GameView }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const { genre, heading } = play.puzzle;
  const isPractice = view.scoring === "practice";
  const { seconds } = play.timer;
  const time = settings.value.showsTimer && seconds >= 1 ? formatTime(seconds) : undefined;
  const result = view.result ?? (view.is_solved && (time ? `Solved in ${time}` : "Solved"));
  const shared = [heading, result, absolute(pathOf(play.puzzle))];
  const another = to.newPuzzle(genre, { ...settings.value.choices[genre], practice: isPractice });
  return (
    <section class={view.is_solved ? "card ending solved" : "card ending"} aria-label="The end">
      {view.is_solved && <CircleCheck size={44} aria-hidden="true" />}
      <h2>{view.ending}</h2>
      {time && <p class="detail">Your time is {time}.</p>}
      <div class="buttons">
        <a class="button primary" href={another}>
          Another puzzle
        </a>
        <Button icon={Share2} label="Share" onClick={() => setSharing(true)} />
      </div>
      <StepsLink play={play} isQuiet />
      {view.can_undo && (
        <Button class="quiet" label="Undo the last move" onClick={() => play.send("undo")} />
      )}
      {isSharing && (
        <ShareDialog
          title="Share your result"
          text={shared.filter(Boolean).join("\n")}
          onClose={() => setSharing(false)}
        />
      )}
    </section>
  );
}
