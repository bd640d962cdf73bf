import { html, render } from "lit-html";
import { drawing, type Shape, type Sketch, shapeOf } from "./drawing.js";
import { Folding } from "./folding.js";
import { heightOf, type Place } from "./layout.js";
import type { Narrator } from "./narration.js";
import type { Tree } from "./study.js";
import type { TreeNode } from "./trace.js";
import { type Box, Viewport } from "./viewport.js";

/** Unless the reader zooms, a figure is drawn between these scales, and scrolls if it must. */
const NATURAL = { least: 0.55, most: 1.6 };
/** A figure shrinks towards this height in pixels, as far as its natural size. */
const TALLEST = 600;
const TINY_SCALE = 0.25;
/** From this width in pixels, a stack has room for values beside its boards. */
const ROOMY = 620;
const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** One tree on show, and what the reader has done to it. */
interface Exhibit {
  tree: Tree;
  narrator: Narrator;
  folding: Folding;
  revealed: Set<number>;
  step: number;
  cursor: number;
  /** Fitted to the frame's width. */
  shape?: Shape;
}

/** The tree in its frame. It follows the search, and the reader can fold, zoom and walk it. */
export class Figure {
  readonly viewport = new Viewport({
    redraw: () => this.#draw(),
    scrolled: () => this.#drawSoon(),
  });
  #exhibit: Exhibit | undefined;
  #fittedWidth = 0;
  /** The reader's choice between a spread tree and a stack. */
  #wantsSpread: boolean | undefined;
  #frame = 0;

  constructor(
    private readonly seek: (step: number) => void,
    private readonly changed: () => void,
  ) {
    const { element } = this.viewport;
    element.addEventListener("click", (event) => this.#onNode(event, (at) => this.#activate(at)));
    element.addEventListener("keydown", (event) =>
      this.#onNode(event, (at) => this.#key(event, at)),
    );
  }

  get isSpread(): boolean {
    return this.#exhibit?.folding.isSpread ?? true;
  }

  show(tree: Tree, narrator: Narrator, step: number): void {
    if (this.#exhibit?.tree !== tree) {
      if (!this.#exhibit?.tree.boards !== !tree.boards) this.#wantsSpread = undefined;
      const folding = new Folding(tree.trace);
      this.#exhibit = { tree, narrator, folding, revealed: new Set(), step: -1, cursor: 0 };
      this.viewport.resetZoom();
    }
    const exhibit = this.#exhibit;
    const distance = Math.abs(step - exhibit.step);
    const isSame = distance === 0 && exhibit.narrator === narrator;
    Object.assign(exhibit, { narrator, step });
    if (distance > 0) {
      const { node } = tree.trace.momentAt(step);
      exhibit.folding.follow(step === tree.trace.lastStep ? node.lineEnd : node);
      if (step === 0) exhibit.revealed.clear();
    }
    if (isSame) return;
    // The frame is in the page, and can be measured, once the widget has rendered.
    queueMicrotask(() => {
      this.viewport.measure();
      this.#draw();
      this.#followSearch(distance === 1);
    });
  }

  toggleSpread(): void {
    if (!this.#exhibit) return;
    this.#wantsSpread = !this.isSpread;
    this.#exhibit.shape = undefined;
    this.viewport.resetZoom();
    this.#draw();
    this.#followSearch(false);
  }

  /** Zooms so that all that is unfolded is in sight, or from there back to the natural size. */
  fit(): void {
    const { viewport } = this;
    const sketch = this.#sketch(EVERYWHERE);
    if (!sketch) return;
    const { clientWidth, clientHeight } = viewport.element;
    const scale = Math.min(clientWidth / sketch.layout.width, clientHeight / heightIn(sketch));
    if (scale < viewport.naturalScale * 0.99 && Math.abs(viewport.scale / scale - 1) > 0.05) {
      viewport.zoomTo(scale * 0.995);
      return;
    }
    viewport.resetZoom();
    this.#draw();
    this.#followSearch(false);
  }

  /** Lends the whole drawing, with nothing left out for being out of sight. */
  withWhole(use: (picture: SVGSVGElement) => void): void {
    this.#draw(EVERYWHERE);
    const picture = this.viewport.element.querySelector("svg");
    if (picture) use(picture);
    this.#draw();
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    this.viewport.dispose();
  }

  #drawSoon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw(sight?: Box): void {
    const { element } = this.viewport;
    const sketch = this.#sketch(sight);
    if (!sketch) return;
    const { scale } = this.viewport;
    const [width, height] = [sketch.layout.width, heightIn(sketch)];
    render(
      html`<svg
        role="tree"
        aria-label=${sketch.narrator.words.t("tree.title")}
        aria-orientation="horizontal"
        viewBox=${`0 0 ${width} ${height}`}
        width=${Math.floor(width * scale)}
        height=${Math.floor(height * scale)}
      >${drawing(sketch)}</svg>`,
      element,
    );
  }

  #sketch(sight?: Box): Sketch | undefined {
    const { viewport } = this;
    const exhibit = this.#exhibit;
    if (!exhibit || viewport.width === 0) return undefined;
    if (!exhibit.shape || this.#fittedWidth !== viewport.width)
      exhibit.shape = this.#refit(exhibit);
    const { shape, folding, tree, step } = exhibit;
    const layout = folding.layout(shape);
    if (!layout.places.some(({ node }) => node.index === exhibit.cursor)) exhibit.cursor = 0;
    return {
      ...exhibit,
      shape,
      layout,
      isSpread: folding.isSpread,
      moment: tree.trace.momentAt(step),
      sight: sight ?? viewport.surroundings,
      isTiny: !sight && viewport.scale < TINY_SCALE,
    };
  }

  /** Chooses the layout, the scale and the frame's height, which then hold still from step to step. */
  #refit({ tree, narrator, folding }: Exhibit): Shape {
    const { viewport } = this;
    const { width } = viewport;
    const wasSpread = folding.isSpread;
    let shape = shapeOf(tree, narrator, "spread");
    folding.isSpread = true;
    const fits = () => folding.isSmall && folding.layout(shape).width * 0.75 <= width;
    if (!(this.#wantsSpread ?? (!tree.boards || fits()))) {
      shape = shapeOf(tree, narrator, width >= ROOMY ? "roomy stack" : "stack");
      folding.isSpread = false;
    }
    const height = heightOf(shape, folding.depth);
    const fitting = Math.min(width / folding.layout(shape).width, Math.max(1, TALLEST / height));
    // A tree that cannot fit may as well be easy to read.
    viewport.naturalScale = fitting < NATURAL.least ? 0.85 : Math.min(NATURAL.most, fitting);
    viewport.element.style.height = `${Math.ceil(height * viewport.naturalScale)}px`;
    this.#fittedWidth = width;
    if (folding.isSpread !== wasSpread) this.changed();
    return shape;
  }

  #followSearch(glide: boolean): void {
    const sketch = this.#sketch(EVERYWHERE);
    const place = sketch?.layout.places.find(({ node }) => node.index === sketch.moment.node.index);
    if (place) this.viewport.keepInSight(place.x, place.y, { glide });
  }

  #onNode({ target }: Event, action: (place: Place) => void): void {
    const index = (target as Element).closest<SVGElement>(".node")?.dataset.index;
    const places = this.#sketch(EVERYWHERE)?.layout.places;
    const place = places?.find(({ node }) => String(node.index) === index);
    if (place) action(place);
  }

  /** Reveals a hidden value, goes to the step of a leaf or a cut, or folds or unfolds a branch. */
  #activate({ node, children }: Place): void {
    const exhibit = this.#exhibit;
    if (!exhibit) return;
    const { tree, folding, revealed, step } = exhibit;
    const stage = node.stageAt(step);
    const isHidden = tree.trace.summary.settings.hideValues && stage === "waiting";
    if (isHidden && !revealed.has(node.index)) revealed.add(node.index);
    else if (children.length > 0 && stage !== "skipped") folding.fold(node);
    else if (!node.isLeaf && children.length === 0) this.#unfold(node);
    else if (!isHidden) this.seek(node.entered);
    this.#moveCursor(node);
  }

  #unfold(node: TreeNode): void {
    const exhibit = this.#exhibit;
    exhibit?.folding.unfold(node, node.stageAt(exhibit.step) === "done" ? node.lineEnd : node);
  }

  #key(event: KeyboardEvent, place: Place): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { node, parent, children } = place;
    const places = this.#sketch(EVERYWHERE)?.layout.places ?? [];
    const row = places.filter((each) => each.node.depth === node.depth);
    const targets: Record<string, TreeNode | undefined> = {
      ArrowLeft: row[row.indexOf(place) - 1]?.node,
      ArrowRight: row[row.indexOf(place) + 1]?.node,
      ArrowUp: parent?.node,
      ArrowDown: node.children[0],
      Home: node.path[0],
    };
    if (event.key === "Enter" || event.key === " ") this.#activate(place);
    else if (Object.hasOwn(targets, event.key)) {
      if (event.key === "ArrowDown" && children.length === 0) this.#unfold(node);
      this.#moveCursor(targets[event.key] ?? node);
    } else return;
    event.preventDefault();
  }

  #moveCursor({ index }: TreeNode): void {
    if (!this.#exhibit) return;
    const { viewport } = this;
    this.#exhibit.cursor = index;
    this.#draw();
    const place = this.#sketch(EVERYWHERE)?.layout.places.find(({ node }) => node.index === index);
    viewport.element
      .querySelector<SVGElement>(`[data-index="${index}"]`)
      ?.focus({ preventScroll: true });
    if (place) viewport.keepInSight(place.x, place.y, { glide: true });
  }
}

/** The height of what is unfolded. */
function heightIn({ layout, shape }: Sketch): number {
  return heightOf(shape, Math.max(...layout.places.map(({ node }) => node.depth)));
}
