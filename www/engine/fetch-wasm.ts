import { describeThrown, PlylabError } from "./error.js";

interface NodeProcess {
  getBuiltinModule?(name: "fs"): { readFileSync(path: URL): Uint8Array<ArrayBuffer> };
}

/** Reads the whole file rather than streaming it, so that a wrong MIME type does no harm. */
export async function fetchWasm(address: string): Promise<BufferSource> {
  try {
    // Asked for at run time, so that no bundler tries to resolve Node's modules for a page.
    const fs = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("fs");
    if (fs && address.startsWith("file:")) return fs.readFileSync(new URL(address));
    const response = await fetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (thrown) {
    const detail = describeThrown(thrown);
    throw new PlylabError(
      "wasm-not-loaded",
      { url: address, detail },
      `${address} could not be loaded (${detail}). Serve it beside the script, with CORS headers if it is on another origin, and allow it in connect-src.`,
    );
  }
}
