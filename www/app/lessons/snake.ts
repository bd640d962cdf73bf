import { html } from "lit-html";
import greedy from "../../../src/games/snake/greedy.rs?raw";
import cost from "../../../src/games/snake/planning/cost.rs?raw";
import { STORAGE } from "../storage.js";
import { arrow, box, disc, drawing, line, type Point } from "./drawing.js";
import type { Lesson } from "./index.js";

const [COLUMNS, ROWS, CELL] = [8, 4, 36];
const BODY: Point[] = [
  [0, 1],
  [1, 1],
  [2, 1],
  [2, 2],
  [2, 3],
  [3, 3],
];

const centre = ([x, y]: Point): Point => [34 + CELL * x, 36 + CELL * y];

/** Even rows run left and even columns down; the odd ones run the other way. */
function streets(cell: number): unknown[] {
  const [x, y] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
  const exits: Point[] = [
    [y % 2 === 0 ? -1 : 1, 0],
    [0, x % 2 === 0 ? 1 : -1],
  ];
  const isOnBoard = ([dx, dy]: Point) =>
    x + dx >= 0 && x + dx < COLUMNS && y + dy >= 0 && y + dy < ROWS;
  const along = ([dx, dy]: Point, share: number) => centre([x + dx * share, y + dy * share]);
  return exits.filter(isOnBoard).map((exit) => arrow("", along(exit, 0.25), along(exit, 0.75)));
}

function block(index: number): unknown {
  const [x, y] = centre([(2 * index) % COLUMNS, 2 * Math.floor((2 * index) / COLUMNS)]);
  return box("ground", [x - 14, y - 14], [CELL + 28, CELL + 28]);
}

const each = (length: number, draw: (index: number) => unknown) =>
  Array.from({ length }, (_, index) => draw(index));

export const snake: Lesson = {
  diagram: () =>
    drawing(
      each((COLUMNS * ROWS) / 4, block),
      each(COLUMNS * ROWS, streets),
      line("body", ...BODY.map(centre)),
      disc("head", centre([3, 3]), 10),
      disc("food", centre([6, 1]), 7),
    ),

  body: ({ figure, section, text, diagram, task, exercise, source }) => html`
    ${figure("greedy-figure", html`<plylab-game game="snake" columns="10" rows="10" human="none" ai="greedy" controls="restart step speed"></plylab-game>`)}
    ${section("greedy")}
    ${source("greedy", "src/games/snake/greedy.rs", greedy, "fn think(")}
    ${task(1)}
    ${section("cycle")}
    ${section("streets")}
    ${diagram()}
    ${text("price")}
    ${source("route", "src/games/snake/planning/cost.rs", cost, "fn terms(")}
    ${figure("planner-figure", html`<plylab-game unfolded game="snake" columns="10" rows="10" human="none" ai="planner" controls="restart step speed settings"></plylab-game>`)}
    ${exercise((fences) => html`<plylab-game unfolded id="snake-exercise" game="snake" columns="10" rows="10" show="code" task="move" human="none" ai="bot" controls="restart step speed" site="." storage=${STORAGE}>${fences}</plylab-game>`)}`,
};
