// Pans and zooms a map that is too large for its frame. The panning is the browser's own scrolling.

import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Cell } from "../shared/points.js";
import type { Sight } from "../shared/surface.js";

/** A map with no more tiles a side than this is always seen whole, and takes no gesture. */
const SMALL_SIDE = 14;
/** The frame of a larger map is shaped as if the map had no more tiles a side than this. */
const FRAME_SIDE = 20;
/** A tile's side in CSS pixels: at first, and at the closest. */
const [FIRST_TILE, LARGEST_TILE] = [28, 72];
const DRAG_STARTS_AT = 6;
const WHEEL_PER_DOUBLING = 200;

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
  #drag: { x: number; y: number; isMoving: boolean } | undefined;
  #pinch: number | undefined;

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
  }

  /** The frame, with `cells` spread over the whole map inside it. */
  render(cells: TemplateResult): TemplateResult {
    if (!this.canZoom) return cells;
    return html`<div
      class="port"
      ${ref(this.#keepPort)}
      @scroll=${this.onChange}
      @wheel=${this.#wheel}
      @touchstart=${this.#touch}
      @touchmove=${this.#touch}
      @pointerdown=${this.#press}
      @pointermove=${this.#pull}
      @pointerup=${this.#release}
    ><div class="world">${cells}</div></div>`;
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
  zoom(factor: number, about?: { clientX: number; clientY: number }): void {
    const port = this.#port;
    if (!port) return;
    const { left, top, width, height } = port.getBoundingClientRect();
    const [x, y] = about ? [about.clientX - left, about.clientY - top] : [width / 2, height / 2];
    const [before, [offsetX, offsetY]] = [this.#tile(port), offsetOf(port)];
    this.#scale(port, before * factor);
    const growth = this.#tile(port) / before;
    port.scrollTo((offsetX + x) * growth - x, (offsetY + y) * growth - y);
    this.onChange();
  }

  /** Brings a tile into sight, without scrolling the page. */
  reveal(cell: Cell): void {
    const { x, y, columns, rows } = this.sight();
    const isSeen = (offset: number, length: number) => offset > -0.1 && offset < length - 0.9;
    if (!this.#port || (isSeen(cell[0] - x, columns) && isSeen(cell[1] - y, rows))) return;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#centre(this.#port, cell, isStill ? "instant" : "smooth");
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
  };

  /** A touchpad's pinch also arrives as the wheel with Ctrl. */
  readonly #wheel = {
    passive: false,
    handleEvent: (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), event);
    },
  };

  readonly #touch = {
    passive: false,
    handleEvent: (event: TouchEvent) => {
      const [a, b] = [event.touches[0], event.touches[1]];
      const before = event.type === "touchmove" ? this.#pinch : undefined;
      this.#pinch = a && b && Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (!a || !b || !before || !this.#pinch) return;
      if (event.cancelable) event.preventDefault();
      const [clientX, clientY] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
      this.zoom(this.#pinch / before, { clientX, clientY });
    },
  };

  readonly #press = ({ pointerType, clientX: x, clientY: y }: PointerEvent) => {
    this.#drag = pointerType === "mouse" ? { x, y, isMoving: false } : undefined;
  };

  readonly #pull = ({ clientX: x, clientY: y, buttons, pointerId }: PointerEvent) => {
    const drag = this.#drag;
    if (!drag || buttons === 0) return;
    if (!drag.isMoving && Math.hypot(x - drag.x, y - drag.y) < DRAG_STARTS_AT) return;
    // With the pointer captured, the drag does not end as a click on a tile.
    this.#port?.setPointerCapture(pointerId);
    this.#port?.scrollBy(drag.x - x, drag.y - y);
    this.#drag = { x, y, isMoving: true };
  };

  readonly #release = () => {
    this.#drag = undefined;
  };
}
