import { html } from "lit-html";
import type { Panel, PanelHost } from "./panel.js";

/** Three lines on how to play. */
export function helpPanel({ words: { t }, module }: Pick<PanelHost, "words" | "module">): Panel {
  return {
    styles: [],
    render: () => {
      return html`<details class="card" open>
        <summary>${t("help.title")}</summary>
        <ul class="prose">${[1, 2, 3].map((line) => html`<li>${t(`${module.help ?? module.name}.help.${line}`)}</li>`)}</ul>
      </details>`;
    },
  };
}
