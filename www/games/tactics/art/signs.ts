// What is drawn over the map: zones, arrows, scores and labels.

import type { Mark } from "../../../engine/types/decision.js";
import type { Words } from "../../../locales/index.js";
import { FONT, type Pen } from "../../shared/pen.js";
import type { Cell } from "../../shared/points.js";
import { between, shifted, stamp, tileBox } from "./stamp.js";

const BRACKETS = "M1 6V1h5M18 1h5v5M23 18v5h-5M6 23H1v-5";
const SMALLEST_NUMBERED_TILE = 22;

/** Tints tiles, and outlines the shape that they make together. */
export function drawZone(
  pen: Pen,
  cells: readonly Cell[],
  colour: "reach" | "threat" | "aim" | "area",
): void {
  const { context } = pen;
  const inside = new Set(cells.map(([x, y]) => y * 256 + x));
  const outline = new Path2D();
  context.beginPath();
  for (const [x, y] of cells) {
    const [left, top, width, height] = tileBox(pen, [x, y]);
    const edge = (dx: number, dy: number) => {
      if (inside.has((y + dy) * 256 + x + dx)) return;
      const [x0, y0] = [left + (dx > 0 ? width : 0), top + (dy > 0 ? height : 0)];
      outline.moveTo(x0, y0);
      outline.lineTo(x0 + (dy ? width : 0), y0 + (dx ? height : 0));
    };
    context.rect(left, top, width, height);
    for (const step of [-1, 1]) {
      edge(step, 0);
      edge(0, step);
    }
  }
  context.fillStyle = pen.colour(`${colour}-tint`);
  context.strokeStyle = pen.colour(colour);
  context.fill();
  context.lineWidth = 1.5;
  context.setLineDash([]);
  context.stroke(outline);
}

/** A zone with stripes, so that it differs from a unit's reach by more than colour. */
export function drawDanger(pen: Pen, cells: readonly Cell[]): void {
  const { context, cell } = pen;
  drawZone(pen, cells, "threat");
  context.beginPath();
  for (const [x, y] of cells) {
    for (const offset of [0, 0.5]) {
      context.moveTo((x + offset) * cell, (y + 0.5 + offset) * cell);
      context.lineTo((x + 0.5 + offset) * cell, (y + offset) * cell);
    }
  }
  context.lineWidth = 1;
  pen.faded(0.55, () => context.stroke());
}

/** Lines stop growing with the tiles at this size. */
function slimness({ cell }: Pen): number {
  return Math.min(1, 40 / cell);
}

export function drawBrackets(pen: Pen, cell: Cell, colour: string): void {
  stamp(pen, cell, 1, BRACKETS, { stroke: "emblem", width: 3 * slimness(pen) });
  stamp(pen, cell, 1, BRACKETS, { stroke: colour, width: 1.9 * slimness(pen) });
}

/** An arrow along a path. It stops `short` tiles before the last centre. */
export function drawArrow(pen: Pen, path: readonly Cell[], colour: string, short = 0): void {
  const [before, last] = [path.at(-2), path.at(-1)];
  if (!before || !last) return;
  const length = Math.hypot(last[0] - before[0], last[1] - before[1]);
  const tip = between(last, before, short / length);
  const [dx, dy] = [(last[0] - before[0]) / length / 6, (last[1] - before[1]) / length / 6];
  const head = [shifted(tip, -dx - dy, dx - dy), tip, shifted(tip, dy - dx, -dx - dy)];
  for (const stroke of [
    { colour: "emblem", width: 0.17 * slimness(pen) },
    { colour, width: 0.1 * slimness(pen) },
  ]) {
    pen.line([...path.slice(0, -1), tip], stroke);
    pen.line(head, stroke);
  }
}

/** The best score for ending a move on each tile: the better, the brighter its patch. */
export function drawHeat(pen: Pen, marks: readonly Mark[]): void {
  const values = [...new Set(marks.map(({ value }) => value ?? 0))].sort((a, b) => a - b);
  for (const { cells, value } of marks) {
    // By rank, since one kill would otherwise make all other tiles look alike.
    const heat = (values.indexOf(value ?? 0) + 1) / values.length;
    for (const cell of cells) {
      pen.faded(0.5 + 0.4 * heat, () => pen.square(cell, 0.92, "heat-low"));
      pen.faded(heat ** 2, () => pen.square(cell, 0.92, "heat-high"));
      if (heat === 1) pen.square(cell, 0.92, { colour: "ink", width: 1.5 / pen.cell });
    }
  }
}

/** The heat map's numbers. Where a unit or an arrow is in the way, a number is a tag below it. */
export function drawScores(
  pen: Pen,
  marks: readonly Mark[],
  words: Words,
  isTaken: (cell: Cell) => boolean,
): void {
  if (pen.cell < SMALLEST_NUMBERED_TILE) return;
  for (const { cells, value } of marks) {
    const text = words.number(Math.round(value ?? 0));
    const size = Math.min(15, pen.cell * Math.min(0.4, 1.35 / text.length));
    for (const cell of cells) {
      if (isTaken(cell))
        drawPill(pen, text, shifted(cell, 0, 0.33), Math.max(8, size * 0.8), "heat-high", "ink");
      else pen.text(text, cell, size, "ink");
    }
  }
}

/** A label over a tile, kept inside a map of this many columns. */
export function drawLabel(pen: Pen, text: string, at: Cell, fill: string, columns: number): void {
  const size = Math.max(11, Math.min(16, pen.cell * 0.3));
  const [width, height] = pillSize(pen, text, size);
  const margin = width / 2 / pen.cell - 0.5;
  const centre: Cell = [
    Math.max(margin, Math.min(columns - 1 - margin, at[0])),
    Math.max(height / 2 / pen.cell - 0.5, at[1]),
  ];
  drawPill(pen, text, centre, size, fill, "#fff");
}

function pillSize({ context }: Pen, text: string, size: number): [number, number] {
  context.font = `700 ${size}px ${FONT}`;
  return [context.measureText(text).width + size * 0.7, size * 1.35];
}

function drawPill(
  pen: Pen,
  text: string,
  centre: Cell,
  size: number,
  fill: string,
  ink: string,
): void {
  const { context } = pen;
  const [[x, y], [width, height]] = [pen.at(centre), pillSize(pen, text, size)];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  context.fillStyle = pen.colour(fill);
  context.fill();
  pen.text(text, centre, size, ink, 700);
}
