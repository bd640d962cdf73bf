import type { Pen } from "../../shared/pen.js";
import type { Cell } from "../../shared/points.js";

/** Shapes are SVG paths on a square of this many units. */
const BOX = 24;

const paths = new Map<string, Path2D>();

interface Ink {
  fill?: string;
  stroke?: string;
  /** In the shape's own units. */
  width?: number;
}

/** Draws a shape around a point, `size` tiles wide. Its outline lies under its fill. */
export function stamp(pen: Pen, centre: Cell, size: number, shape: string, ink: Ink): void {
  const { context } = pen;
  const path = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, path);
  const [x, y] = pen.at(centre);
  const side = size * pen.cell;
  context.save();
  context.transform(side / BOX, 0, 0, side / BOX, x - side / 2, y - side / 2);
  if (ink.stroke) {
    context.strokeStyle = pen.colour(ink.stroke);
    context.lineWidth = ink.width ?? 1;
    context.lineCap = context.lineJoin = "round";
    context.setLineDash([]);
    context.stroke(path);
  }
  if (ink.fill) {
    context.fillStyle = pen.colour(ink.fill);
    context.fill(path, "evenodd");
  }
  context.restore();
}

export function shifted([x, y]: Cell, dx: number, dy: number): Cell {
  return [x + dx, y + dy];
}

export function between([x0, y0]: Cell, [x1, y1]: Cell, share: number): Cell {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

/** A tile's `[left, top, width, height]` on whole device pixels, so that neighbours leave no seam. */
export function tileBox({ cell }: Pen, [x, y]: Cell): [number, number, number, number] {
  const ratio = devicePixelRatio;
  const snap = (tiles: number) => Math.round(tiles * cell * ratio) / ratio;
  return [snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1) - snap(y)];
}
