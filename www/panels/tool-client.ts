import { fromFailure } from "../engine/error.js";
import type { Reply } from "./serve-tool.js";
import { ToolWorker } from "./tool-worker.js";

/** A wasm memory never shrinks, so an idle worker is ended to give it back. */
const IDLE_MS = 2000;

/** Asks a worker that runs `serveQuestions`. The worker lives only while there is work. */
export class ToolClient<Question> {
  readonly #worker: ToolWorker<Question, Reply>;
  #waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `game` is the one whose tools the worker loads. */
  constructor(game: string, WorkerClass: new () => Worker) {
    this.#worker = new ToolWorker(
      () => game,
      WorkerClass,
      (reply) => this.#receive(reply),
      (error) => {
        for (const { reject } of this.#waiting.splice(0)) reject(error);
      },
    );
  }

  ask<Answer>(question: Question): Promise<Answer> {
    clearTimeout(this.#timer);
    this.#worker.send(question);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends the worker. Open questions are never answered. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#worker.stop();
    this.#waiting = [];
  }

  #receive(reply: Reply): void {
    const asker = this.#waiting.shift();
    if ("failure" in reply) asker?.reject(fromFailure(reply.failure));
    else asker?.resolve(reply.answer);
    if (this.#waiting.length === 0) this.#timer = setTimeout(() => this.stop(), IDLE_MS);
  }
}
