import { PlylabError } from "../engine/error.js";

/** More than any scenario or trained agent. */
const LARGEST_BYTES = 16_000_000;

/** The files that an author's attributes point to. Each attribute keeps its latest one. */
export class Downloads {
  readonly #files = new Map<string, { url: string; result?: Uint8Array | PlylabError }>();

  constructor(private readonly onArrival: () => void) {}

  get isBusy(): boolean {
    return [...this.#files.values()].some(({ result }) => result === undefined);
  }

  /** The file's bytes, or undefined until they arrive. It throws if they cannot be had. */
  get(attribute: string, url: string): Uint8Array | undefined {
    const known = this.#files.get(attribute);
    if (known?.url === url) {
      if (known.result instanceof PlylabError) throw known.result;
      return known.result;
    }
    const file: NonNullable<typeof known> = { url };
    this.#files.set(attribute, file);
    download(attribute, url).then((result) => {
      file.result = result;
      this.onArrival();
    });
    return undefined;
  }
}

async function download(attribute: string, url: string): Promise<Uint8Array | PlylabError> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (Number(response.headers.get("content-length")) > LARGEST_BYTES)
      throw new Error("too large");
    return new Uint8Array(await response.arrayBuffer());
  } catch (thrown) {
    const detail = thrown instanceof Error ? thrown.message : String(thrown);
    return new PlylabError(
      "download-failed",
      { attribute, url, detail },
      `${attribute}="${url}" could not be loaded (${detail}). Check the address, its CORS headers and the page's connect-src.`,
    );
  }
}
