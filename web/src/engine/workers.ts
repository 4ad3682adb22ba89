import { type Remote, wrap } from "comlink";

import { load } from "quadrille/internal";
import type { Engine } from "./worker";

export type Job<T> = (engine: Remote<Engine>) => Promise<T>;

interface Thread {
  worker: Worker;
  engine: Remote<Engine>;
  loaded: Promise<WebAssembly.Module>;
}

/** WebAssembly never gives memory back, so a worker that took longer than this is replaced. */
const HEAVY_MS = 1000;
const MOST_SPARES = 2;

let module: WebAssembly.Module | undefined;
const spares: Thread[] = [];

/** Makes the WebAssembly ready for the page and for its workers. */
export async function loadEngine(): Promise<void> {
  const first = startThread();
  spares.push(first);
  module = await first.loaded;
  await load(module);
}

/** Starts a worker ahead of its job, unless one is waiting. */
export function keepWorkerReady(): void {
  if (spares.length === 0) spares.push(startThread());
}

function startThread(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const engine = wrap<Engine>(worker);
  const loaded = new Promise<WebAssembly.Module>((resolve, reject) => {
    worker.onerror = () => reject(new Error("part of the site could not be loaded; please reload"));
    engine.load(module).then(resolve, reject);
  });
  return { worker, engine, loaded };
}

/** Runs `job` in a worker of its own, which `signal` ends at once. */
export async function inWorker<T>(signal: AbortSignal, job: Job<T>): Promise<T> {
  const thread = spares.pop() ?? startThread();
  const started = performance.now();
  const cancelled = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(new Error("cancelled")));
  });
  let isSpare = false;
  try {
    const result = await Promise.race([thread.loaded.then(() => job(thread.engine)), cancelled]);
    isSpare = performance.now() - started < HEAVY_MS && spares.length < MOST_SPARES;
    return result;
  } finally {
    if (isSpare) spares.push(thread);
    else thread.worker.terminate();
  }
}
