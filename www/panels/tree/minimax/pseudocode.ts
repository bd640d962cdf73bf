// The search of src/ai/minimax.rs as pseudocode, with the line of the present step lit.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Narrator } from "./narration.js";
import type { SearchEvent, Trace } from "./trace.js";

export function pseudocode(
  { words: { t }, number }: Narrator,
  { hasChance, summary }: Trace,
  { kind, node, child }: SearchEvent,
  step: number,
): TemplateResult {
  const { pruning, pruneOnEqual } = summary.settings;
  const window = pruning ? ", α, β" : "";
  const update = (pick: string, limit: string) =>
    `v ← ${pick}(v, s)${pruning ? `;  ${limit} ← ${pick}(${limit}, v)` : ""}`;
  const line = (indent: number, text: string, isLit = false) =>
    html`<li data-indent=${indent} aria-current=${isLit ? "step" : nothing}>${text}</li>`;
  const backsUp = kind === "back-up";

  const { best, alpha, beta } = node.variablesAt(step);
  const variables = {
    s: backsUp ? child.score : undefined,
    v: kind === "start" || kind === "leaf" ? undefined : best,
    ...(pruning && { α: alpha, β: beta }),
  };
  return html`<div class="tree-code">
    <ol aria-label=${t("tree.code")}>
      ${line(0, t("tree.code.head", { window }), kind === "start")}
      ${line(1, t("tree.code.leaf"), kind === "leaf")}
      ${line(1, t(hasChance ? "tree.code.begin-chance" : "tree.code.begin"), kind === "enter")}
      ${line(1, t("tree.code.loop"))}
      ${pruning ? line(2, t("tree.code.cut", { relation: pruneOnEqual ? "≥" : ">" }), kind === "cut") : nothing}
      ${line(2, t("tree.code.call", { window }))}
      ${line(2, t("tree.code.if-max"))}
      ${line(3, update("max", "α"), backsUp && node.player === "max")}
      ${hasChance ? [line(2, t("tree.code.if-chance")), line(3, "v ← v + p × s", backsUp && node.player === "chance")] : nothing}
      ${line(2, t("tree.code.else"))}
      ${line(3, update("min", "β"), backsUp && node.player === "min")}
      ${line(1, t("tree.code.return"), kind === "return")}
    </ol>
    <dl>${Object.entries(variables).map(
      ([name, value]) =>
        html`<div><dt>${name}</dt><dd>${value === undefined ? "·" : number(value)}</dd></div>`,
    )}</dl>
  </div>`;
}
