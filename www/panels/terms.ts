// `show="terms"`: what the score of the AI's move is made of.

import { html, type TemplateResult } from "lit-html";
import type { Candidate } from "../engine/types/decision.js";
import { roundedTerms, scoreText } from "../games/shared/scores.js";
import type { Scene } from "../games/view.js";
import type { Panel, PanelHost } from "./panel.js";
import styles from "./terms.css?inline";

export class TermsPanel implements Panel {
  readonly styles = [styles];

  constructor(private readonly host: Pick<PanelHost, "words" | "moveLabel">) {}

  render({ explanation, moves, ply }: Scene): TemplateResult {
    const { t } = this.host.words;
    const [best] = explanation?.decision.candidates ?? [];
    const from = explanation?.kind === "played" ? moves[ply - 1]?.parent : undefined;
    const move = best && this.host.moveLabel(best.move, from);
    return html`<section class="card score-terms">
      <p class="title">${move ? t("terms.title.of", { move }) : t("terms.title")}</p>
      ${best?.terms.length ? this.#table(best) : html`<p class="quiet">${t(best ? "terms.none" : "reasons.waiting")}</p>`}
    </section>`;
  }

  /** Bars run either way from one zero. */
  #table(candidate: Candidate): TemplateResult {
    const { words } = this.host;
    const values = candidate.terms.map(({ value }) => value);
    const low = Math.min(0, ...values);
    const span = Math.max(0, ...values) - low || 1;
    const rows = roundedTerms(candidate).map(
      ({ name, value }) => html`<tr>
        <th scope="row">${words.t(`term.${name}`)}</th>
        <td><span ?data-negative=${value < 0} .style=${`margin-left:${(100 * (Math.min(0, value) - low)) / span}%;width:${(100 * Math.abs(value)) / span}%`}></span></td>
        <td>${words.signed(value)}</td>
      </tr>`,
    );
    return html`<table>
      <tbody>${rows}</tbody>
      <tfoot><tr><th scope="row" colspan="2">${words.t("reasons.total")}</th><td>${scoreText(candidate, words)}</td></tr></tfoot>
    </table>`;
  }
}
