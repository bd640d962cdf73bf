import { fromFailure, PlylabError } from "../../engine/error.js";
import { compiledModule } from "../../engine/load.js";
import type { Answers, Question, Reply, Request } from "./protocol.js";
// Inlined and started from a blob, because a worker's script must be of the page's own origin.
import TraceWorker from "./worker.js?worker&inline";

/** A wasm memory never shrinks, so an idle worker is ended to give it back. */
const IDLE_MS = 2000;

/** Asks a worker for searches. The worker lives only while there is work. */
export class Tracer {
  #worker: Promise<Worker> | undefined;
  #waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  ask<Type extends keyof Answers>(type: Type, question: Question): Promise<Answers[Type]> {
    clearTimeout(this.#timer);
    this.#worker ??= this.#start();
    this.#worker.then((worker) => worker.postMessage({ type, question } satisfies Request), ignore);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends the worker. Open questions are never answered. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.then((worker) => worker.terminate(), ignore);
    this.#worker = undefined;
    this.#waiting = [];
  }

  #start(): Promise<Worker> {
    const lose = (error: unknown) => {
      if (this.#worker !== starting) return;
      for (const { reject } of this.#waiting) reject(error);
      this.stop();
    };
    const starting: Promise<Worker> = compiledModule().then((module) => {
      const worker = new TraceWorker();
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (this.#worker === starting) this.#receive(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        lose(stopped());
      };
      worker.postMessage({ type: "start", module } satisfies Request);
      return worker;
    });
    starting.catch((error: unknown) => lose(error instanceof PlylabError ? error : stopped()));
    return starting;
  }

  #receive(reply: Reply): void {
    const asker = this.#waiting.shift();
    if ("failure" in reply) asker?.reject(fromFailure(reply.failure));
    else asker?.resolve(reply.answer);
    if (this.#waiting.length === 0) this.#timer = setTimeout(() => this.stop(), IDLE_MS);
  }
}

function ignore(): void {}

function stopped(): PlylabError {
  return new PlylabError(
    "stepper-stopped",
    {},
    "The search tree's worker has stopped. If it never starts, add blob: to worker-src in the page's Content-Security-Policy.",
  );
}
