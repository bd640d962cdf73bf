// Labels for a board's cells, as the engine writes them: `a1` is at the bottom left.

/** `[x, y]`, from 0 at the top left. */
export type Cell = readonly [number, number];

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function columnName(x: number): string {
  return (LETTERS[Math.floor(x / 26) - 1] ?? "") + LETTERS[x % 26];
}

export function pointName([x, y]: Cell, rows: number): string {
  return `${columnName(x)}${rows - y}`;
}

/** The cell that a name stands for. Text that is no name gives a cell far off the board. */
export function namedCell(name: string, rows: number): Cell {
  const [, letters = "", row] = /^([a-z]{1,2})(\d+)$/.exec(name.toLowerCase()) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + LETTERS.indexOf(letter) + 1, 0);
  return [column - 1, rows - Number(row ?? 0)];
}

export function isSameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}
