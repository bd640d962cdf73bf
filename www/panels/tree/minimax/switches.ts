// The switches of the search, and what each does to the count of nodes.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Order, Settings } from "../../../engine/types/trace.js";
import type { Words } from "../../../locales/index.js";
import { select } from "../../fields.js";
import {
  gameOf,
  METHODS,
  type Method,
  methodOf,
  ORDERS,
  type Search,
  type SearchLoader,
} from "./loader.js";

export function switches(
  { t, number }: Words,
  { trace, subject }: Search,
  settings: Settings,
  change: (changes: Partial<Settings>) => void,
): TemplateResult {
  const tick = (name: "pruning" | "pruneOnEqual" | "hideValues" | "practice", enabled = true) =>
    html`<label class="tree-tick"><input
      type="checkbox"
      .checked=${live(settings[name])}
      ?disabled=${!enabled}
      @change=${() => change({ [name]: !settings[name] })}
    />${t(`tree.switch.${name}`)}</label>`;
  const choice = (name: "root" | "order" | "depth", values: readonly string[], prefix?: string) =>
    html`<label>${t(`tree.switch.${name}`)}${select({
      label: t(`tree.switch.${name}`),
      value: String(settings[name]),
      values,
      describe: (value) => (prefix ? t(`${prefix}.${value}`) : number(Number(value))),
      choose: (value) => change({ [name]: prefix ? value : Number(value) }),
    })}</label>`;
  const depths = Array.from({ length: trace.summary.deepest }, (_, index) => String(index + 1));
  return html`<div class="tree-switches">
    <div>
      ${trace.hasChance ? nothing : [tick("pruning"), tick("pruneOnEqual", settings.pruning)]}
      ${tick("hideValues")}${"game" in subject ? nothing : tick("practice")}
    </div>
    <div class="fields">
      ${choice("root", ["max", "min"], "tree.player")}
      ${trace.hasChance ? nothing : choice("order", ORDERS, "tree.order")}
      ${"game" in subject ? choice("depth", depths) : nothing}
    </div>
  </div>`;
}

/** `isSecret` keeps the counts back, as they would give away an exercise's answer. */
export function comparison(
  { t, number }: Words,
  loader: SearchLoader,
  settings: Settings,
  isSecret: boolean,
): TemplateResult {
  const all = loader.nodes("minimax", "given");
  const cell = (method: Method, order: Order) => {
    const nodes = loader.nodes(method, order);
    const isCurrent = method === methodOf(settings) && order === settings.order;
    const share = nodes && all && !isSecret ? nodes / all : 0;
    return html`<td aria-current=${isCurrent ? "true" : nothing}>
      ${isSecret ? "?" : nodes === undefined ? "…" : number(nodes)}
      <span class="tree-bar" .style=${`--share:${share}`}></span>
    </td>`;
  };
  // A game's moves are ordered by a guess, and a tree of numbers by its true values.
  const isGuessed = gameOf(loader.search) !== undefined;
  return html`<table class="tree-counts">
    ${isGuessed ? html`<caption class="footnote">${t("tree.order.note")}</caption>` : nothing}
    <thead><tr>
      <th scope="col">${t("tree.counts")}</th>
      ${ORDERS.map((order) => html`<th scope="col">${t(`tree.order.${order}`)}</th>`)}
    </tr></thead>
    <tbody>${(Object.keys(METHODS) as Method[]).map(
      (method) =>
        html`<tr><th scope="row">${t(`tree.method.${method}`)}</th>${ORDERS.map((order) => cell(method, order))}</tr>`,
    )}</tbody>
  </table>`;
}
