// What the view asks the engine, beyond the state. Each question is put to a copy of the game.

import { borrow } from "../../engine/boundary.js";
import { asPlylabError } from "../../engine/error.js";
import type { Game } from "../../engine/game.js";
import type { XiangqiEnding, XiangqiState } from "../../engine/types/xiangqi.js";
import { type Pieces, pointNamed } from "./points.js";

type Xiangqi = Game<XiangqiState>;

/** A position first comes up for the third time after eight moves without a capture. */
const SHORTEST_REPETITION = 8;

/** A move that brings a ruling on repetition, or lets the reply bring one. */
export interface Warning {
  move: string;
  ending: XiangqiEnding;
  when: "now" | "reply";
}

export function piecesAfter(game: Xiangqi, ply: number): Pieces {
  return borrow(game.clone(), (copy) => {
    copy.rewind(ply);
    return copy.state().board;
  });
}

/** The point of the piece that is in a move's way, if that is why it is refused. */
export function obstacleTo(game: Xiangqi, move: string): number | undefined {
  try {
    borrow(game.clone(), (copy) => copy.play(move));
    return undefined;
  } catch (error) {
    const { point } = asPlylabError(error).args;
    return typeof point === "string" ? pointNamed(point) : undefined;
  }
}

/** Those that lose come first. A side can lose on the other's move, so it looks at the replies too. */
export function warningsOf(game: Xiangqi, { repetitions, quietPlies }: XiangqiState): Warning[] {
  if (quietPlies < SHORTEST_REPETITION - 2) return [];
  const loses = ({ ending }: Warning) => "loser" in ending && ending.loser === game.turn;
  const later = borrow(game.clone(), (copy) =>
    copy.legalMoves().flatMap((move) => {
      copy.play(move);
      const replies = copy.state().repetitions;
      copy.undo();
      return replies.map(({ ending }): Warning => ({ move, ending, when: "reply" }));
    }),
  );
  const all = [...repetitions.map((each): Warning => ({ ...each, when: "now" })), ...later];
  return all.sort((a, b) => Number(loses(b)) - Number(loses(a)));
}
