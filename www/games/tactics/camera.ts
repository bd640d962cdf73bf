// Pans and zooms a map that is too large for its frame. The panning is the browser's own scrolling.

import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { panAndZoom, type ScreenPoint } from "../shared/gestures.js";
import { prefersStill } from "../shared/motion.js";
import type { Cell } from "../shared/points.js";
import type { Sight } from "../shared/surface.js";

/** A map with no more tiles a side than this is always seen whole, and takes no gesture. */
const SMALL_SIDE = 14;
/** The frame of a larger map is shaped as if the map had no more tiles a side than this. */
const FRAME_SIDE = 20;
/** A tile's side in CSS pixels: at first, and at the closest. */
const [FIRST_TILE, LARGEST_TILE] = [28, 72];

interface Size {
  columns: number;
  rows: number;
}

/** How far the frame's corner is from the map's, in CSS pixels. A small map lies centred. */
function offsetOf(port: Element): [number, number] {
  const frame = port.getBoundingClientRect();
  const map = port.firstElementChild?.getBoundingClientRect() ?? frame;
  return [frame.left - map.left, frame.top - map.top];
}

export class Camera {
  #port: HTMLElement | undefined;
  #map: Size = { columns: 0, rows: 0 };
  /** The map's width in frame widths. Undefined until the frame has been laid out. */
  #zoom: number | undefined;
  #home: Cell = [0, 0];
  /** The reader has panned or zoomed since their last move. */
  #isHeld = false;

  constructor(private readonly onChange: () => void) {}

  get canZoom(): boolean {
    return Math.max(this.#map.columns, this.#map.rows) > SMALL_SIDE;
  }

  /** The custom properties that size the frame. */
  get shape(): string {
    const { columns, rows } = this.#frame;
    const tile = this.canZoom ? FIRST_TILE : 0;
    return `--frame:${columns / rows};--widest:${this.#map.columns / rows};--tile:${tile}px`;
  }

  /** Starts on a new battle, looking at `home`. */
  reset(map: Size, home: Cell): void {
    [this.#map, this.#home, this.#zoom] = [map, home, undefined];
    this.release();
  }

  /** The frame, with `cells` spread over the whole map inside it. */
  render(cells: TemplateResult): TemplateResult {
    if (!this.canZoom) return cells;
    const hold = {
      passive: true,
      handleEvent: (event: Event) => {
        this.#isHeld ||= !(event instanceof PointerEvent) || event.buttons > 0;
      },
    };
    return html`<div class="port" ${ref(this.#keepPort)} @scroll=${this.onChange} @wheel=${hold} @pointermove=${hold}><div class="world">${cells}</div></div>`;
  }

  readonly sight = (): Sight => {
    const port = this.#port;
    if (!port?.clientWidth) return { x: 0, y: 0, ...this.#map };
    if (this.#zoom === undefined) {
      const filling = port.clientHeight / this.#frame.rows;
      this.#scale(port, Math.max(FIRST_TILE, filling));
      this.#centre(port, this.#home, "instant");
    }
    const tile = this.#tile(port);
    const { width, height } = port.getBoundingClientRect();
    const [x, y] = offsetOf(port);
    return { x: x / tile, y: y / tile, columns: width / tile, rows: height / tile };
  };

  /** Zooms about a point of the screen, or else about the frame's middle. */
  zoom(factor: number, about?: ScreenPoint): void {
    const port = this.#port;
    if (!port) return;
    const { left, top, width, height } = port.getBoundingClientRect();
    const [x, y] = about ? [about.clientX - left, about.clientY - top] : [width / 2, height / 2];
    const [before, [offsetX, offsetY]] = [this.#tile(port), offsetOf(port)];
    this.#scale(port, before * factor);
    this.#isHeld = true;
    const growth = this.#tile(port) / before;
    port.scrollTo((offsetX + x) * growth - x, (offsetY + y) * growth - y);
    this.onChange();
  }

  /** Goes along with the AI's play, unless the reader is looking elsewhere. */
  follow(cell: Cell): void {
    if (!this.#isHeld) this.reveal(cell);
  }

  release(): void {
    this.#isHeld = false;
  }

  /** Brings a tile into sight, without scrolling the page. */
  reveal(cell: Cell): void {
    const { x, y, columns, rows } = this.sight();
    const isSeen = (offset: number, length: number) => offset > -0.1 && offset < length - 0.9;
    if (!this.#port || (isSeen(cell[0] - x, columns) && isSeen(cell[1] - y, rows))) return;
    this.#centre(this.#port, cell, prefersStill() ? "instant" : "smooth");
  }

  get #frame(): Size {
    const { columns, rows } = this.#map;
    return { columns: Math.min(columns, FRAME_SIDE), rows: Math.min(rows, FRAME_SIDE) };
  }

  #tile(port: HTMLElement): number {
    return (port.getBoundingClientRect().width * (this.#zoom ?? 1)) / this.#map.columns;
  }

  #scale(port: HTMLElement, tile: number): void {
    const { columns, rows } = this.#map;
    const { width, height } = port.getBoundingClientRect();
    const whole = Math.min(width / columns, height / rows);
    this.#zoom = (Math.max(whole, Math.min(LARGEST_TILE, tile)) * columns) / width;
    const world = port.firstElementChild as HTMLElement;
    world.style.cssText = `width:${this.#zoom * 100}%;aspect-ratio:${columns}/${rows}`;
  }

  #centre(port: HTMLElement, [x, y]: Cell, behavior: ScrollBehavior): void {
    const tile = this.#tile(port);
    const left = (x + 0.5) * tile - port.clientWidth / 2;
    port.scrollTo({ left, top: (y + 0.5) * tile - port.clientHeight / 2, behavior });
  }

  readonly #keepPort = (port?: Element) => {
    this.#port = port as HTMLElement | undefined;
    if (this.#port) panAndZoom(this.#port, (factor, about) => this.zoom(factor, about));
  };
}
