import type { Game } from "../../engine/game.js";
import { childrenOf, lineTo, type MoveNode } from "../../engine/game-tree.js";
import type { Candidate } from "../../engine/types/decision.js";
import type { Scene } from "../../games/view.js";

/** The position on the board. */
export function nodeOf({ moves, ply, tree }: Scene): MoveNode {
  return moves[ply - 1] ?? tree.root;
}

/** A game that stands in on the board. Its moves hang from a tree, and never enter it. */
export class SideGame {
  #state: unknown;
  /** The moves that have been tried here, so that each is judged once. */
  readonly #tried: MoveNode[] = [];

  /** Takes over `game`, which stands after `node`. */
  constructor(
    readonly game: Game<unknown>,
    public node: MoveNode,
  ) {}

  /** The node that a move would lead to. An illegal one throws. */
  after(text: string): MoveNode {
    const { game, node: parent } = this;
    const side = game.turn;
    game.play(text);
    const move = game.lastMove ?? text;
    game.undo();
    const known = [...childrenOf(parent), ...this.#tried];
    const node = known.find((each) => each.parent === parent && each.move === move) ?? {
      move,
      side,
      parent,
    };
    if (!known.includes(node)) this.#tried.push(node);
    return node;
  }

  play(text: string): void {
    this.node = this.after(text);
    this.game.play(text);
    this.#state = undefined;
  }

  undo(): void {
    this.game.undo();
    this.node = this.node.parent ?? this.node;
    this.#state = undefined;
  }

  /** With `line`, the board numbers that play. */
  scene(line?: Candidate): Partial<Scene> {
    const { game } = this;
    const { turn, over, winner } = game;
    const moves = lineTo(this.node);
    const decision = line && {
      move: line.move,
      reason: { code: "", args: {} },
      candidates: [],
      overlay: [],
      stats: { nodes: 0, depth: 0, ms: 0 },
    };
    this.#state ??= game.state();
    return {
      game,
      state: this.#state,
      moves,
      ply: moves.length,
      turn,
      over,
      winner,
      interactive: !over,
      running: false,
      marks: [],
      overlay: [],
      pointed: line,
      explanation: decision && { decision, side: turn, kind: "proposed", agent: "" },
    };
  }
}
