// What is drawn about the pieces: moves, targets, threats.

import type { Pen } from "../../shared/pen.js";
import type { Cell } from "../../shared/points.js";
import { RADIUS } from "./pieces.js";

export function drawRing(pen: Pen, cell: Cell, colour: string): void {
  pen.ring(cell, RADIUS + 0.035, { colour, width: 0.075 });
}

/** Four wedges that point at a piece which can be taken. */
export function drawTarget(pen: Pen, [x, y]: Cell, colour: string): void {
  const { context } = pen;
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      const at = (across: number, down: number) => pen.at([x + dx * across, y + dy * down]);
      context.beginPath();
      for (const corner of [at(0.27, 0.27), at(0.55, 0.33), at(0.33, 0.55)])
        context.lineTo(...corner);
      fillWithEdge(pen, colour, 0.04 * pen.cell);
    }
  }
}

/** Marks the piece that is at fault, and leaves it readable. */
export function drawStop(pen: Pen, [x, y]: Cell): void {
  const badge: Cell = [x + 0.32, y - 0.32];
  drawRing(pen, [x, y], "alarm");
  pen.disc(badge, 0.2, "alarm");
  pen.cross(badge, 0.08, { colour: "#ffffff", width: 0.055 });
}

/** Four corners round a point. */
export function drawCorners(pen: Pen, [x, y]: Cell, reach: number, colour: string): void {
  for (const dx of [-reach, reach]) {
    for (const dy of [-reach, reach]) {
      const at = (across: number, down: number): Cell => [x + dx * across, y + dy * down];
      pen.line([at(0.55, 1), at(1, 1), at(1, 0.55)], { colour, width: 0.055 });
    }
  }
}

/** Rays round a general that is in check. */
export function drawCheck(pen: Pen, [x, y]: Cell): void {
  pen.faded(0.35, () => pen.disc([x, y], 0.62, "alarm"));
  for (let ray = 0; ray < 12; ray++) {
    const angle = ((ray + 0.5) * Math.PI) / 6;
    const at = (reach: number): Cell => [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    pen.line([at(0.5), at(0.66)], { colour: "alarm", width: 0.07 });
  }
}

/** From the edge of a piece to just short of a point, so that both stay readable. */
export function drawArrow(pen: Pen, from: Cell, to: Cell, colour: string, width: number): void {
  const { context } = pen;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [tail, head] = [0.34, 0.12 + width * 1.7];
  // A single step has no length to spare.
  const tip = Math.max(0.98, Math.hypot(dx, dy) - 0.16);
  context.save();
  context.translate(...pen.at(from));
  context.rotate(Math.atan2(dy, dx));
  context.scale(pen.cell, pen.cell);
  context.beginPath();
  const half: Cell[] = [
    [tail, width / 2],
    [tip - head, width / 2],
    [tip - head, head * 0.6],
  ];
  for (const [along, across] of half) context.lineTo(along, across);
  context.lineTo(tip, 0);
  for (const [along, across] of half.toReversed()) context.lineTo(along, -across);
  fillWithEdge(pen, colour, 0.04);
  context.restore();
}

/** A light edge sets a shape off from the dark pieces. */
function fillWithEdge({ context, colour }: Pen, fill: string, edge: number): void {
  context.closePath();
  context.setLineDash([]);
  [context.lineWidth, context.lineJoin, context.strokeStyle] = [edge, "round", "#ffffffb0"];
  context.stroke();
  context.fillStyle = colour(fill);
  context.fill();
}

/** A move's place in a line, on the tail of its arrow. */
export function drawNumber(pen: Pen, from: Cell, to: Cell, colour: string, number: number): void {
  const part = 0.42 / Math.hypot(to[0] - from[0], to[1] - from[1]);
  const at: Cell = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  pen.disc(at, 0.19, colour);
  pen.text(String(number), at, pen.cell * 0.28, "#ffffff", 700);
}
