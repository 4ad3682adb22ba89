import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Diagnosis } from "quadrille/internal";

import { type ReportingJob, useJob } from "../engine/use-job";
import { ReadingButtons } from "../pages/open";
import { Busy } from "../ui/busy";
import { Dialog } from "../ui/dialog";
import { Figures } from "../ui/picture";
import { Failure, Prose, Remarks } from "../ui/remarks";
import { type Entry, hold, placeOf } from "./entries";
import { VerdictTag } from "./table";

export function DiagnosisDialog({
  entry,
  onClose,
}: {
  entry: Entry;
  onClose: () => void;
}): JSX.Element {
  const job = useCallback<ReportingJob<Diagnosis>>(
    async (engine) => {
      await hold(engine, entry.input);
      return engine.diagnosis(entry.index);
    },
    [entry],
  );
  const { result, error } = useJob(job);
  return (
    <Dialog title={entry.summary?.title ?? placeOf(entry)} onClose={onClose}>
      <div class="buttons diagnosis">
        <VerdictTag entry={entry} />
        {result && <ReadingButtons {...result.reading} />}
      </div>
      {error !== undefined && <Failure error={error} />}
      {!result && error === undefined && <Busy text="Finding out why…" />}
      {result && (
        <div class="form">
          <Remarks kind="Error" remarks={result.reading.errors} />
          <Remarks kind="Warning" remarks={result.reading.warnings} />
          {result.sentences.map((text, index) => (
            <p key={index}>
              <Prose text={text} />
            </p>
          ))}
          <Figures figures={result.figures} />
          {result.legend.map((meaning) => (
            <p key={meaning} class="detail">
              Marked: {meaning}.
            </p>
          ))}
        </div>
      )}
    </Dialog>
  );
}
