// The board itself: its lines, its river and the labels round it.

import type { Pen } from "../../shared/pen.js";
import { type Cell, columnName } from "../../shared/points.js";
import type { Coords } from "../../view.js";
import type { Looks } from "../looks.js";
import { COLUMNS, ROWS } from "../points.js";
import { drawSign } from "./pieces.js";
import { RIVER } from "./signs.js";

type Line = readonly [Cell, Cell];

const [RIGHT, BOTTOM] = [COLUMNS - 1, ROWS - 1];
/** How far the labels stand from the outer lines, in cells. */
const LABEL_DISTANCE = 0.67;
const NUMERALS = "一二三四五六七八九";
const RIVER_PLACES = [1.5, 2.5, 5.5, 6.5];

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const line = (x0: number, y0: number, x1: number, y1: number): Line => [
  [x0, y0],
  [x1, y1],
];

/** Only the outer files cross the river. */
export const STRAIGHT_LINES = [
  ...upTo(ROWS).map((y) => line(0, y, RIGHT, y)),
  ...upTo(COLUMNS).flatMap((x) =>
    x % RIGHT === 0 ? [line(x, 0, x, BOTTOM)] : [line(x, 0, x, 4), line(x, 5, x, BOTTOM)],
  ),
];
export const PALACE_LINES = [0, 7].flatMap((y) => [line(3, y, 5, y + 2), line(5, y, 3, y + 2)]);

/** Where the cannons and the pawns start. */
const POSTS = [
  ...[2, 7].flatMap((y) => [1, 7].map((x): Cell => [x, y])),
  ...[3, 6].flatMap((y) => [0, 2, 4, 6, 8].map((x): Cell => [x, y])),
];

export function drawLines(pen: Pen, { pieces }: Looks): void {
  const thin = { colour: "wood-rule", width: Math.max(0.018, 0.9 / pen.cell) };
  pen.context.fillStyle = pen.colour("river");
  pen.context.fillRect(...pen.at([0, 4]), RIGHT * pen.cell, pen.cell);
  for (const [from, to] of STRAIGHT_LINES) pen.hairline(from, to, "wood-rule");
  for (const ends of PALACE_LINES) pen.line(ends, thin);
  const [near, right, bottom] = [-0.1, RIGHT + 0.1, BOTTOM + 0.1];
  pen.line(
    [
      [near, near],
      [right, near],
      [right, bottom],
      [near, bottom],
      [near, near],
    ],
    { ...thin, width: 0.045 },
  );
  for (const [x, y] of POSTS) {
    for (const dx of [-1, 1].filter((dx) => x + dx >= 0 && x + dx <= RIGHT)) {
      for (const dy of [-1, 1]) {
        const at = (across: number, down: number): Cell => [x + dx * across, y + dy * down];
        pen.line([at(0.22, 0.08), at(0.08, 0.08), at(0.08, 0.22)], thin);
      }
    }
  }
  RIVER_PLACES.forEach((x, index) => {
    drawSign(pen, [x, 4.5], 0.62, { stroke: RIVER[pieces][index] }, "river-ink");
  });
}

/** The labels that the notation in use needs. `numbers` are the `[x, y]` of code, as in any game. */
export function drawLabels(
  pen: Pen,
  coords: Coords,
  { notation }: Looks,
  isFlipped: boolean,
): void {
  if (coords === "none") return;
  const size = Math.max(9, Math.min(13, pen.cell * 0.27));
  const label = (text: unknown, at: Cell) => pen.text(String(text), at, size, "wood-ink", 500);
  const [above, below] = [-LABEL_DISTANCE, BOTTOM + LABEL_DISTANCE];
  const countsFiles = coords === "letters" && notation !== "iccs";
  for (const x of upTo(COLUMNS)) {
    const file = isFlipped ? RIGHT - x : x;
    if (countsFiles) {
      // Each side counts from its own right.
      const red = notation === "chinese" ? NUMERALS[RIGHT - file] : COLUMNS - file;
      label(red, [x, isFlipped ? above : below]);
      label(file + 1, [x, isFlipped ? below : above]);
    } else if (coords === "letters") {
      label(columnName(file), [x, below]);
    } else {
      label(file, [x, above]);
    }
  }
  for (const y of countsFiles ? [] : upTo(ROWS)) {
    const row = isFlipped ? BOTTOM - y : y;
    label(coords === "letters" ? BOTTOM - row : row, [-LABEL_DISTANCE, y]);
  }
}
