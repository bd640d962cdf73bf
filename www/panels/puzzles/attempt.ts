// One try at a puzzle. The engine judges each move, so any that wins is accepted.

import type { Game, Side } from "../../engine/game.js";
import { GameTree, type MoveNode } from "../../engine/game-tree.js";
import type { Candidate } from "../../engine/types/decision.js";
import { isJudged, linesAt, worthOf } from "../coach/findings.js";
import { SideGame } from "../coach/side-game.js";
import { type Verdict, verdictOn, wins } from "../coach/verdict.js";

export class Attempt {
  readonly tree = new GameTree();
  readonly board: SideGame;
  readonly solver: Side;
  /** The last move, if it was wrong. It is not on the board. */
  refuted: Verdict | undefined;
  #isAnswerShown = false;
  /** The solver's move while it is on the board and has no reply yet. */
  #pending: MoveNode | undefined;

  /** Takes over `game`, and goes on after `moves`. */
  constructor(
    game: Game<unknown>,
    moves: string[],
    /** The solver has asked for the answer at some point. */
    public wasHelped: boolean,
  ) {
    this.board = new SideGame(game, this.tree.root);
    this.solver = game.turn;
    for (const move of moves) if (game.legalMoves().includes(move)) this.board.play(move);
  }

  /** Those that the engine has accepted, with its replies. */
  get moves(): string[] {
    return this.board.game.history.slice(0, this.#pending ? -1 : undefined);
  }

  get isSolved(): boolean {
    return this.board.game.winner === this.solver;
  }

  get isWaiting(): boolean {
    return this.#pending !== undefined;
  }

  /** The positions for the engine to judge. */
  get wanted(): MoveNode[] {
    const { node } = this.board;
    return this.#pending?.parent ? [node, this.#pending.parent] : [node];
  }

  /** The quickest win from here, once the solver has asked for it. */
  get answer(): Candidate | undefined {
    return this.#isAnswerShown ? linesAt(this.board.node)[0] : undefined;
  }

  /** How many more of the solver's moves the win takes, as far as is known. */
  get movesLeft(): number | undefined {
    const last = this.board.node.parent;
    const winIn = last && !this.#pending ? worthOf(last)?.winIn : undefined;
    return winIn ? (winIn - 1) / 2 : undefined;
  }

  showAnswer(): void {
    this.refuted = undefined;
    this.wasHelped = this.#isAnswerShown = true;
  }

  /** An illegal move throws. */
  play(move: string): void {
    if (this.#pending) return;
    this.board.play(move);
    this.refuted = undefined;
    this.#isAnswerShown = false;
    this.#pending = this.isSolved ? undefined : this.board.node;
  }

  get isJudged(): boolean {
    return this.isWaiting && this.wanted.every(isJudged);
  }

  /** Answers a winning move with the longest defence, and takes any other back. */
  reply(): void {
    const verdict = this.#pending && verdictOn(this.#pending, undefined);
    const defence = this.#pending && linesAt(this.#pending)[0];
    this.#pending = undefined;
    if (verdict && defence && wins(verdict.worth)) {
      this.board.play(defence.move);
    } else {
      this.board.undo();
      this.refuted = verdict;
    }
  }
}
