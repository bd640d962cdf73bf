// Draws a game that is defined in JavaScript: its board, or else its state.

import type { Pen } from "../shared/pen.js";
import type { Cell } from "../shared/points.js";
import type { Board, Change, Contents } from "./boards.js";

/** In cells, the field on which a game without a board shows its state. */
export const STATE_SIZE = [8, 3] as const;
const MOST_FACTS = 4;
const LONGEST_FACT = 28;
const RADIUS = 0.4;

const isPiece = (contents?: Contents) => contents?.piece === "disc" || contents?.piece === "stick";
const colourOf = ({ side }: Contents) => (side === null ? undefined : side ? "second" : "first");

/** A state's members as text, but for whose turn it is, which the status shows. */
export function factsOf(state: unknown): [name: string, value: string][] {
  const isRecord = typeof state === "object" && state !== null && !Array.isArray(state);
  const members: [string, unknown][] = isRecord ? Object.entries(state) : [["", state]];
  return members
    .filter(([name]) => name !== "turn")
    .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
}

export function drawState(pen: Pen, state: unknown): void {
  const facts = factsOf(state).slice(0, MOST_FACTS);
  const [columns, rows] = STATE_SIZE;
  const pitch = Math.min(1.1, (rows - 0.6) / facts.length);
  facts.forEach(([name, value], index) => {
    const whole = name ? `${name}: ${value}` : value;
    const text = whole.length > LONGEST_FACT ? `${whole.slice(0, LONGEST_FACT)}…` : whole;
    const y = (rows - 1) / 2 + (index - (facts.length - 1) / 2) * pitch;
    pen.text(
      text,
      [(columns - 1) / 2, y],
      pen.cell * Math.min(0.7 * pitch, 12 / text.length),
      "ink",
    );
  });
}

function drawContents(pen: Pen, cell: Cell, contents: Contents): void {
  const [x, y] = cell;
  const { piece, side, text, marked } = contents;
  const colour = colourOf(contents);
  if (piece === "hole") {
    pen.disc(cell, RADIUS, "surface");
    pen.ring(cell, RADIUS, { colour: "frame", width: 1.5 / pen.cell });
  } else if (piece === "stick") {
    pen.line(
      [
        [x, y - 0.22],
        [x, y + 0.32],
      ],
      { colour: "stick", width: 0.1 },
    );
    pen.line(
      [
        [x, y - 0.28],
        [x, y - 0.2],
      ],
      { colour: colour ?? "stick-head", width: 0.17 },
    );
  } else if (piece === "disc") {
    pen.disc(cell, RADIUS, colour ?? "muted");
    // So that colour is not all that tells the sides apart.
    if (side === 1 && !text)
      pen.faded(0.55, () => pen.ring(cell, 0.24, { colour: "surface", width: 0.05 }));
  }
  if (text)
    pen.text(
      text,
      cell,
      pen.cell * Math.min(0.36, 1.2 / text.length),
      piece === "disc" ? "surface" : "muted",
    );
  if (marked) pen.ring(cell, RADIUS + 0.03, { colour: "mark", width: 0.08 });
}

/** `last` is what the last move changed, of which `progress` has happened. */
export function drawBoard(pen: Pen, board: Board, last: Change[], progress: number): void {
  board.forEach((row, y) => {
    row.forEach((contents, x) => {
      const isChanging = progress < 1 && last.some(({ cell }) => cell[0] === x && cell[1] === y);
      if (!contents.piece && contents.move) pen.square([x, y], 0.92, "surface");
      if (!isChanging) drawContents(pen, [x, y], contents);
    });
  });
  for (const change of last) {
    if (progress < 1) drawChanging(pen, board, change, progress);
    else drawTrace(pen, change);
  }
}

/** A piece that has only holes above it falls through them. Anything else fades. */
function drawChanging(
  pen: Pen,
  board: Board,
  { cell, before, after }: Change,
  progress: number,
): void {
  const [x, y] = cell;
  const falls =
    before?.piece === "hole" && board.slice(0, y).every((row) => row[x]?.piece === "hole");
  if (before) pen.faded(falls ? 1 : 1 - progress, () => drawContents(pen, cell, before));
  pen.faded(falls ? 1 : progress, () =>
    drawContents(pen, falls ? [x, y * progress ** 2] : cell, after),
  );
}

/** Marks what the last move brought, and leaves a shadow of what it took. */
function drawTrace(pen: Pen, { cell, before, after }: Change): void {
  if (after.piece === "disc" && !after.text) pen.disc(cell, 0.08, "surface");
  else if (before && isPiece(before) && !isPiece(after))
    pen.faded(0.13, () => drawContents(pen, cell, { ...before, marked: false }));
}

/** What a move would change, with its place in a line if it has one. */
export function drawPreview(pen: Pen, changes: Change[], number?: number): void {
  for (const { cell, before, after } of changes) {
    if (isPiece(after)) pen.faded(0.45, () => drawContents(pen, cell, { ...after, marked: false }));
    else if (isPiece(before)) pen.faded(0.7, () => pen.square(cell, 0.92, "field"));
    if (number) pen.text(String(number), cell, pen.cell * 0.34, "ink", 700);
  }
}

/** The move that the AI would play. */
export function drawChoice(pen: Pen, changes: Change[]): void {
  for (const { cell } of changes)
    pen.square(cell, 0.92, { colour: "accent", width: 2 / pen.cell, dash: [0.07, 0.09] });
}
