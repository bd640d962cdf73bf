import { html, type TemplateResult } from "lit-html";
import type { Coords, Scene } from "../view.js";
import { prefersStill } from "./motion.js";
import { Pen } from "./pen.js";
import { columnName } from "./points.js";

/** The strip that holds the coordinates, in CSS pixels. */
const GUTTER = 20;
const LABEL_SIZE = 11;
/** The least room between two labels' centres. */
const LABEL_PITCH = { letters: 13, numbers: 20 };

/** The part of a board that is in sight: its top left corner and its size, in cells. */
export interface Sight {
  x: number;
  y: number;
  columns: number;
  rows: number;
}

export interface Painting {
  columns: number;
  rows: number;
  scene: Pick<Scene, "coords" | "marks">;
  /** The colour of the playing field. */
  ground: string;
  /** For a board that pans and zooms. It is asked at each paint. */
  sight?(): Sight;
  /** `progress` runs from 0 to 1 over the animation, if one was started. */
  draw(pen: Pen, progress: number): void;
}

/** A board's canvas: sized by CSS, sharp at any pixel ratio, and idle unless something changes. */
export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly #paintNow = () => this.#paint(performance.now());
  readonly #resizes = new ResizeObserver(this.#paintNow);
  #painting: Painting | undefined;
  #frame = 0;
  #animation = { start: 0, ms: 0 };

  constructor() {
    this.canvas.ariaHidden = "true";
    // No frame comes between the change to paper's colours and the printing.
    addEventListener("beforeprint", this.#paintNow);
    try {
      // This box also changes with zoom, and between screens.
      this.#resizes.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      this.#resizes.observe(this.canvas);
    }
  }

  /** The board, with `content` laid exactly over its cells. */
  render(painting: Painting, content: unknown): TemplateResult {
    this.#painting = painting;
    this.requestPaint();
    const { left, top, bottom } = gutters(painting.scene.coords);
    const shape = `--columns:${painting.columns};--rows:${painting.rows};padding:${top}px 0 ${bottom}px ${left}px`;
    return html`<div class="board" .style=${shape}>${this.canvas}<div class="field">${content}</div></div>`;
  }

  /** Runs `progress` from 0 to 1 again, unless the reader prefers less motion. */
  animate(ms: number): void {
    this.#animation = { start: performance.now(), ms: prefersStill() ? 0 : ms };
  }

  dispose(): void {
    this.#resizes.disconnect();
    removeEventListener("beforeprint", this.#paintNow);
    cancelAnimationFrame(this.#frame);
    this.canvas.width = 0;
  }

  requestPaint(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paintNow();
    });
  }

  #paint(now: number): void {
    const { canvas } = this;
    const painting = this.#painting;
    const context = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    const [width, height] = [Number.parseFloat(style.width), Number.parseFloat(style.height)];
    if (!painting || !context || canvas.clientWidth <= GUTTER) return;

    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const { left, top } = gutters(painting.scene.coords);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(left, top);
    const colours = new Map<string, string>();
    const colour = (name: string) => {
      if (!colours.has(name)) colours.set(name, style.getPropertyValue(`--${name}`));
      return colours.get(name) || name;
    };
    const sight = painting.sight?.() ?? {
      x: 0,
      y: 0,
      columns: painting.columns,
      rows: painting.rows,
    };
    const pen = new Pen(context, Math.max(0, width - left) / sight.columns, colour);
    context.translate(-sight.x * pen.cell, -sight.y * pen.cell);

    const { start, ms } = this.#animation;
    const progress = ms > 0 ? Math.min(1, (now - start) / ms) : 1;
    drawCoordinates(pen, painting, sight);
    drawGround(pen, painting, sight);
    painting.draw(pen, progress);
    for (const cell of painting.scene.marks) {
      pen.square(cell, 0.9, { colour: "mark", width: Math.max(0.04, 2.5 / pen.cell) });
    }
    if (progress < 1) this.requestPaint();
  }
}

function gutters(coords: Coords): { left: number; top: number; bottom: number } {
  return {
    left: coords === "none" ? 0 : GUTTER,
    top: coords === "numbers" ? GUTTER : 0,
    bottom: coords === "letters" ? GUTTER : 0,
  };
}

function drawGround({ context, cell, colour }: Pen, painting: Painting, sight: Sight): void {
  const { x, y, columns, rows } = sight;
  context.beginPath();
  context.roundRect(x * cell, y * cell, columns * cell, rows * cell, Math.min(10, cell / 3));
  context.fillStyle = colour(painting.ground);
  context.fill();
  if (painting.sight) context.clip();
}

function drawCoordinates(
  pen: Pen,
  { columns, rows, scene: { coords } }: Painting,
  sight: Sight,
): void {
  if (coords === "none") return;
  const isLetters = coords === "letters";
  const outside = 0.5 + GUTTER / 2 / pen.cell;
  const every = [1, 2].find((step) => step * pen.cell >= LABEL_PITCH[coords]) ?? 5;
  const isWithin = (offset: number, length: number) => offset > -0.5 && offset < length - 0.5;
  for (let x = 0; x < columns; x += every) {
    if (!isWithin(x - sight.x, sight.columns)) continue;
    const y = sight.y + (isLetters ? sight.rows - 1 + outside : -outside);
    pen.text(isLetters ? columnName(x) : String(x), [x, y], LABEL_SIZE, "muted", 500);
  }
  for (let row = 0; row < rows; row += every) {
    const y = isLetters ? rows - 1 - row : row;
    if (!isWithin(y - sight.y, sight.rows)) continue;
    pen.text(String(isLetters ? row + 1 : row), [sight.x - outside, y], LABEL_SIZE, "muted", 500);
  }
}
