// A game of one's own.

import type { Side } from "./game.js";

/** The rules of a game for two. A state is plain JSON, and no function changes the one it is given. */
export interface GameDefinition<State = unknown> {
  /** Latin letters, digits, `-` and `_`. Links and saved work name the game by it. */
  name: string;
  start(): State;
  /** The side to move. Turns need not alternate. */
  turn(state: State): Side;
  /** Each move's name, without spaces or commas. With none, the game is over. */
  moves(state: State): readonly string[];
  play(state: State, move: string): State;
  /** Asked once the game is over. Null is a draw. */
  winner(state: State): Side | null;
  /** Higher when the position is better for side 0. */
  evaluate?(state: State): number;
  /** Rows of cells from the top. Without it, the moves are buttons. */
  board?(state: State): readonly (readonly BoardCell[])[];
}

/** Null is an empty cell, a side is that side's disc, and a string is a text. */
export type BoardCell = null | Side | string | CellDetails;

export interface CellDetails {
  /** Whose piece it is. */
  side?: Side | null;
  /** A disc, if it has a side and says nothing else. */
  piece?: "disc" | "stick" | "hole";
  text?: string;
  /** What choosing the cell plays, while that is legal. */
  move?: string;
  /** It stands out, as a winning row should. */
  marked?: boolean;
}
