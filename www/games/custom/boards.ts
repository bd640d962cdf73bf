// The boards of a game that is defined in JavaScript, and what its moves change on them.

import { borrow } from "../../engine/boundary.js";
import type { CellDetails } from "../../engine/definition.js";
import type { Game } from "../../engine/game.js";
import { type Cell, columnName, pointName } from "../shared/points.js";

/** As the engine gives it: every cell in full, with null for what it lacks. */
export type Contents = { [Key in keyof CellDetails]-?: CellDetails[Key] | null };
export type Board = Contents[][];

export interface Change {
  cell: Cell;
  before: Contents | undefined;
  after: Contents;
}

export function boardOf(game: Game<unknown>): Board | null {
  return game.inspect<Board | null>({});
}

/** Where a board letters its own rows, as Nim's does, a letter for the column would mislead. */
export function cellName(board: Board, [x, y]: Cell): string {
  const isLettered = board.every(([first], row) => first?.text === columnName(row));
  if (!isLettered) return pointName([x, y], board.length);
  return x > 0 ? `${columnName(y)}${x}` : "";
}

/** The board after the first `ply` moves of a game, and after each of `moves` from there. */
export function boardsAlong(game: Game<unknown>, ply: number, moves: readonly string[]): Board[] {
  return borrow(game.clone(), (copy) => {
    copy.rewind(ply);
    const boards = [boardOf(copy)];
    for (const move of moves) {
      copy.play(move);
      boards.push(boardOf(copy));
    }
    return boards.filter((board) => board !== null);
  });
}

export function changesBetween(earlier: Board | undefined, later: Board): Change[] {
  const look = (each?: Contents) => `${each?.piece} ${each?.side} ${each?.text}`;
  return later
    .flatMap((row, y) =>
      row.map((after, x): Change => ({ cell: [x, y], before: earlier?.[y]?.[x], after })),
    )
    .filter(({ before, after }) => earlier && look(before) !== look(after));
}
