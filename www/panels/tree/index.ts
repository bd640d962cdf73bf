// `show="tree"`: steps through the real search of a position, or of a tree of numbers.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Subject } from "../../engine/trace.js";
import type { Settings } from "../../engine/types/trace.js";
import type { Miniature } from "../../games/module.js";
import pictureStyles from "../../games/shared/picture.css?inline";
import type { Scene } from "../../games/view.js";
import type { Fault, Panel, PanelHost } from "../panel.js";
import { frameButtons, type Jump, stepControls } from "./controls.js";
import figureStyles from "./figure.css?inline";
import { Figure, type Painter } from "./figure.js";
import { minimaxPainter } from "./minimax/drawing.js";
import { Editor } from "./minimax/editor.js";
import { gameOf, type Search, SearchLoader } from "./minimax/loader.js";
import { Narrator } from "./minimax/narration.js";
import { parseOptions } from "./minimax/options.js";
import practiceStyles from "./minimax/practice.css?inline";
import { Practice } from "./minimax/practice.js";
import { pseudocode } from "./minimax/pseudocode.js";
import { RandomForm } from "./minimax/random-form.js";
import { comparison, switches } from "./minimax/switches.js";
import type { Trace, TraceNode } from "./minimax/trace.js";
import { NodePictures } from "./node-pictures.js";
import { Playback } from "./playback.js";
import { saveSvg } from "./save-svg.js";
import { searchSwitch } from "./search-switch.js";
import styles from "./tree.css?inline";
import { pathTo } from "./tree.js";

type Host = Pick<
  PanelHost,
  | "words"
  | "module"
  | "lab"
  | "store"
  | "display"
  | "visible"
  | "attribute"
  | "configure"
  | "moveLabel"
  | "update"
>;

/** A search, made ready to be shown in one language and one look. */
interface Shown {
  search: Search;
  language: string;
  miniature: Miniature | undefined;
  narrator: Narrator;
  pictures: NodePictures | undefined;
  painter: Painter<TraceNode>;
}

export class TreePanel implements Panel {
  readonly styles = [styles, pictureStyles, figureStyles, practiceStyles];
  readonly wide = true;
  readonly #loader: SearchLoader;
  readonly #playback: Playback;
  readonly #figure: Figure<TraceNode>;
  readonly #editor: Editor;
  readonly #practice: Practice;
  readonly #random: RandomForm;
  #shown: Shown | undefined;

  constructor(private readonly host: Host) {
    const update = () => host.update();
    this.#loader = new SearchLoader(host.module.name, update);
    this.#playback = new Playback(host);
    this.#figure = new Figure((step) => this.#playback.seek(step), update);
    this.#editor = new Editor(host, this.#loader);
    this.#practice = new Practice(host);
    this.#random = new RandomForm(host, (tree) =>
      this.#editor.take(tree, this.#withOptions({ practice: true })),
    );
  }

  get isLoading(): boolean {
    return this.#loader.isLoading;
  }

  get faults(): Fault[] {
    return [this.#loader.fault, this.#playback.fault].filter((fault) => fault !== undefined);
  }

  follow(scene: Scene): void {
    const subject = this.#subject(scene);
    if (this.#loader.follow(subject && { subject, options: this.#attribute("tree-options") })) {
      this.#playback.forget();
    }
    const { search } = this.#loader;
    const numbers = this.#attribute("tree");
    const { autoplay, loop } = this.host.display;
    this.#editor.follow(numbers);
    this.#playback.follow(search?.trace, {
      // Beside a board, `speed` and `autoplay` are the game's.
      ...(numbers ? { speed: scene.speed, autoplay } : { speed: 1, autoplay: false }),
      loop,
      opensAtStart: search?.trace.summary.settings.hideValues ?? false,
    });
    this.#show(search);
    if (search && "numbers" in search.subject)
      this.#practice.follow(search.subject.numbers, search.trace);
  }

  render(scene: Scene): TemplateResult {
    const shown = this.#shown;
    const { only } = this.host.display;
    const isFixed = scene.readonly || only !== undefined;
    const isPractice = shown?.search.trace.summary.settings.practice && !gameOf(shown.search);
    const main = (shown: Shown) =>
      isPractice ? this.#exercise(shown, scene) : this.#stepper(shown);
    return html`<section class="stepper" data-only=${only ?? nothing} aria-busy=${this.isLoading}>
      ${this.#attribute("tree") ? nothing : searchSwitch(this.host, "tree")}
      ${shown ? main(shown) : this.#placeholder(scene)}
      ${shown && !isFixed ? this.#options(shown, isPractice === true) : nothing}
      ${isFixed ? nothing : this.#editor.render(isPractice ? nothing : this.#random.render())}
    </section>`;
  }

  savePicture(): void {
    this.#figure.withWhole(saveSvg);
  }

  dispose(): void {
    this.#loader.dispose();
    this.#playback.dispose();
    this.#figure.dispose();
    this.#shown?.pictures?.dispose();
  }

  #attribute(name: "tree" | "tree-options"): string {
    return this.host.attribute(name)?.trim() ?? "";
  }

  #subject({ game, over }: Scene): Subject | undefined {
    const numbers = this.#attribute("tree");
    if (numbers) return { numbers };
    return game.hasEvaluation && !over ? { game: game.name, position: game.position() } : undefined;
  }

  /** The painter stays for as long as all that it shows does, so the figure need not redraw. */
  #show(search: Search | undefined): void {
    const [shown, miniature] = [this.#shown, this.host.module.miniature?.(this.host)];
    const isAlike = shown?.language === this.host.words.language && shown.miniature === miniature;
    if (shown?.search !== search || !isAlike) {
      shown?.pictures?.dispose();
      this.#shown = search && this.#prepare(search, miniature);
    }
    if (!this.#shown) this.#figure.clear();
    else this.#figure.show(this.#shown.search.trace, this.#shown.painter, this.#playback.step);
  }

  #prepare(search: Search, miniature: Miniature | undefined): Shown {
    const { words, lab } = this.host;
    const { subject, trace } = search;
    const root = "game" in subject ? subject.position : undefined;
    const narrator = new Narrator(words, trace, gameOf(search), (move, line) =>
      this.host.moveLabel(move, root, line),
    );
    const pictures =
      "game" in subject
        ? new NodePictures(
            lab.newGame(subject.game, { position: subject.position }),
            trace.root,
            miniature,
          )
        : undefined;
    const painter = minimaxPainter({ trace, narrator, pictures });
    return { search, language: words.language, miniature, narrator, pictures, painter };
  }

  #placeholder(scene: Scene): unknown {
    const note = (key: string) => html`<p class="card quiet">${this.host.words.t(key)}</p>`;
    if (this.isLoading) return note("tree.searching");
    // A search that has failed is among the faults.
    if (this.#subject(scene)) return nothing;
    return note(scene.over ? "error.tree-game-over" : "tree.unavailable");
  }

  #title({ hasChance, summary }: Trace): TemplateResult {
    const name = hasChance ? "expectimax" : summary.settings.pruning ? "alpha-beta" : "minimax";
    return html`<p class="title">${this.host.words.t(`tree.title.${name}`)}</p>`;
  }

  #exercise({ search: { trace }, narrator }: Shown, { readonly }: Scene): TemplateResult {
    const watch = () =>
      this.host.configure({ ...this.#withOptions({ practice: false }), "tree-step": "0" });
    const actions = html`<button part="button" @click=${watch}>${this.host.words.t("tree.practice.watch")}</button>${this.#random.render()}`;
    return html`<div class="tree-head">${this.#title(trace)}</div>
      ${this.#practice.render(trace, narrator, readonly ? nothing : actions)}`;
  }

  #stepper({ search: { trace }, narrator }: Shown): TemplateResult {
    const { words, display } = this.host;
    const { step, isPlaying } = this.#playback;
    const { legend } = narrator;
    const event = trace.eventAt(step);
    const code = pseudocode(narrator, trace, event, step);
    const isCode = display.only === "pseudocode";
    const notes = html`<div class="tree-notes extra">${code}${legend ? html`<p class="footnote">${legend}</p>` : nothing}</div>`;
    return html`<div class="tree-head">${this.#title(trace)}${isCode ? nothing : frameButtons(words, this.#figure)}</div>
      <div class="tree-body">
        ${isCode ? code : this.#figure.viewport.element}
        ${stepControls(words, this.#playback, jumps(trace, step))}
        <p class="tree-caption" data-kind=${event.kind} aria-live=${isPlaying ? "off" : "polite"}>${narrator.step(event, step)}</p>
        ${display.only ? nothing : notes}
      </div>`;
  }

  #options({ search }: Shown, isPractice: boolean): TemplateResult {
    const { words } = this.host;
    const { summary, lastStep, hasChance } = search.trace;
    const { settings } = summary;
    const isSecret = isPractice || (settings.hideValues && this.#playback.step < lastStep);
    const change = (changes: Partial<Settings>) =>
      this.host.configure({ ...this.#withOptions(changes), "tree-step": null });
    return html`<div class="card tree-options extra">
      ${switches(words, search, { ...settings, ...this.#givenOptions() }, change)}
      ${hasChance ? nothing : comparison(words, this.#loader, settings, isSecret)}
    </div>`;
  }

  /** What `tree-options` says, which is ahead of the search while that is being made. */
  #givenOptions(): Partial<Settings> {
    try {
      const isWrong = this.#loader.fault?.attribute === "tree-options";
      return isWrong ? {} : parseOptions(this.#attribute("tree-options"));
    } catch {
      return {};
    }
  }

  #withOptions(changes: Partial<Settings>): Record<string, string> {
    return { "tree-options": JSON.stringify({ ...this.#givenOptions(), ...changes }) };
  }
}

function jumps(trace: Trace, step: number): Jump[] {
  const nextCut = { name: "next-cut", target: () => trace.nextCut(step) ?? trace.lastStep };
  // A node that has returned is finished, so the jump is to the end of its parent.
  const { node } = trace.eventAt(step);
  const open = pathTo(node).findLast(({ returned }) => returned > step) ?? node;
  const finish = { name: "finish", target: () => open.returned };
  return trace.summary.settings.pruning ? [nextCut, finish] : [finish];
}
