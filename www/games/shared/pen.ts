import type { Cell } from "./points.js";

export const FONT = "system-ui, sans-serif";

interface Stroke {
  colour: string;
  /** In cells. */
  width: number;
  /** The lengths of a dash and of a gap, in cells. */
  dash?: readonly number[];
}

/** Draws on a board in units of cells, with `[0, 0]` the centre of the top left cell. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** A cell's side in CSS pixels. */
    readonly cell: number,
    /** A colour of the theme by its name, such as `ink`. */
    readonly colour: (name: string) => string,
  ) {}

  /** A place in CSS pixels. */
  at([x, y]: Cell): [number, number] {
    return [(x + 0.5) * this.cell, (y + 0.5) * this.cell];
  }

  /** Draws something see-through. */
  faded(opacity: number, draw: () => void): void {
    this.context.save();
    this.context.globalAlpha *= opacity;
    draw();
    this.context.restore();
  }

  disc(centre: Cell, radius: number, fill: string | CanvasGradient): void {
    this.#circle(centre, radius, 1);
    this.context.fillStyle = typeof fill === "string" ? this.colour(fill) : fill;
    this.context.fill();
  }

  ring(centre: Cell, radius: number, stroke: Stroke, portion = 1): void {
    this.#circle(centre, radius, portion);
    this.#stroke(stroke);
  }

  line(cells: readonly Cell[], stroke: Stroke): void {
    this.context.beginPath();
    for (const cell of cells) this.context.lineTo(...this.at(cell));
    if (cells.length === 1 && cells[0]) this.context.lineTo(...this.at(cells[0]));
    this.#stroke(stroke);
  }

  /** A level or upright line of whole device pixels, which stays sharp at any pixel ratio. */
  hairline(from: Cell, to: Cell, colour: string): void {
    const { a: ratio, e: left, f: top } = this.context.getTransform();
    const width = Math.max(1, Math.round(ratio * 0.8));
    const snap = (value: number, origin: number) =>
      (Math.round(value * ratio + origin - width / 2) - origin) / ratio;
    const [[x0, y0], [x1, y1]] = [this.at(from), this.at(to)];
    const [x, y] = [snap(x0, left), snap(y0, top)];
    this.context.fillStyle = this.colour(colour);
    this.context.fillRect(
      x,
      y,
      snap(x1, left) - x + width / ratio,
      snap(y1, top) - y + width / ratio,
    );
  }

  /** A rounded square, filled with a colour or outlined. */
  square(centre: Cell, side: number, paint: string | Stroke): void {
    const [x, y] = this.at(centre);
    const size = side * this.cell;
    this.context.beginPath();
    this.context.roundRect(x - size / 2, y - size / 2, size, size, Math.min(size * 0.2, 12));
    if (typeof paint !== "string") {
      this.#stroke(paint);
      return;
    }
    this.context.fillStyle = this.colour(paint);
    this.context.fill();
  }

  cross([x, y]: Cell, reach: number, stroke: Stroke): void {
    for (const slope of [reach, -reach]) {
      this.line(
        [
          [x - reach, y - slope],
          [x + reach, y + slope],
        ],
        stroke,
      );
    }
  }

  /** Centred text, `size` CSS pixels high. */
  text(text: string, centre: Cell, size: number, colour: string, weight = 600): void {
    const { context } = this;
    context.font = `${weight} ${size}px ${FONT}`;
    context.textAlign = "center";
    context.textBaseline = "alphabetic";
    context.fillStyle = this.colour(colour);
    const [x, y] = this.at(centre);
    // Half a digit's height down centres digits better than the "middle" baseline does.
    context.fillText(text, x, y + size * 0.36);
  }

  #circle(centre: Cell, radius: number, portion: number): void {
    this.context.beginPath();
    this.context.arc(
      ...this.at(centre),
      radius * this.cell,
      -Math.PI / 2,
      Math.PI * (2 * portion - 0.5),
    );
  }

  #stroke({ colour, width, dash = [] }: Stroke): void {
    const { context } = this;
    context.strokeStyle = this.colour(colour);
    context.lineWidth = width * this.cell;
    context.lineCap = context.lineJoin = "round";
    context.setLineDash(dash.map((length) => length * this.cell));
    context.stroke();
  }
}
