import { WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Completion, type Difficulty, levels } from "quadrille/internal";

import { type ReportingJob, useJob } from "../engine/use-job";
import { Busy } from "../ui/busy";
import { Button, Select } from "../ui/buttons";
import { Failure, Prose } from "../ui/remarks";
import type { Editing } from "./editing";

interface Request {
  /** The draft that it is for. An edit cancels it. */
  task: string;
  job: ReportingJob<Completion>;
}

export function Completing({ editing }: { editing: Editing }): JSX.Element {
  const { toolbox } = editing.screen.value.view;
  const task = editing.editor.task();
  const [level, setLevel] = useState("");
  const [exact, setExact] = useState(false);
  const [request, setRequest] = useState<Request>();
  const [done, setDone] = useState<{ task: string; text: string }>();
  const job = request?.task === task ? request.job : undefined;
  const { result, error } = useJob(job);

  useEffect(() => {
    // Or an undo would start it again.
    if (!job || result) setRequest(undefined);
    if (!result) return;
    editing.send({ replace: result.clues });
    setDone({ task: editing.editor.task(), text: result.text });
  }, [editing, job, result]);

  const start = (): void => {
    const seed = Math.floor(Math.random() * 1e9);
    const difficulty = (level || undefined) as Difficulty | undefined;
    const options = { seed, exact, difficulty, symmetry: editing.editor.symmetry() };
    setDone(undefined);
    setRequest({ task, job: (engine) => engine.completeDraft(task, options) });
  };
  return (
    <section class="card" aria-label="Completing">
      {job && error === undefined ? (
        <Busy text="Looking for clues…" onCancel={() => setRequest(undefined)} />
      ) : (
        <Button icon={WandSparkles} label="Complete this draft" onClick={start} />
      )}
      {error !== undefined && <Failure error={error} />}
      {done?.task === task && (
        <p role="status">
          <Prose text={done.text} />
        </p>
      )}
      {toolbox.has_levels && (
        <details>
          <summary>How to complete it</summary>
          <div class="form">
            <Select
              label="Level"
              options={[["", "any"], ...levels().map((it) => [it, it] as const)]}
              value={level}
              onChange={setLevel}
            />
            <label>
              <input type="checkbox" checked={exact} onChange={() => setExact(!exact)} /> Clues only
              where the draft has them (<code>--exact</code>)
            </label>
          </div>
        </details>
      )}
    </section>
  );
}
