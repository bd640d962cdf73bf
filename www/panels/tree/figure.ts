import { html, render, type SVGTemplateResult } from "lit-html";
import { Folding } from "./folding.js";
import { heightOf, type Layout, type Metrics, type Spot } from "./layout.js";
import { pathTo, type Timeline, type Tree, type TreeNode } from "./tree.js";
import { type Box, Viewport } from "./viewport.js";

/** Unless the reader zooms, a figure is drawn between these scales, and scrolls if it must. */
const NATURAL = { least: 0.55, most: 1.6 };
/** A figure shrinks towards this height in pixels, or its frame's, as far as its natural size. */
const TALLEST = 600;
/** A tree that cannot fit may as well be easy to read. */
const READABLE_SCALE = 0.85;
const TINY_SCALE = 0.25;
/** From this width in pixels, a stack has room to spare. */
const ROOMY = 620;
const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

export type Arrangement = "spread" | "stack" | "roomy stack";

/** All that one drawing depends on. */
export interface FigureState<Node> {
  layout: Layout<Node>;
  arrangement: Arrangement;
  step: number;
  /** Nodes whose outcome the reader has asked to see early. */
  revealed: ReadonlySet<number>;
  /** The node that Tab stops at. */
  cursor: number;
  /** Only what is in this box need be drawn. */
  sight: Box;
  /** Nodes are too small for their contents to be seen. */
  isTiny: boolean;
}

/** How one kind of search looks. */
export interface Painter<Node> {
  readonly title: string;
  /** Such a tree is stacked, unless all of it fits or the reader spreads it. */
  readonly hasLargeNodes: boolean;
  /** Its nodes hold detail, so it scrolls rather than shrink to fit. */
  readonly isDetailed?: boolean;
  metrics(arrangement: Arrangement): Metrics;
  /** Each node is a `.node`, with its index in `data-index`. */
  draw(state: FigureState<Node>): SVGTemplateResult;
  /** Whether a node keeps its outcome back until the reader selects it. */
  isHidden(node: Node, step: number): boolean;
  canFold(node: Node, step: number): boolean;
}

/** One tree on show, and what the reader has done to it. */
interface Shown<Node extends TreeNode<Node>> {
  timeline: Timeline<Node>;
  painter: Painter<Node>;
  folding: Folding<Node>;
  revealed: Set<number>;
  step: number;
  cursor: number;
  /** What suits the frame at a certain width. */
  fit?: Fit;
}

interface Fit {
  width: number;
  arrangement: Arrangement;
  metrics: Metrics;
}

/** The tree in its frame. It follows the search, and the reader can fold, zoom and walk it. */
export class Figure<Node extends TreeNode<Node>> {
  readonly viewport = new Viewport({
    redraw: () => this.#draw(),
    scrolled: () => this.#drawSoon(),
  });
  #shown: Shown<Node> | undefined;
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
    return this.#shown?.folding.isSpread ?? true;
  }

  show(tree: Tree<Node> & Timeline<Node>, painter: Painter<Node>, step: number): void {
    if (this.#shown?.timeline !== tree) {
      if (this.#shown?.painter.hasLargeNodes !== painter.hasLargeNodes)
        this.#wantsSpread = undefined;
      const folding = new Folding(tree);
      this.#shown = { timeline: tree, painter, folding, revealed: new Set(), step: -1, cursor: 0 };
      this.viewport.resetZoom();
    }
    const shown = this.#shown;
    const distance = Math.abs(step - shown.step);
    const isSame = distance === 0 && shown.painter === painter;
    Object.assign(shown, { painter, step });
    if (distance > 0) {
      const { node } = tree.eventAt(step);
      shown.folding.follow(step === tree.lastStep ? tree.lineEnd(node, step) : node);
      if (step === 0) shown.revealed.clear();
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
    if (!this.#shown) return;
    this.#wantsSpread = !this.isSpread;
    this.#shown.fit = undefined;
    this.viewport.resetZoom();
    this.#draw();
    this.#followSearch(false);
  }

  /** Zooms so that all that is unfolded is in sight, or from there back to the natural size. */
  fit(): void {
    const { viewport } = this;
    const state = this.#state(EVERYWHERE);
    if (!state) return;
    const { clientWidth, clientHeight } = viewport.element;
    const scale = Math.min(clientWidth / state.layout.width, clientHeight / state.height);
    if (scale < viewport.naturalScale * 0.99 && Math.abs(viewport.scale / scale - 1) > 0.05) {
      viewport.zoomTo(scale * 0.995);
      return;
    }
    viewport.resetZoom();
    this.#draw();
    this.#followSearch(false);
  }

  /** Lends the whole drawing, with nothing left out for being out of sight. */
  withWhole(use: (drawing: SVGSVGElement) => void): void {
    this.#draw(EVERYWHERE);
    const drawing = this.viewport.element.querySelector("svg");
    if (drawing) use(drawing);
    this.#draw();
  }

  /** Lets go of the tree, which is not drawn again. */
  clear(): void {
    this.#shown = undefined;
  }

  dispose(): void {
    this.clear();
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
    const state = this.#state(sight);
    if (!state) return;
    const { scale } = this.viewport;
    const {
      painter,
      layout: { width },
      height,
    } = state;
    render(
      html`<svg
        role="tree"
        aria-label=${painter.title}
        aria-orientation="horizontal"
        viewBox=${`0 0 ${width} ${height}`}
        width=${Math.floor(width * scale)}
        height=${Math.floor(height * scale)}
      >${painter.draw(state)}</svg>`,
      element,
    );
  }

  #state(sight?: Box) {
    const { viewport } = this;
    const shown = this.#shown;
    if (!shown || viewport.width === 0) return undefined;
    if (shown.fit?.width !== viewport.width) shown.fit = this.#refit(shown);
    const { arrangement, metrics } = shown.fit;
    const layout = shown.folding.layout(metrics);
    if (!layout.places.some(({ node }) => node.index === shown.cursor)) shown.cursor = 0;
    return {
      ...shown,
      arrangement,
      layout,
      /** Of what is unfolded. */
      height: heightOf(metrics, Math.max(...layout.places.map(({ node }) => node.depth))),
      sight: sight ?? viewport.surroundings,
      isTiny: !sight && viewport.scale < TINY_SCALE,
    };
  }

  /** Chooses the layout, the scale and the frame's height, which then hold still from step to step. */
  #refit({ painter, folding }: Shown<Node>): Fit {
    const { viewport } = this;
    const { width } = viewport;
    const wasSpread = folding.isSpread;
    folding.isSpread = true;
    const fits = () =>
      folding.isSmall && folding.layout(painter.metrics("spread")).width * 0.75 <= width;
    folding.isSpread = this.#wantsSpread ?? (!painter.hasLargeNodes || fits());
    const arrangement = folding.isSpread ? "spread" : width >= ROOMY ? "roomy stack" : "stack";
    const metrics = painter.metrics(arrangement);
    const height = heightOf(metrics, folding.depth);
    const room = Math.min(TALLEST, Number.parseFloat(getComputedStyle(viewport.element).maxHeight));
    const fitting = Math.min(width / folding.layout(metrics).width, Math.max(1, room / height));
    const least = painter.isDetailed ? READABLE_SCALE : NATURAL.least;
    viewport.naturalScale = fitting < least ? READABLE_SCALE : Math.min(NATURAL.most, fitting);
    viewport.element.style.height = `${Math.ceil(height * viewport.naturalScale)}px`;
    if (folding.isSpread !== wasSpread) this.changed();
    return { width, arrangement, metrics };
  }

  get #places(): Spot<Node>[] {
    return this.#state(EVERYWHERE)?.layout.places ?? [];
  }

  #placeOf(index: number | undefined): Spot<Node> | undefined {
    return this.#places.find(({ node }) => node.index === index);
  }

  #followSearch(glide: boolean): void {
    if (!this.#shown) return;
    const { timeline, step, painter } = this.#shown;
    const { node } = timeline.eventAt(step);
    // A row of detailed nodes is wider than the frame, and at the end the chosen move matters most.
    const isEnd = painter.isDetailed && step === timeline.lastStep;
    const chosen = isEnd ? pathTo(timeline.lineEnd(node, step))[1] : undefined;
    const place = this.#placeOf(chosen?.index) ?? this.#placeOf(node.index);
    if (place) this.#keepInSight(place, glide);
  }

  #keepInSight({ x, y, node }: Spot<Node>, glide: boolean): void {
    const metrics = this.#shown?.fit?.metrics;
    if (metrics) this.viewport.keepInSight(x, y, { bottom: heightOf(metrics, node.depth), glide });
  }

  #onNode({ target }: Event, action: (place: Spot<Node>) => void): void {
    const index = (target as Element).closest<SVGElement>(".node")?.dataset.index;
    const place = index ? this.#placeOf(Number(index)) : undefined;
    if (place) action(place);
  }

  /** Reveals a hidden outcome, folds or unfolds a branch, or goes to the node's step. */
  #activate({ node, children }: Spot<Node>): void {
    if (!this.#shown) return;
    const { painter, folding, revealed, step } = this.#shown;
    const isHidden = painter.isHidden(node, step);
    if (isHidden && !revealed.has(node.index)) revealed.add(node.index);
    else if (children.length > 0 && painter.canFold(node, step)) folding.fold(node);
    else if (!node.isLeaf && children.length === 0) this.#unfold(node);
    else if (!isHidden) this.seek(node.entered);
    this.#moveCursor(node);
  }

  #unfold(node: Node): void {
    const shown = this.#shown;
    shown?.folding.unfold(node, shown.timeline.lineEnd(node, shown.step));
  }

  #key(event: KeyboardEvent, place: Spot<Node>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { node, parent, children } = place;
    const row = this.#places.filter((each) => each.node.depth === node.depth);
    const targets: Record<string, Node | undefined> = {
      ArrowLeft: row[row.indexOf(place) - 1]?.node,
      ArrowRight: row[row.indexOf(place) + 1]?.node,
      ArrowUp: parent?.node,
      ArrowDown: node.children[0],
      Home: pathTo(node)[0],
    };
    if (event.key === "Enter" || event.key === " ") this.#activate(place);
    else if (Object.hasOwn(targets, event.key)) {
      if (event.key === "ArrowDown" && children.length === 0) this.#unfold(node);
      this.#moveCursor(targets[event.key] ?? node);
    } else return;
    event.preventDefault();
  }

  #moveCursor({ index }: Node): void {
    if (!this.#shown) return;
    const { viewport } = this;
    this.#shown.cursor = index;
    this.#draw();
    const place = this.#placeOf(index);
    viewport.element
      .querySelector<SVGElement>(`[data-index="${index}"]`)
      ?.focus({ preventScroll: true });
    if (place) this.#keepInSight(place, true);
  }
}
