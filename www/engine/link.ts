/** The game that a link seems to name, to know which wasm file can read it. Only that reading counts. */
export async function guessGame(link: string): Promise<string> {
  const fragment = link.slice(link.indexOf("#") + 1);
  const packed = new URLSearchParams(fragment).get("z");
  const fields = packed ? await inflateStart(packed).catch(() => "") : fragment;
  return /(?:^|[&;])game=([\w-]+)/.exec(fields)?.[1] ?? "";
}

/** The game is the first field, and the whole might be huge. */
async function inflateStart(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = inflated.getReader();
  const { value } = await reader.read();
  await reader.cancel();
  return new TextDecoder().decode(value);
}
