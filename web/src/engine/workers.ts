import { type Remote, wrap } from "comlink";

import init from "../../wasm/quadrille";
import type { Engine } from "./worker";

export type Job<T> = (engine: Remote<Engine>) => Promise<T>;

interface Thread {
  worker: Worker;
  engine: Remote<Engine>;
  loaded: Promise<WebAssembly.Module>;
}

/** WebAssembly never gives memory back, so a worker that took longer than this is replaced. */
const HEAVY_MS = 1000;

let module: WebAssembly.Module | undefined;
let spare: Thread | undefined;

/** Makes the WebAssembly ready for the page and for its workers. */
export async function loadEngine(): Promise<void> {
  spare = startThread();
  module = await spare.loaded;
  await init({ module_or_path: module });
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
  const thread = spare ?? startThread();
  spare = undefined;
  const started = performance.now();
  const cancelled = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(new Error("cancelled")));
  });
  try {
    const result = await Promise.race([thread.loaded.then(() => job(thread.engine)), cancelled]);
    if (performance.now() - started < HEAVY_MS) spare ??= thread;
    return result;
  } finally {
    if (spare !== thread) thread.worker.terminate();
  }
}
