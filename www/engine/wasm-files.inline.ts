// wasm-files.ts for the standalone script, which holds one file with every game and tool.

import dataUrl from "./wasm/whole.wasm?url&inline";

export const DEFINED_FILE = "whole";

export function wasmFile(): string {
  return "whole";
}

/** Decodes the embedded file by hand, since a strict policy forbids fetching a data URL. */
export async function wasmBytes(): Promise<BufferSource> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
