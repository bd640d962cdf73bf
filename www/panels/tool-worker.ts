import { PlylabError } from "../engine/error.js";
import { compiled } from "../engine/labs.js";
import { sourceOf } from "../engine/sources.js";
import { wasmFile } from "../engine/wasm-files.js";
import type { Start } from "./serve-tool.js";

/**
 * A panel's own worker on a game's tools, which starts with the first message sent to it.
 * `WorkerClass` must be inlined, because a worker's script has to be of the page's own origin.
 */
export class ToolWorker<Out, In> {
  #worker: Promise<Worker> | undefined;

  constructor(
    private readonly game: () => string,
    private readonly WorkerClass: new () => Worker,
    private readonly receive: (message: In) => void,
    private readonly lost: (error: PlylabError) => void,
  ) {}

  get isStarted(): boolean {
    return this.#worker !== undefined;
  }

  send(message: Out): void {
    this.#worker ??= this.#start();
    this.#worker.then((worker) => worker.postMessage(message), ignore);
  }

  /** Ends the worker, and drops whatever it has yet to say. */
  stop(): void {
    this.#worker?.then((worker) => worker.terminate(), ignore);
    this.#worker = undefined;
  }

  #start(): Promise<Worker> {
    const lose = (cause?: unknown) => {
      if (this.#worker !== starting) return;
      this.stop();
      this.lost(cause instanceof PlylabError ? cause : stopped());
    };
    const starting: Promise<Worker> = compiled(wasmFile(this.game(), "tools")).then((module) => {
      const worker = new this.WorkerClass();
      worker.onmessage = ({ data }: MessageEvent<In>) => {
        if (this.#worker === starting) this.receive(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        lose();
      };
      worker.postMessage({ type: "start", module, source: sourceOf(this.game()) } satisfies Start);
      return worker;
    });
    starting.catch(lose);
    return starting;
  }
}

function ignore(): void {}

function stopped(): PlylabError {
  return new PlylabError(
    "tool-stopped",
    {},
    "This panel's worker has stopped, and what it had done is kept. If it never starts, add blob: to worker-src in the page's Content-Security-Policy.",
  );
}
