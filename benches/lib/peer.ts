// Another engine's process, which takes commands and answers line by line.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";

export const START_MS = 20_000;
/** How far past its time a peer may answer. */
export const GRACE_MS = 1000;

export class Peer {
  readonly isPeer = true;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;

  constructor(command: string) {
    const [program = "", ...words] = command.split(" ");
    this.#process = spawn(program, words);
    this.#process.stdin.on("error", () => {});
    this.#process.stderr.resume();
    this.#lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  close(): void {
    this.#process.kill("SIGKILL");
  }

  protected send(command: string): void {
    this.#process.stdin.write(`${command}\n`);
  }

  /** It throws if the peer crashes or overruns. */
  protected async ask(command: string, answer: RegExp, limitMs: number): Promise<RegExpExecArray> {
    const timer = setTimeout(() => this.close(), limitMs);
    this.send(command);
    try {
      for (;;) {
        const { value, done } = await this.#lines.next();
        if (done) throw new Error("The peer crashed or overran.");
        const match = answer.exec(value.trim());
        if (match) return match;
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
