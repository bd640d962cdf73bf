import { html, type TemplateResult } from "lit-html";
import type { PanelHost } from "../../panels/panel.js";
import type { Session } from "../state.js";
import { sessionOf } from "../widget.js";
import type { Figure } from "./figure.js";

/** In pixels. */
export const WIDTHS = { article: 700, phone: 360 };
export type Width = keyof typeof WIDTHS;

export type Heights = Record<Width, number>;

type Figures = Record<Width, ReturnType<typeof createFigure>>;

const MEASURE_AFTER_MS = 400;
const ANY_CHANGE = { attributes: true, characterData: true, childList: true, subtree: true };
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
  readonly #redraws: MutationObserver;
  #figures: Figures | undefined;
  #measured: Figures | undefined;
  /** What an author has made of the figure on show. The other is as it was. */
  #edited: Figure | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Pick<PanelHost, "site" | "update">,
    redrawn: (session: Session) => void,
  ) {
    this.#frame.className = "share-preview";
    this.#redraws = new MutationObserver(
      () => this.heights && this.session && redrawn(this.session),
    );
  }

  get session(): Session | undefined {
    return this.#figures && sessionOf(this.#figures[this.width]);
  }

  show(figure: Figure): void {
    this.dispose();
    const figures = this.#create(figure);
    [this.#figures, this.#edited, this.heights] = [figures, undefined, undefined];
    this.#frame.replaceChildren(figures.article, figures.phone);
    this.#resizes.observe(this.#frame);
    for (const each of Object.values(figures)) {
      this.#resizes.observe(each);
      for (const node of [each, each.shadowRoot ?? each]) this.#redraws.observe(node, ANY_CHANGE);
    }
    this.#fit();
    this.#measure(figures);
  }

  /** Measures an edited figure out of sight, so that the author's own goes on undisturbed. */
  follow(edited: Figure): void {
    this.#edited = edited;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const figures = this.#create(edited);
      this.#frame.append(figures.article, figures.phone);
      await this.#measure(figures);
      for (const each of Object.values(figures)) each.remove();
    }, MEASURE_AFTER_MS);
  }

  render(): TemplateResult {
    return html`${this.#frame}`;
  }

  setWidth(width: Width): void {
    this.width = width;
    if (this.#edited) this.show(this.#edited);
    this.#fit();
    this.host.update();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#resizes.disconnect();
    this.#redraws.disconnect();
  }

  #create({ attributes, fences }: Figure): Figures {
    // An id of its own keeps a figure from opening the code that was typed in another.
    const id = `preview-${Math.random().toString(36).slice(2)}`;
    const site = this.host.site?.href ?? "";
    const at = (width: Width) => {
      const element = createFigure({ attributes: { ...attributes, id, site }, fences });
      element.style.width = `${WIDTHS[width]}px`;
      element.hidden = true;
      return element;
    };
    return { article: at("article"), phone: at("phone") };
  }

  async #measure(figures: Figures): Promise<void> {
    this.#measured = figures;
    await Promise.all([figures.article.ready, figures.phone.ready]);
    await nextPaint();
    if (figures !== this.#measured) return;
    const heightOf = ({ offsetHeight }: HTMLElement) => offsetHeight + 1;
    this.heights = { article: heightOf(figures.article), phone: heightOf(figures.phone) };
    this.host.update();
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
