// One line of a game, judged move by move.

import { lineTo, type MoveNode } from "../../engine/game-tree.js";
import { chanceOf } from "../../games/shared/scores.js";
import { isJudged, linesAt, worthOf } from "./findings.js";
import { loses, type Verdict, verdictOn, wins } from "./verdict.js";

const NAMED_FOR_EACH_SIDE = 3;
/** Of the chance to win. */
const [MISTAKE, BLUNDER] = [0.15, 0.3];

export interface Mistake extends Verdict {
  /** Counted from 1. */
  number: number;
  mark: "?" | "??";
  /** The game was lost from here on. */
  isDecisive: boolean;
}

export class Review {
  readonly moves: readonly MoveNode[];
  /** The start, and the position after each move. */
  readonly positions: readonly MoveNode[];

  constructor(
    readonly end: MoveNode,
    private readonly scale: number | undefined,
  ) {
    this.moves = lineTo(end);
    this.positions = [this.moves[0]?.parent ?? end, ...this.moves];
  }

  /** Backwards, because what the engine proves of the ending helps it with the moves before. */
  get wanted(): MoveNode[] {
    return this.positions.toReversed();
  }

  get isDone(): boolean {
    return this.positions.every(isJudged);
  }

  /** The first side's chance to win after so many moves, once that is known. */
  chanceAt(ply: number): number | undefined {
    const [next, node] = [this.moves[ply], this.positions[ply]];
    if (!node || !isJudged(node)) return undefined;
    const [side, candidate] = next ? [next.side, linesAt(node)[0]] : [node.side, worthOf(node)];
    return candidate && Math.abs(side - chanceOf(candidate, this.scale));
  }

  /** Each side's costliest moves, and the one that lost, in the order of play. */
  get mistakes(): Mistake[] {
    const verdicts = this.moves.flatMap((node) => verdictOn(node, this.scale) ?? []);
    const decisive = decisiveOf(verdicts);
    const costliest = [0, 1].flatMap((side) =>
      verdicts
        .filter(({ node, cost }) => node.side === side && cost >= MISTAKE)
        .sort((a, b) => b.cost - a.cost)
        .slice(0, NAMED_FOR_EACH_SIDE),
    );
    return verdicts
      .filter((each) => each === decisive || costliest.includes(each))
      .map((each) => ({
        ...each,
        number: this.moves.indexOf(each.node) + 1,
        mark: each.cost >= BLUNDER ? "??" : "?",
        isDecisive: each === decisive,
      }));
  }
}

/** If the line ends won for a side: the other's last move into a position known to be lost. */
function decisiveOf(verdicts: Verdict[]): Verdict | undefined {
  const last = verdicts.at(-1);
  if (!last?.worth.winIn) return undefined;
  const loser = wins(last.worth) ? 1 - last.node.side : last.node.side;
  return verdicts.findLast(
    ({ node, best, worth }) => node.side === loser && !loses(best) && loses(worth),
  );
}
