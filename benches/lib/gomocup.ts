// A gomoku engine in another process, spoken to by the Gomocup protocol.

import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../www/engine/index.js";
import { GRACE_MS, Peer, START_MS } from "./peer.js";

const SIZE = 15;
const RULE_CODES: Record<string, number> = { freestyle: 0, standard: 1, renju: 4 };
/** Some engines drop a command that comes right after their last answer. */
const BREATH_MS = 5;

const coordinates = (move: string) => `${move.charCodeAt(0) - 97},${SIZE - Number(move.slice(1))}`;

export class GomocupPeer extends Peer {
  #hasBoard = false;

  constructor(
    command: string,
    private readonly ms: number,
    private readonly rules: string,
    private readonly nodes = 0,
  ) {
    super(command);
  }

  async start(): Promise<void> {
    await this.ask(`START ${SIZE}`, /^OK$/, START_MS);
    const rule = RULE_CODES[this.rules];
    const keys = {
      timeout_turn: this.ms,
      timeout_match: 1e8,
      time_left: 1e8,
      rule,
      ...(this.nodes && { max_node: this.nodes }),
    };
    for (const [key, value] of Object.entries(keys)) this.send(`INFO ${key} ${value}`);
    await sleep(100);
  }

  async move({ history }: Game<unknown>): Promise<{ move: string; ms: number }> {
    const stones = history.map(
      (move, ply) => `${coordinates(move)},${1 + ((history.length - ply) % 2)}`,
    );
    const command = this.#hasBoard
      ? `TURN ${coordinates(history.at(-1) ?? "")}`
      : ["BOARD", ...stones, "DONE"].join("\n");
    this.#hasBoard = true;
    await sleep(BREATH_MS);
    const started = performance.now();
    const [, x, y] = await this.ask(command, /^(\d+),\s*(\d+)$/, this.ms + GRACE_MS);
    const move = String.fromCharCode(97 + Number(x)) + (SIZE - Number(y));
    return { move, ms: performance.now() - started };
  }
}
