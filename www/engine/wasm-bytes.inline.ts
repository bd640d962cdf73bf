import dataUrl from "./wasm/plylab_bg.wasm?url&inline";

/** Decodes the embedded file by hand, since a strict policy forbids fetching a data URL. */
export async function wasmBytes(): Promise<BufferSource> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
