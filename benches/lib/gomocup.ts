// A gomoku engine in another process, spoken to by the Gomocup protocol.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const SIZE = 15;
const START_MS = 20_000;
const GRACE_MS = 1000;
/** Some engines drop a command that comes right after their last answer. */
const BREATH_MS = 5;

const coordinates = (move: string) => `${move.charCodeAt(0) - 97},${SIZE - Number(move.slice(1))}`;

export class Peer {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  #hasBoard = false;

  constructor(
    command: string,
    private readonly ms: number,
  ) {
    const [program = "", ...words] = command.split(" ");
    this.#process = spawn(program, words);
    this.#process.stdin.on("error", () => {});
    this.#process.stderr.resume();
    this.#lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  async start(): Promise<void> {
    await this.#ask(`START ${SIZE}`, /^OK$/, START_MS);
    const keys = { timeout_turn: this.ms, timeout_match: 1e8, time_left: 1e8, rule: 0 };
    for (const [key, value] of Object.entries(keys))
      this.#process.stdin.write(`INFO ${key} ${value}\n`);
    await sleep(100);
  }

  /** It throws if the peer crashes or overruns. */
  async move(history: string[]): Promise<{ move: string; ms: number }> {
    const stones = history.map(
      (move, ply) => `${coordinates(move)},${1 + ((history.length - ply) % 2)}`,
    );
    const command = this.#hasBoard
      ? `TURN ${coordinates(history.at(-1) ?? "")}`
      : ["BOARD", ...stones, "DONE"].join("\n");
    this.#hasBoard = true;
    await sleep(BREATH_MS);
    const started = performance.now();
    const [, x, y] = await this.#ask(command, /^(\d+),\s*(\d+)$/, this.ms + GRACE_MS);
    const move = String.fromCharCode(97 + Number(x)) + (SIZE - Number(y));
    return { move, ms: performance.now() - started };
  }

  close(): void {
    this.#process.kill("SIGKILL");
  }

  async #ask(command: string, answer: RegExp, limitMs: number): Promise<RegExpExecArray> {
    const timer = setTimeout(() => this.close(), limitMs);
    this.#process.stdin.write(`${command}\n`);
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
