import type { Mark } from "../../engine/types/decision.js";
import type { Direction, SnakeState } from "../../engine/types/snake.js";
import type { Pen } from "../shared/pen.js";
import type { Cell } from "../shared/points.js";

const BODY_WIDTH = 0.72;

const STEPS: Record<Direction, Cell> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** One moment of the game. */
export interface Frame {
  state: SnakeState;
  /** The body one move ago, from which it glides as `progress` runs from 0 to 1. */
  before?: readonly Cell[];
  progress?: number;
  overlay?: readonly Mark[];
  /** Moves to trace from the head. */
  line?: readonly string[];
}

export function drawSnakeGame(pen: Pen, frame: Frame): void {
  const { state, overlay = [], line } = frame;
  drawChequer(pen, state);
  for (const mark of overlay) drawCycle(pen, mark);
  for (const mark of overlay) drawRay(pen, mark);
  if (state.food) drawFood(pen, state.food);
  drawSnake(pen, frame);
  for (const mark of overlay) drawRoute(pen, mark);
  for (const mark of overlay) drawStep(pen, mark, state);
  drawValues(pen, overlay, state);
  if (line) drawLine(pen, state, line);
  if (state.crash) pen.cross(inside(state.crash, state), 0.26, { colour: "danger", width: 0.16 });
}

function drawChequer({ context, cell, colour }: Pen, { columns, rows }: SnakeState): void {
  context.save();
  // Keeps the squares within the field's rounded corners.
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = colour("chequer");
  context.beginPath();
  for (let y = 0; y < rows; y++) {
    for (let x = (y + 1) % 2; x < columns; x += 2) context.rect(x * cell, y * cell, cell, cell);
  }
  context.fill();
  context.restore();
}

function drawFood(pen: Pen, [x, y]: Cell): void {
  pen.disc([x, y + 0.05], 0.34, "second");
  pen.line(
    [
      [x + 0.02, y - 0.28],
      [x + 0.15, y - 0.39],
    ],
    { colour: "snake", width: 0.13 },
  );
}

function drawSnake(pen: Pen, { state, before, progress = 1 }: Frame): void {
  const glide = (from: Cell | undefined, to: Cell): Cell =>
    from ? [from[0] + (to[0] - from[0]) * progress, from[1] + (to[1] - from[1]) * progress] : to;
  const [tip = [0, 0], ...rest] = state.body;
  const head = glide(before?.[0], tip);
  const body =
    rest.length > 0 ? [head, ...rest, glide(before?.at(-1), rest.at(-1) ?? tip)] : [head];
  pen.line(body, { colour: state.crash ? "muted" : "snake", width: BODY_WIDTH });
  pen.disc(head, 0.44, state.crash ? "muted" : "snake-head");

  const [dx, dy] = STEPS[state.heading];
  for (const across of [-0.18, 0.18]) {
    const eye = (ahead: number): Cell => [
      head[0] + dx * ahead + dy * across,
      head[1] + dy * ahead + dx * across,
    ];
    pen.disc(eye(0.1), 0.125, "#ffffff");
    pen.disc(eye(0.14), 0.065, "#14161b");
  }
}

function drawCycle(pen: Pen, { kind, cells }: Mark): void {
  if (kind !== "cycle") return;
  pen.faded(0.35, () =>
    pen.line([...cells, ...cells.slice(0, 1)], { colour: "muted", width: 0.07 }),
  );
}

/** How far a learner sees in one direction. */
function drawRay(pen: Pen, { kind, cells }: Mark): void {
  if (kind === "ray") pen.faded(0.3, () => pen.line(cells, { colour: "accent", width: 0.04 }));
}

/** Drawn over the body, since a route may cross cells that the tail will have left. */
function drawRoute(pen: Pen, { kind, cells }: Mark): void {
  if (kind === "path") pen.line(cells.slice(1), { colour: "ink", width: 0.15, dash: [0, 1 / 3] });
}

/** A cell beside the head: framed if it is safe, struck out if it is not, with its figure. */
function drawStep(pen: Pen, { kind, cells: [cell], value }: Mark, state: SnakeState): void {
  if (!cell || (kind !== "safe" && kind !== "deadly")) return;
  const at = inside(cell, state);
  if (kind === "deadly") {
    pen.disc(at, 0.3, "surface");
    pen.cross(at, 0.13, { colour: "danger", width: 0.1 });
    return;
  }
  pen.square(at, 0.82, { colour: "accent", width: 1.5 / pen.cell });
  if (value !== null && pen.cell >= 12)
    pen.text(String(Math.round(value * 10) / 10), at, pen.cell * 0.46, "ink");
}

/** A learner's Q-value for each cell that it could enter. The first, which it chose, is filled. */
function drawValues(pen: Pen, overlay: readonly Mark[], state: SnakeState): void {
  const values = overlay.filter(({ kind }) => kind === "q");
  values.forEach(({ cells: [cell], value }, rank) => {
    if (!cell || value === null || pen.cell < 14) return;
    const amount = Math.abs(value);
    const text = (value <= -0.05 ? "−" : "") + amount.toFixed(amount < 9.95 ? 1 : 0);
    const [width, height] = [0.22 + 0.18 * text.length, 0.4];
    const within = (at: number, count: number, size: number) =>
      Math.max(size / 2 - 0.5, Math.min(count - 0.5 - size / 2, at));
    const [x, y] = [within(cell[0], state.columns, width), within(cell[1], state.rows, height)];
    const reach = (width - height) / 2;
    const pill: Cell[] = [
      [x - reach, y],
      [x + reach, y],
    ];
    pen.line(pill, { colour: rank === 0 ? "accent" : "surface", width: height });
    pen.text(text, [x, y], pen.cell * 0.29, rank === 0 ? "on-accent" : "ink");
  });
}

function drawLine(pen: Pen, state: SnakeState, line: readonly string[]): void {
  const cells: Cell[] = state.body.slice(0, 1);
  for (const move of line) {
    const [[x, y], [dx, dy]] = [cells.at(-1) ?? [0, 0], STEPS[move as Direction]];
    cells.push([x + dx, y + dy]);
  }
  const visible = cells.map((cell) => inside(cell, state));
  pen.line(visible, { colour: "mark", width: 0.2 });
  for (const end of visible.slice(-1)) pen.disc(end, 0.26, "mark");
}

/** A wall's cell lies off the canvas, so it is drawn at the edge. */
function inside([x, y]: Cell, { columns, rows }: SnakeState): Cell {
  const within = (value: number, count: number) => Math.max(-0.3, Math.min(count - 0.7, value));
  return [within(x, columns), within(y, rows)];
}
