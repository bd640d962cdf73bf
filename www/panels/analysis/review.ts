import type { PlylabError } from "../../engine/error.js";
import type { Side } from "../../engine/game.js";
import type { MoveNode } from "../../engine/game-tree.js";
import type { Candidate } from "../../engine/types/decision.js";
import type { AgentSetup } from "../../engine/worker/protocol.js";
import { Thinker } from "../../engine/worker/thinker.js";
import type { Analysis } from "../../games/module.js";
import type { Scene } from "../../games/view.js";
import { type Line, lineOf } from "./best-lines.js";

const MISTAKES_NAMED = 3;
/** On the graph's scale, from −1 to 1. A fall in a game that is already decided is no news. */
const LEAST_FALL = 0.15;

/** A move, counted from 0, and the mover's score before and after it. */
export interface Mistake {
  ply: number;
  before: number;
  after: number;
}

/** The engine's best move in the position before each move of a game. */
export class Review {
  readonly moves: readonly MoveNode[];
  /** By the number of moves before it. The last ones come first. */
  readonly best: (Candidate | undefined)[] = [];
  done = 0;
  readonly #line: Line;
  readonly #thinker = new Thinker();

  constructor(
    scene: Scene,
    private readonly agent: AgentSetup,
    private readonly changed: () => void,
    private readonly failed: (error: PlylabError) => void,
  ) {
    this.moves = [...scene.moves];
    this.#line = lineOf(scene, scene.moves.length);
    this.#judge(this.moves.length - 1);
  }

  get isRunning(): boolean {
    return this.#thinker.isWaiting;
  }

  /** The side that has a forced win before a move, if either has. */
  winnerAt(ply: number): Side | undefined {
    const [winIn, side] = [this.best[ply]?.winIn, this.moves[ply]?.side];
    if (!winIn || side === undefined) return undefined;
    return winIn > 0 ? side : ((1 - side) as Side);
  }

  /** The loser's last move from a position not known to be lost, counted from 0. */
  get losingMove(): number | undefined {
    const winner = this.winnerAt(this.moves.length - 1);
    if (winner === undefined || this.done < this.moves.length) return undefined;
    const ply = this.moves.findLastIndex(
      ({ side }, ply) =>
        side !== winner && this.winnerAt(ply) !== winner && this.winnerAt(ply + 1) === winner,
    );
    return ply < 0 ? undefined : ply;
  }

  /** The moves that cost the most, short of allowing a forced win, in the order of play. */
  mistakes({ mistake = Infinity, clearLead }: Pick<Analysis, "mistake" | "clearLead">): Mistake[] {
    if (this.done < this.moves.length) return [];
    const fall = ({ before, after }: Mistake) =>
      Math.tanh(before / clearLead) - Math.tanh(after / clearLead);
    return this.moves
      .flatMap(({ move, side }, ply) => {
        const [best, next] = [this.best[ply], this.best[ply + 1]];
        if (!best || !next || best.winIn || next.winIn || best.move === move) return [];
        const after = this.moves[ply + 1]?.side === side ? next.score : -next.score;
        return { ply, before: best.score, after };
      })
      .filter((each) => each.before - each.after >= mistake && fall(each) >= LEAST_FALL)
      .sort((a, b) => fall(b) - fall(a))
      .slice(0, MISTAKES_NAMED)
      .sort((a, b) => a.ply - b.ply);
  }

  dispose(): void {
    this.#thinker.release();
  }

  /** Backwards, because what the engine proves of the ending helps it with the moves before. */
  #judge(ply: number): void {
    if (ply < 0) {
      this.dispose();
      return;
    }
    this.#thinker.ask({
      game: this.#line.game,
      history: this.#line.history.slice(0, ply),
      agent: this.agent,
      count: 1,
      onProgress() {},
      onPlan: ({ decision }) => {
        this.best[ply] = decision.candidates[0];
        this.done++;
        this.#judge(ply - 1);
        this.changed();
      },
      onFailure: this.failed,
    });
  }
}
