// A board that takes clicks, keys and drags, for the game and for the editor.
// It speaks of points, so that only it knows which way up it is.

import { html, type TemplateResult } from "lit-html";
import type { Words } from "../../locales/index.js";
import { CellGrid } from "../shared/cell-grid.js";
import type { Pen } from "../shared/pen.js";
import { PieceDrag } from "../shared/piece-drag.js";
import type { Cell } from "../shared/points.js";
import { Surface } from "../shared/surface.js";
import type { Coords } from "../view.js";
import { drawLabels, drawLines } from "./art/lines.js";
import { drawPiece } from "./art/pieces.js";
import type { Looks } from "./looks.js";
import { COLUMNS, cellOf, nameOf, type Pieces, pointAt, ROWS } from "./points.js";

/** The wood beyond the outer cells, in cells: enough for the labels, or only for a check's rays. */
const MARGIN = { labelled: 0.38, plain: 0.2 };

export interface Canvas {
  pen: Pen;
  /** Where a point is drawn. */
  at(point: number): Cell;
  /** Runs from 0 to 1 over an animation. */
  progress: number;
  /** Draws the pieces, but for any in the hand. */
  drawPieces(pieces: Pieces): void;
}

export interface BoardOptions {
  label: string;
  pieces: Pieces;
  looks: Looks;
  coords: Coords;
  isFlipped: boolean;
  interactive: boolean;
  /** What a screen reader says of a point, after its name and its piece. */
  remarks(point: number): string[];
  choose(point: number): void;
  canLift(point: number): boolean;
  lift(point: number): void;
  /** `to` is undefined off the board. */
  drop(from: number, to: number | undefined): void;
  draw(canvas: Canvas): void;
}

export class Board {
  readonly surface = new Surface();
  readonly drag = new PieceDrag(() => this.surface.requestPaint());
  readonly #grid: CellGrid;

  constructor(private readonly host: { readonly words: Words; update(): void }) {
    this.#grid = new CellGrid(() => host.update());
  }

  render(options: BoardOptions): TemplateResult {
    const { t } = this.host.words;
    const { pieces, label, interactive } = options;
    const pointOf = (cell: Cell) => turned(pointAt(cell), options);
    const pieceName = (cell: Cell | undefined) => {
      const piece = cell && pieces[pointOf(cell)];
      return piece ? t(`xiangqi.piece.${piece.side}.${piece.kind}`) : "";
    };
    const size = { columns: COLUMNS, rows: ROWS };
    const cells = this.#grid.render({
      ...size,
      label,
      interactive,
      home: [4, 7],
      describe: (cell) =>
        [
          nameOf(pointOf(cell)),
          pieceName(cell) || t("xiangqi.cell.empty"),
          ...options.remarks(pointOf(cell)),
        ].join(", "),
      choose: (cell) => options.choose(pointOf(cell)),
    });
    const draggable = this.drag.render(
      {
        ...size,
        canLift: (cell) => options.canLift(pointOf(cell)),
        lift: (cell) => options.lift(pointOf(cell)),
        drop: (from, to) => options.drop(pointOf(from), to && pointOf(to)),
      },
      cells,
    );
    const margin = options.coords === "none" ? MARGIN.plain : MARGIN.labelled;
    const [columns, rows] = [COLUMNS + 2 * margin, ROWS + 2 * margin];
    const inset = `inset:${(100 * margin) / rows}% ${(100 * margin) / columns}%`;
    const draw = (pen: Pen, progress: number) => {
      pen.context.translate(margin * pen.cell, margin * pen.cell);
      this.#draw(pen, progress, options);
    };
    return this.surface.render(
      { columns, rows, scene: { coords: "none", marks: [] }, ground: "wood", draw },
      html`<div class="points" title=${pieceName(this.#grid.hovered)} .style=${inset}>${draggable}</div>`,
    );
  }

  #draw(pen: Pen, progress: number, options: BoardOptions): void {
    const { looks } = options;
    const at = (point: number) => cellOf(turned(point, options));
    const { carried } = this.drag;
    const lifted = carried && turned(pointAt(carried.from), options);
    const drawPieces = (pieces: Pieces) =>
      pieces.forEach((piece, point) => {
        if (!piece) return;
        pen.faded(point === lifted ? 0.3 : 1, () => drawPiece(pen, at(point), piece, looks.pieces));
      });
    drawLines(pen, looks);
    drawLabels(pen, options.coords, looks, options.isFlipped);
    options.draw({ pen, at, progress, drawPieces });
    const piece = options.pieces[lifted ?? -1];
    if (carried && piece) drawPiece(pen, carried.at, piece, looks.pieces, 1);
  }
}

/** Turning the board reverses the order of its points. */
function turned(point: number, { isFlipped }: BoardOptions): number {
  return isFlipped ? COLUMNS * ROWS - 1 - point : point;
}
