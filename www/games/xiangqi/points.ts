// Points by their place in `state().board`, which runs from a9 to i0.

import type { XiangqiPiece } from "../../engine/types/xiangqi.js";
import { type Cell, namedCell, pointName } from "../shared/points.js";

export const COLUMNS = 9;
export const ROWS = 10;

export type Pieces = readonly (XiangqiPiece | null)[];

export function cellOf(point: number): Cell {
  return [point % COLUMNS, Math.floor(point / COLUMNS)];
}

export function pointAt([x, y]: Cell): number {
  return y * COLUMNS + x;
}

/** Ranks count from 0. */
export function nameOf(point: number): string {
  return pointName(cellOf(point), ROWS - 1);
}

export function pointNamed(name: string): number {
  return pointAt(namedCell(name, ROWS - 1));
}

/** Where a move such as `h2e2` starts and ends. */
export function endsOf(move: string): [from: number, to: number] {
  return [pointNamed(move.slice(0, 2)), pointNamed(move.slice(2))];
}
