// `show="mcts"`: steps through one simulation of Monte Carlo tree search, and then lets thousands run.

import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { borrow } from "../../engine/boundary.js";
import type { Simulation } from "../../engine/types/trace.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import pictureStyles from "../../games/shared/picture.css?inline";
import { changedCells, drawPicture } from "../../games/shared/picture.js";
import type { Scene } from "../../games/view.js";
import { select } from "../fields.js";
import type { Fault, Panel, PanelHost } from "../panel.js";
import { searchSwitch } from "../tree/search-switch.js";
import stepperStyles from "../tree/tree.css?inline";
import { drawTree } from "./drawing.js";
import { formula } from "./formula.js";
import styles from "./mcts.css?inline";
import { RUN_LENGTH, Search } from "./search.js";
import { PHASES, type Stage } from "./stages.js";

const EXPLORATIONS = [0.1, 0.5, Math.SQRT2, 5].map(String);
const PICTURE = 88;
const EXPLORATION_KEY = "mcts.exploration";

type Host = Pick<
  PanelHost,
  | "words"
  | "module"
  | "lab"
  | "display"
  | "store"
  | "visible"
  | "attribute"
  | "configure"
  | "moveLabel"
  | "update"
>;

export class MctsPanel implements Panel {
  readonly styles = [stepperStyles, pictureStyles, styles];
  readonly wide = true;
  readonly #search: Search;
  readonly #resizes = new ResizeObserver(([entry]) => {
    this.#width = entry?.contentRect.width || this.#width;
    requestAnimationFrame(() => this.host.update());
  });
  #exploration: number;
  #width = 320;
  #position: string | undefined;

  constructor(private readonly host: Host) {
    const chosen = String(host.store.forTab().get(EXPLORATION_KEY));
    this.#exploration = EXPLORATIONS.includes(chosen) ? Number(chosen) : Math.SQRT2;
    this.#search = new Search(host.module.name, () => host.update());
  }

  get isLoading(): boolean {
    return this.#position !== undefined && !this.#search.simulation && !this.#search.failure;
  }

  get faults(): Fault[] {
    return this.#search.failure ? [{ error: this.#search.failure }] : [];
  }

  follow({ game, over }: Scene): void {
    const position = game.hasEvaluation && !over ? game.position() : undefined;
    const seed = Number(this.host.attribute("seed")) || 1;
    this.#position = position;
    this.#search.follow(
      position ? { game: game.name, position, seed, exploration: this.#exploration } : undefined,
    );
    if (!this.host.visible) this.#search.pause();
  }

  render(scene: Scene): TemplateResult {
    const { t } = this.host.words;
    const { simulation, stage } = this.#search;
    const note = this.#position
      ? "tree.searching"
      : scene.over
        ? "error.tree-game-over"
        : "tree.unavailable";
    return html`<section class="stepper mcts" aria-busy=${this.isLoading}>
      ${searchSwitch(this.host, "mcts")}
      ${simulation && stage ? this.#simulation(simulation, stage) : html`<p class="card quiet">${t(note)}</p>`}
    </section>`;
  }

  dispose(): void {
    this.#search.dispose();
    this.#resizes.disconnect();
  }

  readonly #measure = (frame: Element | undefined) => {
    this.#resizes.disconnect();
    if (frame) this.#resizes.observe(frame);
  };

  #simulation(simulation: Simulation, stage: Stage): TemplateResult {
    const { words } = this.host;
    const { t } = words;
    const { isRunning } = this.#search;
    const label = (move: string, line: string[] = []) =>
      this.host.moveLabel(move, this.#position, line);
    const here = (move: string) => label(move, stage.path.slice(0, -1));
    const phase = (name: string) =>
      html`<li aria-current=${name === stage.phase && !isRunning ? "step" : nothing}>${t(`mcts.phase.${name}`)}</li>`;
    return html`<div class="tree-head"><p class="title">${t("mcts.title", { number: simulation.number })}</p></div>
      <ol class="phases">${PHASES.map(phase)}</ol>
      <div class="mcts-tree" ${ref(this.#measure)}>${drawTree({ words, simulation, stage, width: this.#width, label })}</div>
      ${this.#controls()}
      <div class="mcts-notes">
        ${this.#picture(simulation, stage)}
        <p aria-live=${isRunning ? "off" : "polite"}>${isRunning ? t("mcts.running") : this.#caption(simulation, stage, here)}</p>
        <div class="mcts-formula">${formula(words, stage.descent, simulation.exploration, here)}</div>
      </div>
      <p class="footnote extra">${t("mcts.legend")}</p>`;
  }

  #controls(): TemplateResult {
    const { t, number } = this.host.words;
    const search = this.#search;
    const toggle = () => {
      if (search.isRunning) search.pause();
      else search.run();
      this.host.update();
    };
    return html`<div class="mcts-controls">
      <button class="primary" part="button" @click=${() => search.step()}>${t("mcts.step")}</button>
      <button class="worded" part="button" @click=${toggle}>${icon(search.isRunning ? "pause" : "play")}${search.isRunning ? t("tree.pause") : t("mcts.run", { count: RUN_LENGTH })}</button>
      ${iconButton(t("mcts.restart"), icon("restart"), () => search.restart())}
      <span class="extra">${select({
        label: t("mcts.exploration"),
        value: String(this.#exploration),
        values: EXPLORATIONS,
        describe: (value) => `c = ${number(Number(value))}`,
        choose: (value) => {
          this.#exploration = Number(value);
          this.host.store.forTab().set(EXPLORATION_KEY, value);
          this.host.update();
        },
      })}</span>
    </div>`;
  }

  #caption(
    { playOut, winner }: Simulation,
    { phase, descent, path }: Stage,
    label: (move: string) => string,
  ): string {
    const { t } = this.host.words;
    const side = (side: number) => t(`${this.host.module.name}.side.${side}`);
    if (descent)
      return t(`mcts.${phase}`, { side: side(descent.side), move: label(path.at(-1) ?? "") });
    const result = winner === null ? t("status.draw") : t("status.wins", { side: side(winner) });
    if (phase === "play-out")
      return t(playOut.length > 0 ? "mcts.play-out" : "mcts.ended", {
        count: playOut.length,
        result,
      });
    return winner === null ? t("mcts.back-up.draw") : t("mcts.back-up", { side: side(winner) });
  }

  /** The position that the simulation has reached. */
  #picture({ playOut }: Simulation, { descent, path }: Stage): TemplateResult {
    const miniature = this.host.module.miniature?.(this.host);
    const { width, height } = miniature ?? { width: PICTURE, height: PICTURE };
    const drawn = borrow(
      this.host.lab.newGame(this.host.module.name, { position: this.#position }),
      (copy) => {
        const moves = descent ? path : [...path, ...playOut];
        let before = copy.picture();
        for (const [index, move] of moves.entries()) {
          if (index === moves.length - 1) before = copy.picture();
          copy.play(move);
        }
        const highlighted = changedCells(before, copy.picture());
        return (
          miniature?.draw(copy.state(), highlighted) ??
          drawPicture(copy.picture(), { size: PICTURE, highlighted })
        );
      },
    );
    return html`<svg class="mcts-position" aria-hidden="true" viewBox=${`${-width / 2 - 1} ${-height / 2 - 1} ${width + 2} ${height + 2}`}>${drawn}</svg>`;
  }
}
