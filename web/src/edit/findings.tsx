import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { Findings } from "quadrille/internal";

import { Button, IconButton } from "../ui/buttons";
import { Prose, Remarks } from "../ui/remarks";
import { Legend } from "../ui/rules";
import { counted } from "../ui/words";
import type { Editing } from "./editing";

/** The line under the board. */
export function Verdict({ editing }: { editing: Editing }): JSX.Element {
  const findings = editing.findings.value;
  const { message } = editing.screen.value.view;
  const refusal = message && "refusal" in message ? message.refusal : undefined;
  return (
    <p role="status">
      {refusal ? (
        <span class="status refusal">
          <Prose text={refusal} />
        </span>
      ) : (
        <span class={`verdict ${findings?.standing ?? "waiting"}`}>
          {findings?.headline ?? "Checking…"}
        </span>
      )}
    </p>
  );
}

/** All else that is known of the draft. */
export function FindingsCard({ editing }: { editing: Editing }): JSX.Element {
  const findings = editing.findings.value;
  const { message, toolbox } = editing.screen.value.view;
  const info = message && "info" in message ? message.info : undefined;
  return (
    <section class="card findings" aria-label="Findings">
      <Remarks
        kind="Warning"
        remarks={findings?.warnings.map((text) => ({ text, excerpt: null })) ?? []}
      />
      {findings?.level && <Path editing={editing} findings={findings} />}
      {[info, ...(findings?.sentences ?? []), toolbox.legend].map(
        (text, index) =>
          text && (
            <p key={index}>
              <Prose text={text} />
            </p>
          ),
      )}
      {findings?.changes.map(({ text, clues }) => (
        <div key={text} class="change">
          <p>
            <Prose text={text} />
          </p>
          <Button
            label="Apply"
            aria-label={`Apply: ${text}`}
            onClick={() => editing.send({ replace: clues })}
          />
        </div>
      ))}
      {findings?.progress !== "done" && <p class="detail waiting">Working out more…</p>}
    </section>
  );
}

function Path({ editing, findings }: { editing: Editing; findings: Findings }): JSX.Element {
  const { level, hardest, path } = findings;
  const step = editing.screen.value.view.step ?? undefined;
  /** From 1. Before the first and after the last, the solution shows. */
  const number = step === undefined ? 0 : step + 1;
  const go = (wanted: number): void =>
    editing.send({ "show-step": wanted >= 1 && wanted <= path.length ? wanted - 1 : null });
  return (
    <>
      <h2>{level}</h2>
      {hardest && (
        <p>
          Hardest technique:{" "}
          <Button
            class="link"
            label={hardest[0]}
            title="Show its first step"
            onClick={() => go(hardest[1] + 1)}
          />
        </p>
      )}
      {path.length > 0 && (
        <div class="path" role="group" aria-label="Solving path">
          <span class="detail">
            {number > 0
              ? `Step ${number} of ${path.length}`
              : `Solving path: ${counted(path.length, "step")}`}
          </span>
          <IconButton
            icon={ChevronLeft}
            label="Step back"
            disabled={number === 0}
            onClick={() => go(number - 1)}
          />
          <input
            type="range"
            aria-label="Step"
            min={0}
            max={path.length}
            value={number}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <IconButton icon={ChevronRight} label="Next step" onClick={() => go(number + 1)} />
        </div>
      )}
      {step !== undefined && (
        <>
          <p aria-live="polite">{path[step]?.text}</p>
          <Legend />
        </>
      )}
    </>
  );
}
