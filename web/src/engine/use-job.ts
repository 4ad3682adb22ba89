import { proxy } from "comlink";
import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";

import type { Engine } from "./worker";
import { inWorker } from "./workers";

/** A job that may report how it is going. */
export type ReportingJob<T> = (
  engine: Remote<Engine>,
  report: (progress: string) => void,
) => Promise<T>;

/** With neither a result nor an error, the job is still running. */
export interface JobState<T> {
  result?: T;
  error?: unknown;
  progress?: string;
}

/** Runs `job` in a worker, and cancels it when it is replaced or no longer shown. */
export function useJob<T>(job: ReportingJob<T> | undefined): JobState<T> {
  const [latest, setLatest] = useState<JobState<T> & { job?: ReportingJob<T> }>({});
  useEffect(() => {
    if (!job) return;
    const running = new AbortController();
    const show = (state: JobState<T>): void => {
      if (!running.signal.aborted) setLatest({ ...state, job });
    };
    // Progress comes by another channel than the result, and so may come after it.
    const finish = (state: JobState<T>): void => {
      show(state);
      running.abort();
    };
    const report = proxy((progress: string) => show({ progress }));
    inWorker(running.signal, (engine) => job(engine, report)).then(
      (result) => finish({ result }),
      (error: unknown) => finish({ error }),
    );
    return () => running.abort();
  }, [job]);
  return latest.job === job ? latest : {};
}
