import { html, nothing, type TemplateResult } from "lit-html";
import UPlot from "uplot";
import type { Words } from "../locales/index.js";

export interface Line {
  /** As `[x, y]`. */
  points: [number, number | null][];
  /** A colour of the theme by its name. */
  colour: string;
  width: number;
  dash?: number[];
}

export interface Plot {
  lines: Line[];
  /** The least extent of the y axis from 0. Without it, the axis is logarithmic. */
  top?: number;
}

const EMPTY_SPAN = 1000;
/** The x axis counts things. */
const WHOLE_STEPS = Array.from({ length: 12 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();
const LOG_FLOOR = 1e-9;

/** A line chart that follows its box's size and the theme, and is idle unless its data change. */
export class Chart {
  readonly element = document.createElement("div");
  readonly #resizes = new ResizeObserver(() => this.#paint());
  #plot: Plot = { lines: [] };
  #drawn: { uplot: UPlot; plot: Plot; look: string } | undefined;
  #frame = 0;

  constructor(private readonly words: Words) {
    this.element.className = "chart";
    this.#resizes.observe(this.element);
  }

  /** Shows a plot. A new object means new data. */
  show(plot: Plot): HTMLElement {
    this.#plot = plot;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
    return this.element;
  }

  dispose(): void {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#drawn?.uplot.destroy();
  }

  #paint(): void {
    const plot = this.#plot;
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0) return;
    const style = getComputedStyle(this.element);
    const colour = (name: string) => style.getPropertyValue(`--${name}`);
    const series = plot.lines.map(({ colour: name, width, dash }) => ({
      stroke: colour(name),
      width,
      dash: dash?.map((length) => length * devicePixelRatio),
      spanGaps: true,
      points: { show: false },
    }));
    const look = JSON.stringify([series, width, height, colour("muted"), this.words.language]);
    if (this.#drawn?.look === look && this.#drawn.plot === plot) return;

    const data = this.#aligned(plot);
    if (this.#drawn?.look === look) {
      this.#drawn.plot = plot;
      this.#drawn.uplot.setData(data);
      return;
    }
    this.#drawn?.uplot.destroy();
    const options = { ...this.#frameOptions(colour), width, height, series: [{}, ...series] };
    this.#drawn = { uplot: new UPlot(options, data, this.element), plot, look };
  }

  #aligned({ lines, top }: Plot): UPlot.AlignedData {
    const height = (y: number | null) =>
      y === null || top !== undefined ? y : Math.max(y, LOG_FLOOR);
    const columns = ({ points }: Line): UPlot.AlignedData => [
      points.map(([x]) => x),
      points.map(([, y]) => height(y)),
    ];
    // The first table has no line. It gives even an empty chart an x.
    return UPlot.join([[[0]], ...lines.map(columns)]);
  }

  #frameOptions(colour: (name: string) => string): Partial<UPlot.Options> {
    const compact = new Intl.NumberFormat(this.words.language, {
      notation: "compact",
      maximumSignificantDigits: 3,
    });
    const label = (value: number | null) =>
      value === null
        ? ""
        : value > 0 && value < 0.001
          ? value.toExponential(0)
          : compact.format(value);
    const axis: UPlot.Axis = {
      stroke: colour("muted"),
      font: "11px system-ui, sans-serif",
      gap: 4,
      ticks: { show: false },
      grid: { stroke: colour("line"), width: 1 },
      values: (_, values) => values.map(label),
    };
    const logarithmic: UPlot.Scale = {
      distr: 3,
      range: (_, min, max) =>
        min
          ? [10 ** Math.floor(Math.log10(min)), 10 ** (Math.floor(Math.log10(max)) + 1)]
          : [0.01, 1],
    };
    const linear: UPlot.Scale = {
      range: (_, __, max) => [0, Math.max(this.#plot.top ?? 1, max ?? 0)],
    };
    const isLog = this.#plot.top === undefined;
    return {
      cursor: { show: false },
      legend: { show: false },
      padding: [8, 14, 0, 0],
      scales: {
        x: { time: false, range: (_, __, max) => [0, max || EMPTY_SPAN] },
        y: isLog ? logarithmic : linear,
      },
      axes: [
        { ...axis, size: 20, space: 56, incrs: WHOLE_STEPS, grid: { show: false } },
        {
          ...axis,
          size: 38,
          space: 24,
          ...(isLog && { splits: (_, __, min, max) => decades(min, max), filter: (_, all) => all }),
        },
      ],
    };
  }
}

/** At most four powers of ten from `min` up to `max`. */
function decades(min: number, max: number): number[] {
  const count = Math.round(Math.log10(max / min));
  const stride = Math.max(1, Math.ceil(count / 3));
  return Array.from(
    { length: Math.floor(count / stride) + 1 },
    (_, index) => min * 10 ** (index * stride),
  );
}

/** A piece of a line, for a legend. */
export function swatch({ colour, width, dash }: Omit<Line, "points">): TemplateResult {
  return html`<svg class="swatch" viewBox="0 0 22 8" aria-hidden="true">
    <path d="M0 4h22" stroke=${`var(--${colour})`} stroke-width=${width} stroke-dasharray=${dash?.join(" ") ?? nothing} />
  </svg>`;
}
