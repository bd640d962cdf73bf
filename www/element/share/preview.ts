import { html, type TemplateResult } from "lit-html";
import type { Session } from "../state.js";
import { sessionOf } from "../widget.js";
import type { Figure } from "./figure.js";

/** In pixels. */
export const WIDTHS = { article: 700, phone: 360 };
export type Width = keyof typeof WIDTHS;

export type Heights = Record<Width, number>;

const EVENTS = ["move", "decision", "end", "check", "error", "change"];

/** A real element, whose events stay out of the page. */
export function createFigure({ attributes, fences }: Pick<Figure, "attributes" | "fences">) {
  const element = document.createElement("plylab-game");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const { language, text, isHidden } of fences) {
    const fence = { className: `language-${language}`, textContent: text, hidden: isHidden };
    element.append(Object.assign(document.createElement("pre"), fence));
  }
  for (const name of EVENTS)
    element.addEventListener(`plylab-${name}`, (event) => event.stopPropagation());
  return element;
}

export function nextPaint(): Promise<unknown> {
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/** The figure at both widths, of which one is on show, and the heights at which it starts. */
export class Preview {
  width: Width = matchMedia("(width < 640px)").matches ? "phone" : "article";
  /** Undefined until both are measured. */
  heights: Heights | undefined;
  readonly #frame = document.createElement("div");
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #figures: Record<Width, HTMLElement> | undefined;

  constructor(private readonly changed: () => void) {
    this.#frame.className = "share-preview";
  }

  get session(): Session | undefined {
    return this.#figures && sessionOf(this.#figures[this.width]);
  }

  async show(figure: Figure, site: URL | undefined): Promise<void> {
    // An id of its own keeps a figure from opening the code that was typed in another.
    const own = { id: `preview-${Math.random().toString(36).slice(2)}`, site: site?.href ?? "" };
    const make = (width: Width) => {
      const element = createFigure({ ...figure, attributes: { ...figure.attributes, ...own } });
      element.style.width = `${WIDTHS[width]}px`;
      return element;
    };
    const figures = { article: make("article"), phone: make("phone") };
    [this.#figures, this.heights] = [figures, undefined];
    this.#frame.replaceChildren(figures.article, figures.phone);
    this.#resizes.disconnect();
    for (const each of [this.#frame, ...Object.values(figures)]) this.#resizes.observe(each);
    this.#fit();
    await Promise.all([figures.article.ready, figures.phone.ready]);
    await nextPaint();
    if (figures !== this.#figures) return;
    const heightOf = ({ offsetHeight }: HTMLElement) => offsetHeight + 1;
    this.heights = { article: heightOf(figures.article), phone: heightOf(figures.phone) };
    this.changed();
  }

  render(): TemplateResult {
    return html`${this.#frame}`;
  }

  setWidth(width: Width): void {
    this.width = width;
    this.#fit();
    this.changed();
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  /** The other figure is hidden, so that it does no work, but is still laid out. */
  #fit(): void {
    const scale = Math.min(1, this.#frame.clientWidth / WIDTHS[this.width]);
    for (const [width, element] of Object.entries(this.#figures ?? {})) {
      element.hidden = width !== this.width;
      element.style.scale = String(scale);
      if (!element.hidden && element.offsetHeight > 0)
        this.#frame.style.height = `${element.offsetHeight * scale}px`;
    }
  }
}
