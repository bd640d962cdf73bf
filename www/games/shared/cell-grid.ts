import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Cell, isSameCell } from "./points.js";

export interface CellGridOptions {
  columns: number;
  rows: number;
  label: string;
  /** Whether choosing a cell does anything. */
  interactive: boolean;
  /** A cell's accessible name, its point first. */
  describe(cell: Cell): string;
  choose(cell: Cell, byTouch: boolean): void;
  /** Where the keyboard starts, if not in the middle. */
  home?: Cell;
  /** All that the cells' names depend on. With it, a large board is not described at each render. */
  dependsOn?: readonly unknown[];
}

const STEPS: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** The ARIA grid over a canvas board: one path for mouse, touch, keyboard and screen reader. */
export class CellGrid {
  /** The cell under the mouse, or under the keyboard's focus. */
  hovered: Cell | undefined;
  #cursor: Cell | undefined;
  #byTouch = false;

  constructor(private readonly update: () => void) {}

  render(options: CellGridOptions): TemplateResult {
    const { columns, rows } = options;
    const [x, y] = this.#cursor ?? options.home ?? [Math.floor(columns / 2), Math.floor(rows / 2)];
    const cursor: Cell = [Math.min(x, columns - 1), Math.min(y, rows - 1)];
    const cell = (at: Cell) =>
      html`<div role="gridcell" tabindex=${isSameCell(at, cursor) ? 0 : -1} aria-label=${options.describe(at)}></div>`;
    const row = (y: number) =>
      html`<div role="row">${Array.from({ length: columns }, (_, x) => cell([x, y]))}</div>`;
    const keptRow = (y: number) =>
      guard([...(options.dependsOn ?? [{}]), y === cursor[1] && cursor[0]], () => row(y));
    return html`<div
      class="cells"
      role="grid"
      aria-label=${options.label}
      aria-readonly=${!options.interactive}
      @pointerdown=${(event: PointerEvent) => {
        this.#byTouch = event.pointerType === "touch";
      }}
      @pointerover=${(event: PointerEvent) => this.#hover(event.pointerType === "touch" ? undefined : cellOf(event))}
      @pointerleave=${() => this.#hover(undefined)}
      @focusin=${(event: FocusEvent) => this.#focus(event)}
      @focusout=${() => this.#hover(undefined)}
      @click=${(event: MouseEvent) => this.#choose(event, options)}
      @keydown=${(event: KeyboardEvent) => this.#key(event, options)}
    >${Array.from({ length: rows }, (_, y) => keptRow(y))}</div>`;
  }

  #hover(cell: Cell | undefined): void {
    if (cell === this.hovered || isSameCell(cell, this.hovered)) return;
    this.hovered = cell;
    this.update();
  }

  #focus(event: FocusEvent): void {
    this.#cursor = cellOf(event);
    // A view may move the focus for a click elsewhere, and then nothing points at this cell.
    const isPointedAt = (event.target as Element).matches(":focus-visible, :hover");
    if (!this.#byTouch && isPointedAt) this.hovered = this.#cursor;
    this.update();
  }

  #choose(event: Event, { choose }: CellGridOptions): void {
    const cell = cellOf(event);
    if (cell) choose(cell, this.#byTouch);
  }

  #key(event: KeyboardEvent, options: CellGridOptions): void {
    const [cell, step] = [cellOf(event), STEPS[event.key]];
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    this.#byTouch = false;
    if (step) {
      const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
      const row = (event.currentTarget as Element).children[
        within(cell[1] + step[1], options.rows)
      ];
      (
        row?.children[within(cell[0] + step[0], options.columns)] as HTMLElement | undefined
      )?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#choose(event, options);
    } else {
      return;
    }
    event.preventDefault();
  }
}

function cellOf({ target }: Event): Cell | undefined {
  if (!(target instanceof Element) || target.role !== "gridcell" || !target.parentElement)
    return undefined;
  const index = (child: Element) => [...(child.parentElement?.children ?? [])].indexOf(child);
  return [index(target), index(target.parentElement)];
}
