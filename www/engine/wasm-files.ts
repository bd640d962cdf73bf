// Where each game's wasm files are. The standalone build swaps this file for wasm-files.inline.ts.

import { fetchWasm } from "./fetch-wasm.js";
import { sourceOf } from "./sources.js";

/** Each kind of file has one game's rules and agents. `tools` and `records` add what they say. */
export type WasmKind = "play" | "tools" | "records";

const ADDRESSES = import.meta.glob<string>("./wasm/*.*.wasm", {
  eager: true,
  query: "?url&no-inline",
  import: "default",
});

/** The one file for all games that are defined in JavaScript. */
export const DEFINED_FILE = "./wasm/custom.tools.wasm";

function hasOwnFiles(game: string): boolean {
  return `./wasm/${game}.play.wasm` in ADDRESSES;
}

/** The file that serves a game. For a game that does not exist, it is one that can say so. */
export function wasmFile(game: string, kind: WasmKind): string {
  if (sourceOf(game)) return DEFINED_FILE;
  const anyFile = Object.keys(ADDRESSES).find((file) => file.includes(".play.")) ?? "";
  return hasOwnFiles(game) ? `./wasm/${game}.${kind}.wasm` : anyFile;
}

export function wasmBytes(file: string): Promise<BufferSource> {
  return fetchWasm(ADDRESSES[file] as string);
}
