import { html, nothing } from "lit-html";
import type { PanelHost } from "../panel.js";

const SEARCHES = ["tree", "mcts"];

/** Changes between the two steppers, where the author lets the reader change settings. */
export function searchSwitch(
  host: Pick<PanelHost, "words" | "display" | "configure">,
  shown: string,
): unknown {
  const { show, controls, only } = host.display;
  if (only || !controls.includes("settings")) return nothing;
  const button = (search: string) => {
    const panels = show.map((name) => (name === shown ? search : name));
    return html`<button aria-pressed=${search === shown} @click=${() => host.configure({ show: panels.join(" ") })}>${host.words.t(`tree.search.${search}`)}</button>`;
  };
  return html`<div class="search-switch" role="group" aria-label=${host.words.t("tree.search")}>${SEARCHES.map(button)}</div>`;
}
