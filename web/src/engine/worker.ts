// The slow work, which runs apart from the page.

import { expose } from "comlink";
import { XzReadableStream } from "xz-decompress";

import * as wasm from "../../wasm/quadrille";
import url from "../../wasm/quadrille_bg.wasm.xz?url";

let walkthrough: wasm.Walkthrough | undefined;

async function download(): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`the host answered ${status}`);
  return WebAssembly.compile(await new Response(new XzReadableStream(body)).arrayBuffer());
}

const engine = {
  /** The first worker gets the module, for the page and for the other workers. */
  async load(known: WebAssembly.Module | undefined): Promise<WebAssembly.Module> {
    const module = known ?? (await download());
    wasm.initSync({ module });
    return module;
  },
  read: wasm.read,
  preview: wasm.preview,
  techniques: wasm.techniques,
  think: wasm.think,
  generate(request: wasm.Request, report: (progress: string) => void): wasm.Puzzle {
    return wasm.generate(request, { report: (progress) => report(progress) });
  },
  /** Explains a puzzle, and says in how many steps. */
  explain(text: string): number {
    walkthrough = new wasm.Walkthrough(text);
    return walkthrough.length();
  },
  explained(steps: number): wasm.Illustration | undefined {
    return walkthrough?.after(steps);
  },
};

export type Engine = typeof engine;

expose(engine);
