// The standalone build swaps this file for wasm-bytes.inline.ts.

import { PlylabError } from "./error.js";
import address from "./wasm/plylab_bg.wasm?url&no-inline";

interface NodeProcess {
  getBuiltinModule?(name: "fs"): { readFileSync(path: URL): Uint8Array<ArrayBuffer> };
}

/** Reads the whole file rather than streaming it, so that a wrong MIME type does no harm. */
export async function wasmBytes(): Promise<BufferSource> {
  try {
    // Asked for at run time, so that no bundler tries to resolve Node's modules for a page.
    const fs = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("fs");
    if (fs && address.startsWith("file:")) return fs.readFileSync(new URL(address));
    const response = await fetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (thrown) {
    const detail = thrown instanceof Error ? thrown.message : String(thrown);
    throw new PlylabError(
      "wasm-not-loaded",
      { url: address, detail },
      `${address} could not be loaded (${detail}). Serve it beside the script, with CORS headers if it is on another origin, and allow it in connect-src.`,
    );
  }
}
