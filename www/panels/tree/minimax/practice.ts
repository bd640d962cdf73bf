import { html, nothing, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createRef, ref } from "lit-html/directives/ref.js";
import { shortHash } from "../../../engine/store.js";
import type { PanelHost } from "../../panel.js";
import { heightOf, type Metrics, rowY, type Spot as SpotOf, spread } from "../layout.js";
import { pathTo } from "../tree.js";
import { type Answers, firstMistake, type Mistake } from "./exercise.js";
import type { Narrator } from "./narration.js";
import type { Trace, TraceNode } from "./trace.js";

const METRICS: Metrics = { pitch: 29, innerPitch: 56, overhang: 0, above: 16, below: 16, gap: 50 };
/** About the width of a digit, in pixels. */
const DIGIT = 9;

type Host = Pick<PanelHost, "words" | "store" | "update">;
type Spot = SpotOf<TraceNode>;

/** A tree whose values and cuts the student fills in. */
export class Practice {
  readonly #frame = createRef<HTMLElement>();
  /** Where the answers to this tree under these rules are kept. */
  #key = "";
  #answers: Answers = { values: {}, cuts: {} };
  /** Until the next change. */
  #verdict: { mistake: Mistake | undefined } | undefined;

  constructor(private readonly host: Host) {}

  follow(numbers: string, { summary: { settings } }: Trace): void {
    const rules = [settings.root, settings.pruning, settings.pruneOnEqual, settings.order];
    const key = `tree.practice:${shortHash(numbers + rules.join())}`;
    if (key === this.#key) return;
    const kept = this.host.store.get(key) as Partial<Answers> | undefined;
    this.#answers = { values: { ...kept?.values }, cuts: { ...kept?.cuts } };
    [this.#key, this.#verdict] = [key, undefined];
  }

  /** `actions` stand beside Check. */
  render(trace: Trace, narrator: Narrator, actions: unknown): TemplateResult {
    const { t } = this.host.words;
    const { pruning, pruneOnEqual } = trace.summary.settings;
    const verdict = this.#verdict;
    const task = t(`tree.practice.${pruning ? "task-cuts" : "task"}`, {
      relation: pruneOnEqual ? "≥" : ">",
    });
    const check = () => this.#check(trace, narrator);
    return html`<div class="practice" @keydown=${(event: KeyboardEvent) => isEnterInField(event) && check()}>
      <div class="practice-frame" ${ref(this.#frame)}>${this.#sheet(trace, narrator)}</div>
      <p class="tree-caption" role="status" data-kind=${verdict?.mistake ? "cut" : nothing}>${verdict ? (verdict.mistake?.text ?? t("tree.practice.right")) : task}</p>
      <div class="practice-actions">
        <button class="primary" part="button" @click=${check}>${t("tree.practice.check")}</button>
        ${actions}
      </div>
    </div>`;
  }

  #sheet(trace: Trace, narrator: Narrator): TemplateResult {
    const { t } = this.host.words;
    const letters = Math.max(2, narrator.number(-trace.largestScore).length - 1);
    const metrics = { ...METRICS, pitch: METRICS.pitch + DIGIT * (letters - 2) };
    const { places, width } = spread(trace.root, () => true, metrics);
    const height = heightOf(metrics, Math.max(...places.map(({ node }) => node.depth)));
    const edge = ({ node, x, y, parent }: Spot) =>
      parent &&
      svg`<path ?data-cut=${this.#isCut(node)} d=${`M${parent.x} ${parent.y + metrics.below}L${x} ${y - metrics.above}`} />`;
    const rows = new Map<number, Set<string>>();
    for (const { node } of places.filter(({ node }) => !node.isLeaf))
      rows.set(node.depth, (rows.get(node.depth) ?? new Set<string>()).add(node.player));
    const rowLabel = ([depth, [player]]: [number, Set<string>]) =>
      svg`<text x="0" y=${rowY(metrics, depth) + 4}>${t(`tree.player.${player}`)}</text>`;
    const isMixed = ({ depth }: TraceNode) => (rows.get(depth)?.size ?? 0) > 1;
    return html`<div class="practice-sheet" .style=${`width:${width}px;height:${height}px`}>
      <svg aria-hidden="true" width=${width} height=${height}>${places.map(edge)}${[...rows].filter(([, all]) => all.size === 1).map(rowLabel)}</svg>
      ${places.map((place) => html`${trace.summary.settings.pruning ? this.#cutButton(place) : nothing}${this.#node(place, narrator, isMixed(place.node))}`)}
    </div>`;
  }

  #node({ node, x, y }: Spot, narrator: Narrator, namesPlayer: boolean): TemplateResult {
    const { t } = this.host.words;
    const isCut = this.#isCut(node);
    const type = ({ target }: Event) => {
      this.#answers.values[node.index] = (target as HTMLInputElement).value;
      this.#changed();
    };
    const player = namesPlayer && !node.isLeaf && t(`tree.player.${node.player}`);
    const note = [narrator.chanceOf(node), node.name, player].filter(Boolean).join(" · ");
    // Not type="number": some phones' number pads have no minus sign.
    const field = () => html`<input
      class=${node.player}
      aria-label=${t("tree.practice.value", { player: node.player, node: nameOf(node) })}
      aria-invalid=${this.#isWrong(node, "value")}
      autocomplete="off"
      ?disabled=${isCut}
      .value=${live(isCut ? "" : (this.#answers.values[node.index] ?? ""))}
      @input=${type}
    />`;
    return html`<span class="practice-node" ?data-cut=${isCut} .style=${`left:${x}px;top:${y}px`}>
      ${note ? html`<small>${note}</small>` : nothing}${node.isLeaf ? html`<b>${narrator.number(node.score)}</b>` : field()}
    </span>`;
  }

  /** A cut takes its branch and every later one. The first branch is always searched. */
  #cutButton(spot: Spot): unknown {
    const { node, parent, x, y } = spot;
    const place = parent?.children.indexOf(spot) ?? 0;
    if (!parent || place === 0 || this.#isCut(parent.node)) return nothing;
    const { cuts } = this.#answers;
    const toggle = () => {
      cuts[parent.node.index] = this.#isCut(node) ? place + 1 : place;
      if (cuts[parent.node.index] === parent.children.length) delete cuts[parent.node.index];
      this.#changed();
    };
    const [left, top] = [x + 0.22 * (parent.x - x), y - METRICS.above - 0.22 * METRICS.gap];
    return html`<button
      class="practice-cut"
      aria-label=${this.host.words.t("tree.practice.cut", { node: nameOf(node) })}
      aria-pressed=${this.#isCut(node)}
      ?data-wrong=${this.#isWrong(node, "cut")}
      .style=${`left:${left}px;top:${top}px`}
      @click=${toggle}
    ></button>`;
  }

  #isCut(node: TraceNode): boolean {
    const { parent } = node;
    const searched = parent && this.#answers.cuts[parent.index];
    return !!parent && (placeOf(node) >= (searched ?? Infinity) || this.#isCut(parent));
  }

  #isWrong({ index }: TraceNode, part: Mistake["part"]): boolean {
    const mistake = this.#verdict?.mistake;
    return mistake?.node.index === index && mistake.part === part;
  }

  #changed(): void {
    this.#verdict = undefined;
    this.host.store.set(this.#key, this.#answers);
    this.host.update();
  }

  #check(trace: Trace, narrator: Narrator): void {
    this.#verdict = { mistake: firstMistake(trace.root, this.#answers, narrator) };
    this.host.update();
    // After the drawing that follows. The focus brings the mistake into sight.
    queueMicrotask(() =>
      this.#frame.value?.querySelector<HTMLElement>('[aria-invalid="true"], [data-wrong]')?.focus(),
    );
  }
}

function isEnterInField({ key, isComposing, target }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && target instanceof HTMLInputElement;
}

function placeOf({ parent, index }: TraceNode): number {
  return parent?.children.findIndex((child) => child.index === index) ?? 0;
}

/** Its own name, or the way to it: the root is 1, and its second child 1.2. */
function nameOf(node: TraceNode): string {
  return (
    node.name ||
    pathTo(node)
      .map((each) => placeOf(each) + 1)
      .join(".")
  );
}
