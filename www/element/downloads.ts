import { loadWhole } from "../engine/editions/on-demand.js";
import { asPlylabError, describeThrown, PlylabError } from "../engine/error.js";
import type { Lab } from "../engine/lab.js";

/** More than any scenario or trained agent. */
const LARGEST_BYTES = 16_000_000;

interface Download {
  url: string;
  result?: Uint8Array | Lab | PlylabError;
}

/** What an author's attributes call for. Each method throws if its download has failed. */
export class Downloads {
  readonly #downloads = new Map<string, Download>();

  constructor(private readonly onArrival: () => void) {}

  get isBusy(): boolean {
    return [...this.#downloads.values()].some(({ result }) => result === undefined);
  }

  /** The file's bytes, or undefined until they arrive. Each attribute keeps its latest file. */
  get(attribute: string, url: string): Uint8Array | undefined {
    return this.#follow(attribute, url, () => download(attribute, url));
  }

  /** The whole engine, or undefined until it arrives. */
  wholeLab(): Lab | undefined {
    return this.#follow("engine", "", () => loadWhole().catch(asPlylabError));
  }

  #follow<T extends Uint8Array | Lab>(
    name: string,
    url: string,
    start: () => Promise<T | PlylabError>,
  ): T | undefined {
    const known = this.#downloads.get(name);
    if (known?.url === url) {
      if (known.result instanceof PlylabError) throw known.result;
      return known.result as T | undefined;
    }
    const fresh: Download = { url };
    this.#downloads.set(name, fresh);
    start().then((result) => {
      fresh.result = result;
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
    const detail = describeThrown(thrown);
    return new PlylabError(
      "download-failed",
      { attribute, url, detail },
      `${attribute}="${url}" could not be loaded (${detail}). Check the address, its CORS headers and the page's connect-src.`,
    );
  }
}
