import { describeThrown, type Failure, PlylabError, partNotLoaded } from "../engine/error.js";

/** More than any scenario or trained agent. */
const LARGEST_BYTES = 16_000_000;
const DOWNLOAD_FAILURES = [
  "part-not-loaded",
  "wasm-not-loaded",
  "wasm-invalid",
  "download-failed",
  "source-not-loaded",
];

interface Download {
  isNeeded: boolean;
  isDone: boolean;
  value?: unknown;
  error?: PlylabError;
}

/** All that one widget waits for. A download is forgotten, with its failure, once nothing needs it. */
export class Downloads {
  readonly #downloads = new Map<string, Download>();

  constructor(private readonly onEnd: () => void) {}

  get isBusy(): boolean {
    return [...this.#downloads.values()].some(({ isDone }) => !isDone);
  }

  get errors(): PlylabError[] {
    return [...this.#downloads.values()].flatMap(({ error }) => error ?? []);
  }

  /** Starts a download, once. Its value is undefined until it arrives, and if it fails. */
  need<T>(name: string, start: () => Promise<T>): T | undefined {
    const download = this.#downloads.get(name) ?? this.#start(name, start);
    download.isNeeded = true;
    return download.value as T | undefined;
  }

  hasFailed(name: string): boolean {
    return this.#downloads.get(name)?.error !== undefined;
  }

  /** What is not needed again between this and `sweep` is dropped there. */
  unmark(): void {
    for (const download of this.#downloads.values()) download.isNeeded = false;
  }

  sweep(): void {
    this.#drop(({ isNeeded }) => !isNeeded);
  }

  /** Lets the next `need` start each failed download again. */
  forgetFailures(): void {
    this.#drop(({ error }) => error !== undefined);
  }

  #drop(isUnwanted: (download: Download) => boolean): void {
    for (const [name, download] of this.#downloads)
      if (isUnwanted(download)) this.#downloads.delete(name);
  }

  #start(name: string, start: () => Promise<unknown>): Download {
    const download: Download = { isNeeded: true, isDone: false };
    this.#downloads.set(name, download);
    const end = (result: Partial<Download>) => {
      Object.assign(download, result, { isDone: true });
      this.onEnd();
    };
    start().then(
      (value) => end({ value }),
      (thrown: unknown) => end({ error: partNotLoaded(name, thrown) }),
    );
    return download;
  }
}

/** Whether trying again may mend a failure. */
export function isDownloadFailure({ code, args }: Failure): boolean {
  const cause = args.cause as Failure | undefined;
  return DOWNLOAD_FAILURES.includes(cause?.code ?? code);
}

/** The file that an attribute names. */
export async function fetchFile(attribute: string, url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (Number(response.headers.get("content-length")) > LARGEST_BYTES)
      throw new Error("too large");
    return new Uint8Array(await response.arrayBuffer());
  } catch (thrown) {
    const detail = describeThrown(thrown);
    throw new PlylabError(
      "download-failed",
      { attribute, url, detail },
      `${attribute}="${url}" could not be loaded (${detail}). Check the address, its CORS headers and the page's connect-src.`,
    );
  }
}
