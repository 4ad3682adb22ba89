// The slow work, which runs apart from the page.

import { expose } from "comlink";
import { type ConvertResult, convert, draw, think } from "quadrille";
import * as wasm from "quadrille/internal";
import { XzReadableStream } from "xz-decompress";

import url from "../../package/wasm/quadrille_bg.wasm.xz?url";

let walkthrough: wasm.Walkthrough | undefined;
let batch: wasm.Batch | undefined;

function held(): wasm.Batch {
  if (!batch) throw new Error("no input has been given");
  return batch;
}

async function download(): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`the host answered ${status}`);
  return WebAssembly.compile(await new Response(new XzReadableStream(body)).arrayBuffer());
}

const engine = {
  /** The first worker gets the module, for the page and for the other workers. */
  async load(known: WebAssembly.Module | undefined): Promise<WebAssembly.Module> {
    const module = known ?? (await download());
    await wasm.load(module);
    return module;
  },
  read: wasm.read,
  preview: wasm.preview,
  techniques: wasm.techniques,
  think,
  draw,
  completeDraft: wasm.completeDraft,
  link(puzzle: string, to: "link" | "penpa"): Partial<ConvertResult<"link">> {
    return convert(puzzle, { to })[0] ?? {};
  },
  inspect(task: string, report: (findings: wasm.Findings) => void): wasm.Findings {
    return wasm.inspect(task, { report: (findings) => report(findings) });
  },
  generate(request: wasm.Request, report: (progress: string) => void): wasm.Puzzle {
    return wasm.newGame(request, { report: (progress) => report(progress) });
  },
  /** Explains a puzzle, and says in how many steps. */
  explain(text: string): number {
    walkthrough = new wasm.Walkthrough(text);
    return walkthrough.length();
  },
  explained(steps: number): wasm.Illustration | undefined {
    return walkthrough?.after(steps);
  },
  /** Splits an input into puzzles for the three calls below, and says how many there are. */
  holdBatch(bytes: Uint8Array, options: wasm.Options, most: number): number {
    batch?.free();
    batch = undefined;
    batch = new wasm.Batch(bytes, options, most);
    return batch.length();
  },
  summary: (index: number, seconds?: number): wasm.Summary => held().summary(index, seconds),
  diagnosis: (index: number): wasm.Diagnosis => held().diagnosis(index),
  section: (index: number, repeats?: string): wasm.ReportSection => held().section(index, repeats),
};

export type Engine = typeof engine;

expose(engine);
