// `show="network"`: the learned agent's network, lit by the position on the board.

import { html, type TemplateResult } from "lit-html";
import type { Lab } from "../../engine/lab.js";
import { shippedTrainer, type Trainer } from "../../engine/trainer.js";
import type { Decision } from "../../engine/types/decision.js";
import type { Signals } from "../../engine/types/training.js";
import type { Weights } from "../../engine/weights.js";
import type { Scene } from "../../games/view.js";
import type { Panel, PanelHost } from "../panel.js";
import { networkDrawing } from "./drawing.js";
import styles from "./network.css?inline";

type Host = Pick<PanelHost, "words" | "module" | "agents">;

export class NetworkPanel implements Panel {
  readonly styles = [styles];
  readonly isMain = true;
  /** The learner that the agent plays by, and the weights that it came from. */
  #learner: { trainer: Trainer; weights: Weights | undefined } | undefined;
  /** The last decision's, which stay while the next is made. */
  #shown: { decision: Decision; signals: Signals | null } | undefined;

  constructor(
    private readonly host: Host,
    private readonly lab: Lab,
  ) {}

  follow({ explanation }: Scene): void {
    const { agents, module } = this.host;
    const { weights } = agents.find(({ name }) => name === this.host.module.learner) ?? {};
    if (!this.#learner || weights !== this.#learner.weights) {
      this.dispose();
      const { lab } = this;
      const trainer = weights ? lab.openTrainer(weights.file) : shippedTrainer(lab, module.name);
      [this.#learner, this.#shown] = [{ trainer, weights }, undefined];
    }
    const decision = explanation?.decision;
    if (!decision || decision === this.#shown?.decision) return;
    const { inputs } = decision.reason.args;
    const signals = Array.isArray(inputs) ? this.#learner.trainer.signals(inputs) : null;
    this.#shown = { decision, signals };
  }

  render(): TemplateResult {
    const { words } = this.host;
    const [signals, trainer] = [this.#shown?.signals, this.#learner?.trainer];
    return html`<section class="card network">
      <p class="title">${words.t("network.title")}</p>
      ${
        signals && trainer
          ? html`${networkDrawing(this.host, trainer, signals)}<p class="footnote">${words.t("network.key")}</p>`
          : html`<p class="quiet">${words.t("network.idle")}</p>`
      }
    </section>`;
  }

  dispose(): void {
    this.#learner?.trainer.free();
  }
}
