// A frame that scrolls natively, pans with the mouse, and zooms by pinch or Ctrl and the wheel.

import { panAndZoom, type ScreenPoint } from "../../games/shared/gestures.js";
import { prefersStill } from "../../games/shared/motion.js";

const SCALES = { least: 0.02, most: 4 };
/** How near the frame's edge a followed point may come, as a part of the frame. */
const COMFORT = 0.15;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Listener {
  /** Draws again at once, as the scale or the frame's width has changed. */
  redraw(): void;
  scrolled(): void;
}

export class Viewport {
  readonly element = document.createElement("div");
  /** The frame's inner width, in pixels; 0 until it is laid out. */
  width = 0;
  /** The scale at which the figure is drawn unless the reader zooms. */
  naturalScale = 1;
  #zoomed: number | undefined;
  readonly #resizes = new ResizeObserver(() => this.#resized());
  #frame = 0;

  constructor(private readonly listener: Listener) {
    const { element } = this;
    element.className = "tree-frame";
    this.#resizes.observe(element, { box: "border-box" });
    element.addEventListener("scroll", () => listener.scrolled(), { passive: true });
    panAndZoom(element, (factor, about) => this.zoomTo(this.scale * factor, about));
  }

  get scale(): number {
    return this.#zoomed ?? this.naturalScale;
  }

  /** What is in sight, with half a frame more on each side, in the figure's units. */
  get surroundings(): Box {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    return {
      left: (scrollLeft - clientWidth / 2) / this.scale,
      right: (scrollLeft + clientWidth * 1.5) / this.scale,
      top: (scrollTop - clientHeight / 2) / this.scale,
      bottom: (scrollTop + clientHeight * 1.5) / this.scale,
    };
  }

  resetZoom(): void {
    this.#zoomed = undefined;
  }

  /** Zooms, and keeps a point of the screen still: the frame's centre unless one is given. */
  zoomTo(scale: number, about?: ScreenPoint): void {
    const frame = this.element.getBoundingClientRect();
    const { clientX = frame.x + frame.width / 2, clientY = frame.y + frame.height / 2 } =
      about ?? {};
    const before = this.#drawing;
    const [x, y] = [(clientX - before.x) / this.scale, (clientY - before.y) / this.scale];
    this.#zoomed = Math.max(SCALES.least, Math.min(SCALES.most, scale));
    this.listener.redraw();
    const after = this.#drawing;
    this.element.scrollBy(after.x + x * this.scale - clientX, after.y + y * this.scale - clientY);
    this.listener.scrolled();
  }

  /**
   * Scrolls the frame, never the page, if a point of the figure is near its edge or beyond. The top
   * stays in sight too, if the frame has room down to `bottom`.
   */
  keepInSight(x: number, y: number, { bottom, glide }: { bottom: number; glide: boolean }): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const follow = (place: number, start: number, length: number) => {
      const part = (place * this.scale - start) / length;
      return part > COMFORT && part < 1 - 2 * COMFORT ? start : place * this.scale - length * 0.45;
    };
    const isSmooth = glide && !prefersStill();
    this.element.scrollTo({
      left: follow(x, scrollLeft, clientWidth),
      top: bottom * this.scale <= clientHeight ? 0 : follow(y, scrollTop, clientHeight),
      behavior: isSmooth ? "smooth" : "instant",
    });
    this.listener.scrolled();
  }

  dispose(): void {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  get #drawing(): DOMRect {
    return (this.element.firstElementChild ?? this.element).getBoundingClientRect();
  }

  /** Drawing sets the frame's height, which must not happen inside the observer's callback. */
  #resized(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.measure() && this.listener.redraw());
  }

  /** Reads the frame's width, and says whether it has changed. */
  measure(): boolean {
    const before = this.width;
    this.width = this.element.clientWidth || before;
    return this.width !== before;
  }
}
