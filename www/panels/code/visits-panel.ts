// Under the code panel, for `value`: steps through the tree that the reader's own search visited.

import { html, nothing, type TemplateResult } from "lit-html";
import pictureStyles from "../../games/shared/picture.css?inline";
import type { Panel, PanelHost } from "../panel.js";
import { frameButtons, stepControls } from "../tree/controls.js";
import figureStyles from "../tree/figure.css?inline";
import { Figure, type Painter } from "../tree/figure.js";
import { minimaxPainter } from "../tree/minimax/drawing.js";
import { Narrator } from "../tree/minimax/narration.js";
import {
  type SearchEvent,
  type Stage,
  Trace,
  type TraceNode,
  type Value,
} from "../tree/minimax/trace.js";
import { NodePictures } from "../tree/node-pictures.js";
import { Playback } from "../tree/playback.js";
import treeStyles from "../tree/tree.css?inline";
import type { Bot } from "./bot.js";
import type { OwnSearch } from "./workbench.js";

type Host = Pick<
  PanelHost,
  "words" | "store" | "attribute" | "moveLabel" | "module" | "lab" | "visible" | "update"
>;

interface Shown {
  search: OwnSearch;
  language: string;
  trace: Trace;
  narrator: Narrator;
  pictures: NodePictures;
  painter: Painter<TraceNode>;
}

/** The reader's α and β are not known, so it speaks only of moves. */
class VisitNarrator extends Narrator {
  override inequality(): string {
    return "";
  }

  override step({ kind, node, child }: SearchEvent): string {
    const count = node.children.filter(({ isSkipped }) => isSkipped).length;
    const isRoot = !node.parent && kind !== "cut" && kind !== "back-up";
    const name = kind === "leaf" && !node.isFinal ? "known" : kind;
    const args = { move: this.moveTo(child ?? node), score: this.number(node.score), count };
    return this.words.t(`bot.visit.${isRoot ? (kind === "return" ? "end" : "start") : name}`, args);
  }

  override node(node: TraceNode, stage: Stage, value: Value | undefined): string {
    return stage === "skipped"
      ? this.words.t("bot.visit.skipped", { move: this.moveTo(node) })
      : super.node(node, stage, value);
  }
}

export class VisitsPanel implements Panel {
  readonly styles = [treeStyles, pictureStyles, figureStyles];
  readonly wide = true;
  readonly #playback: Playback;
  readonly #figure: Figure<TraceNode>;
  /** The tree is in no link, so its step is in no attribute. */
  #step: string | undefined;
  #shown: Shown | undefined;

  constructor(
    private readonly host: Host,
    private readonly bot: Bot,
  ) {
    this.#playback = new Playback({
      attribute: () => this.#step,
      configure: (values) => {
        this.#step = Object.values(values)[0] ?? undefined;
      },
      update: host.update,
      get visible() {
        return host.visible;
      },
    });
    this.#figure = new Figure((step) => this.#playback.seek(step), host.update);
  }

  follow(): void {
    const { search } = this.bot.workbench;
    if (search !== this.#shown?.search) this.#step = undefined;
    if (search !== this.#shown?.search || this.#shown?.language !== this.host.words.language) {
      this.#shown?.pictures.dispose();
      this.#shown = search && this.#prepare(search);
    }
    const shown = this.#shown;
    this.#playback.follow(shown?.trace, {
      speed: 1,
      autoplay: false,
      loop: false,
      opensAtStart: false,
    });
    if (shown) this.#figure.show(shown.trace, shown.painter, this.#playback.step);
    else this.#figure.clear();
  }

  render(): unknown {
    if (!this.#shown) return nothing;
    const { t } = this.host.words;
    const { search, trace } = this.#shown;
    const isDrawn = !trace.root.isLeaf;
    return html`<section class="stepper visits">
      <div class="tree-head"><p class="title">${t("bot.visits")}</p>${isDrawn ? frameButtons(this.host.words, this.#figure) : nothing}</div>
      ${this.#counts(search)}
      ${isDrawn ? this.#stepper(this.#shown) : html`<p class="card quiet">${t(search.visited > 1 ? "bot.visits.too-many" : "bot.visits.none")}</p>`}
    </section>`;
  }

  dispose(): void {
    this.#playback.dispose();
    this.#figure.dispose();
    this.#shown?.pictures.dispose();
  }

  #prepare(search: OwnSearch): Shown {
    const { words, lab, module } = this.host;
    const trace = new Trace(search.recording.nodes, search.recording.summary);
    const narrator = new VisitNarrator(words, trace, module.name, (move, line) =>
      this.host.moveLabel(move, search.position, line),
    );
    const pictures = new NodePictures(
      lab.newGame(module.name, { position: search.position }),
      trace.root,
      module.miniature?.(this.host),
    );
    const painter = minimaxPainter({ trace, narrator, pictures });
    return { search, language: words.language, trace, narrator, pictures, painter };
  }

  #counts({ visited, minimax, alphaBeta }: OwnSearch): TemplateResult {
    const { t, number } = this.host.words;
    const counts = { own: visited, minimax, "alpha-beta": alphaBeta };
    const most = Math.max(...Object.values(counts));
    const row = ([name, count]: [string, number]) => html`<tr data-search=${name}>
      <th scope="row">${t(`bot.visits.${name}`)}</th>
      <td>${number(count)}</td>
      <td><span .style=${`width:${(100 * count) / most}%`}></span></td>
    </tr>`;
    return html`<table class="node-counts"><caption class="footnote">${t("bot.visits.counts")}</caption>${Object.entries(counts).map(row)}</table>`;
  }

  #stepper({ trace, narrator }: Shown): TemplateResult {
    const { words } = this.host;
    const { step, isPlaying } = this.#playback;
    const event = trace.eventAt(step);
    const nextCut = { name: "next-cut", target: () => trace.nextCut(step) ?? trace.lastStep };
    return html`<div class="tree-body">
      ${this.#figure.viewport.element}
      ${stepControls(words, this.#playback, [nextCut])}
      <p class="tree-caption" data-kind=${event.kind} aria-live=${isPlaying ? "off" : "polite"}>${narrator.step(event, step)}</p>
      <div class="tree-notes"><p class="footnote">${narrator.legend} ${words.t("bot.visits.scores")}</p></div>
    </div>`;
  }
}
