// Notes in a game's tree who played each move and why, and how the game ended.

import {
  type Explanation,
  endOfLine,
  type MoveNode,
  type Player,
  promote,
} from "../engine/game-tree.js";
import type { GameModule } from "../games/module.js";
import type { Players } from "./players.js";
import type { Timeline } from "./timeline.js";

/** A game on a clock has thousands of decisions, which would fill the memory. */
const REAL_TIME_REASONS_KEPT = 200;

export class MoveLog {
  /** Whether the last move gave its game a result for the first time. */
  isFirstResult = false;
  #explained: MoveNode[] = [];
  #last: MoveNode | undefined;

  constructor(private readonly module: GameModule) {}

  /** Plays a move. It is the AI's if it comes with `reasons`, of which null is none. */
  play(
    timeline: Timeline,
    move: string,
    { humans, agents }: Pick<Players, "humans" | "agents">,
    reasons?: Explanation | null,
  ): MoveNode {
    const { tree, game } = timeline;
    // Looked for only where a line is taken up, since a game may have a million moves.
    const mainEnd =
      timeline.node === this.#last && !timeline.node.next ? undefined : endOfLine(tree.root);
    const node = timeline.play(move);
    // What is taken back becomes the variation, unless it is a finished game or someone else's.
    if (mainEnd?.by && !mainEnd.ending && !tree.isRecord) promote(node);
    this.#last = node;
    const by = reasons === undefined ? "person" : "ai";
    node.by ??= by;
    if (reasons) this.#explain(node, reasons);
    this.isFirstResult = game.over && ![...tree.nodes()].some(({ ending }) => ending);
    if (game.over) node.ending ??= { winner: game.winner, humans };
    if (!tree.isRecord)
      tree.players[node.side] ??= by === "ai" ? this.#player(agents[node.side]) : {};
    tree.noteChange(by);
    return node;
  }

  #explain(node: MoveNode, reasons: Explanation): void {
    node.explanation = { ...reasons, kind: "played" };
    if (!this.module.realTime || this.#explained.includes(node)) return;
    if (this.#explained.push(node) <= REAL_TIME_REASONS_KEPT) return;
    const oldest = this.#explained.shift();
    if (oldest) oldest.explanation = undefined;
  }

  #player(setup: Players["agents"][number] | undefined): Player {
    const level = this.module.levelled.includes(setup?.name ?? "")
      ? setup?.options.level
      : undefined;
    return { agent: setup?.weights?.agent ?? setup?.name, level };
  }
}
