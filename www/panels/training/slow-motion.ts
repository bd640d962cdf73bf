import { html, nothing, type TemplateResult } from "lit-html";
import type { TrainingStep } from "../../engine/types/training.js";
import type { Scene, View, ViewHost } from "../../games/view.js";
import { figure } from "../numbers.js";
import type { PanelHost } from "../panel.js";

const DIGITS = 4;

/** It draws with the game's own view, and so needs all that a view may. */
export type SlowMotionHost = ViewHost & Pick<PanelHost, "module" | "moveLabel">;

type Still = Pick<Scene, "game" | "state">;

/** One transition: the board before and after it, and the update with its numbers filled in. */
export class SlowMotion {
  readonly #views: View[];
  #shown: { step: TrainingStep; stills: Still[] } | undefined;

  constructor(private readonly host: SlowMotionHost) {
    this.#views = [host.module.createView(host), host.module.createView(host)];
  }

  render(step: TrainingStep, isDeep: boolean, scene: Scene): TemplateResult {
    const { t } = this.host.words;
    if (this.#shown?.step !== step) {
      this.#free();
      this.#shown = { step, stills: [step.before, step.after].map((each) => this.#open(each)) };
    }
    const [before, after] = this.#shown.stills.map((still, index) =>
      this.#board({ ...scene, ...still }, index),
    );
    const how = step.explored ? "explore" : "exploit";
    return html`<div class="transition">
      <div class="stills" role="img" aria-label=${t("training.step.boards", { before: step.before, after: step.after })}>
        ${before}<span>→</span>${after}
      </div>
      <p><b class="badge" data-kind=${how}>${t(`training.step.${how}`)}</b> ${t(`training.step.${how}.note`, { move: this.host.moveLabel(step.move) })}</p>
      ${this.#formula(step)}
      ${step.ended ? html`<p class="footnote">${t("training.step.ended")}</p>` : nothing}
      ${step.discount < 0 ? html`<p class="footnote">${t("training.step.opponent")}</p>` : nothing}
      ${isDeep && !step.ended ? html`<p class="footnote">${t("training.step.target")}</p>` : nothing}
      ${isDeep ? html`<p class="footnote">${t(step.learned ? "training.step.network" : "training.step.filling", { value: figure(step.updated, this.host.words, DIGITS) })}</p>` : nothing}
    </div>`;
  }

  dispose(): void {
    this.#free();
    for (const view of this.#views) view.dispose();
  }

  #formula({ value, alpha, reward, discount, bestNext }: TrainingStep): TemplateResult {
    const result = value + alpha * (reward + discount * bestNext - value);
    // A small α moves Q only in its later digits.
    const shows = (digits: number) => result.toPrecision(digits) !== value.toPrecision(digits);
    const digits = [DIGITS, 5, 6, 7].find(shows) ?? DIGITS;
    const plain = (number: number) => figure(number, this.host.words, digits);
    const term = (number: number) => (number < 0 ? `(${plain(number)})` : plain(number));
    const sign = discount < 0 ? "−" : "+";
    return html`<p class="formula">
      <span>Q ←</span><span>Q + α [r ${sign} γ max Q′ − Q]</span>
      <span>=</span><span>${plain(value)} + ${plain(alpha)} × [${plain(reward)} ${sign} ${plain(Math.abs(discount))} × ${term(bestNext)} − ${term(value)}]</span>
      <span>=</span><b>${plain(result)}</b>
    </p>`;
  }

  #open(position: string): Still {
    const game = this.host.lab.newGame(this.host.module.name, { position });
    return { game, state: game.state() };
  }

  #free(): void {
    for (const { game } of this.#shown?.stills ?? []) game.free();
    this.#shown = undefined;
  }

  /** The game's own view, with nothing to do but be looked at. */
  #board(scene: Scene, index: number): TemplateResult {
    const idle = {
      over: false,
      interactive: false,
      running: false,
      explanation: undefined,
      pointed: undefined,
    };
    const board = this.#views[index]?.board({
      ...scene,
      ...idle,
      moves: [],
      ply: 0,
      marks: [],
      coords: "none",
    });
    return html`<div inert aria-hidden="true">${board}</div>`;
  }
}
