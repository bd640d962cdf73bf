// A xiangqi engine in another process, spoken to by UCI, or by UCCI if its command starts with `ucci:`.

import type { Game } from "../../www/engine/index.js";
import { GRACE_MS, Peer, START_MS } from "./peer.js";

/** The only move here starts from the first rank, which some engines call 0 and others 1. */
const PROBE = "fen 3k5/9/9/9/9/9/9/9/r8/5K3 w - - 0 1";

const shifted = (moves: string, by: number) =>
  moves.replace(/\d+/g, (rank) => String(Number(rank) + by));

export class UciPeer extends Peer {
  readonly #isUcci: boolean;
  #firstRank = 0;

  constructor(
    command: string,
    private readonly ms: number,
  ) {
    super(command.replace(/^ucci:/, ""));
    this.#isUcci = command.startsWith("ucci:");
  }

  async start(): Promise<void> {
    if (this.#isUcci) {
      await this.ask("ucci", /^ucciok/, START_MS);
      this.send("setoption usebook false");
    } else {
      await this.ask("uci", /^uciok/, START_MS);
      this.send("setoption name UCI_Variant value xiangqi");
      this.#firstRank = Number((await this.#think(PROBE, 10)).move[1]);
    }
  }

  async move(game: Game<unknown>): Promise<{ move: string; ms: number }> {
    const moves = shifted(game.history.join(" "), this.#firstRank);
    let answer = await this.#think(`startpos moves ${moves}`, this.ms);
    // A peer whose own rules have ended the game gets the board without its past.
    if (!/^[a-i]\d/.test(answer.move))
      answer = await this.#think(`fen ${game.position().split(" - ")[0]} - - 0 1`, this.ms);
    return { ...answer, move: shifted(answer.move, -this.#firstRank) };
  }

  async #think(position: string, ms: number): Promise<{ move: string; ms: number }> {
    await this.ask(`position ${position}\nisready`, /^readyok/, START_MS);
    const started = performance.now();
    // UCCI has no fixed time for a move.
    const timer = this.#isUcci ? setTimeout(() => this.send("stop"), ms) : undefined;
    const go = this.#isUcci ? "go depth 64" : `go movetime ${ms}`;
    const [, move = ""] = await this.ask(go, /^(?:no)?bestmove\s*(\S*)/, ms + GRACE_MS);
    clearTimeout(timer);
    return { move, ms: performance.now() - started };
  }
}
