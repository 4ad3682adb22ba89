import { load } from "./call.js";

let loading: Promise<void> | undefined;

async function unpackAndLoad(): Promise<void> {
  const { default: base64 } = await import("../wasm/packed.js");
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await load(await WebAssembly.compile(await new Response(stream).arrayBuffer()));
}

/** Loads the WebAssembly. Wait for it once in each thread, before any other call. */
export function init(): Promise<void> {
  return (loading ??= unpackAndLoad().catch((error: unknown) => {
    // A download that failed may work the next time.
    loading = undefined;
    throw error;
  }));
}
