import { html, type TemplateResult } from "lit-html";
import type { Cell } from "./points.js";

/** A press that moves further than this, in cells, is a drag and no click. */
const SLACK = 0.2;

export interface DragOptions {
  columns: number;
  rows: number;
  canLift(cell: Cell): boolean;
  lift(cell: Cell): void;
  /** `to` is undefined off the board. */
  drop(from: Cell, to: Cell | undefined): void;
}

/** Lets a mouse or a finger carry a piece over a grid of cells. Clicks pass through to the cells. */
export class PieceDrag {
  /** The piece in hand: its cell, and where it is now, in fractions of a cell. */
  carried: { from: Cell; at: Cell } | undefined;
  #press: { pointerId: number; at: Cell } | undefined;
  #hasDragged = false;

  constructor(private readonly repaint: () => void) {}

  render(options: DragOptions, cells: unknown): TemplateResult {
    // The page still scrolls under a finger that is not on a piece.
    const holdPage = {
      passive: false,
      handleEvent: (event: Event) => this.#press && event.cancelable && event.preventDefault(),
    };
    const swallowClick = {
      capture: true,
      handleEvent: (event: MouseEvent) => {
        if (this.#hasDragged && event.detail > 0) event.stopPropagation();
      },
    };
    return html`<div
      class="draggable"
      @pointerdown=${(event: PointerEvent) => this.#start(event, options)}
      @pointermove=${(event: PointerEvent) => this.#move(event, options)}
      @pointerup=${(event: PointerEvent) => this.#end(event, options)}
      @pointercancel=${() => this.cancel()}
      @touchmove=${holdPage}
      @click=${swallowClick}
    >${cells}</div>`;
  }

  /** Puts the piece back. */
  cancel(): void {
    this.#press = this.carried = undefined;
    this.repaint();
  }

  #start(event: PointerEvent, options: DragOptions): void {
    if (!event.isPrimary || event.button !== 0) {
      this.cancel();
      return;
    }
    const at = placeOf(event, options);
    this.#hasDragged = false;
    this.#press = options.canLift(nearest(at)) ? { pointerId: event.pointerId, at } : undefined;
  }

  #move(event: PointerEvent, options: DragOptions): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    // The button was let go where the board could not hear of it.
    if (event.buttons === 0) {
      this.cancel();
      return;
    }
    const [from, at] = [nearest(press.at), placeOf(event, options)];
    if (!this.carried) {
      if (Math.hypot(at[0] - press.at[0], at[1] - press.at[1]) < SLACK) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#hasDragged = true;
      options.lift(from);
    }
    this.carried = { from, at };
    this.repaint();
  }

  #end(event: PointerEvent, options: DragOptions): void {
    const from = this.carried?.from;
    const [x, y] = nearest(placeOf(event, options));
    const isOnBoard = x >= 0 && x < options.columns && y >= 0 && y < options.rows;
    this.cancel();
    if (from) options.drop(from, isOnBoard ? [x, y] : undefined);
  }
}

function placeOf(event: PointerEvent, { columns, rows }: DragOptions): Cell {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return [
    ((event.clientX - left) / width) * columns - 0.5,
    ((event.clientY - top) / height) * rows - 0.5,
  ];
}

function nearest([x, y]: Cell): Cell {
  return [Math.round(x), Math.round(y)];
}
