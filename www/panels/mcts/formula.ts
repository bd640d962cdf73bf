// The upper confidence bound, with the real numbers of one choice.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Choice, Descent } from "../../engine/types/trace.js";
import type { Words } from "../../locales/index.js";

const ROWS = 3;

/** Without a choice, only the formula. */
export function formula(
  { t, number }: Words,
  descent: Descent | undefined,
  exploration: number,
  label: (move: string) => string,
): TemplateResult {
  const [chosen, ...others] = descent?.options ?? [];
  others.sort((a, b) => (b.ucb ?? Number.MAX_VALUE) - (a.ucb ?? Number.MAX_VALUE));
  const row = ({ move, wins, visits, ucb }: Choice) =>
    html`<tr>
      <th scope="row">${label(move)}</th>
      ${
        ucb === null
          ? html`<td colspan="2">${t("mcts.untried")}</td><td>∞</td>`
          : html`<td>${number(wins)}/${number(visits)}</td>
            <td>+ ${number(exploration)} √(ln ${number(descent?.visits ?? 0)} / ${number(visits)})</td>
            <td>= ${ucb.toFixed(3)}</td>`
      }
    </tr>`;
  return html`<table class="ucb">
    <thead><tr><td></td><th scope="col">w/n</th><th scope="col">+ c √(ln N / n)</th><th scope="col">= UCB</th></tr></thead>
    <tbody>${chosen ? [chosen, ...others].slice(0, ROWS).map(row) : nothing}</tbody>
  </table>`;
}
