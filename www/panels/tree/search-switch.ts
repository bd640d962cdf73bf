import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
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
    const choose = ({ target }: Event) => {
      if (search === shown) return;
      (target as Element).closest<HTMLElement>(".root")?.focus({ preventScroll: true });
      host.configure({ show: panels.join(" ") });
    };
    return html`<button aria-pressed=${search === shown} ${search === shown ? ref(takeFocusBack) : nothing} @click=${choose}>${host.words.t(`tree.search.${search}`)}</button>`;
  };
  return html`<div class="search-switch" role="group" aria-label=${host.words.t("tree.search")}>${SEARCHES.map(button)}</div>`;
}

/** The switch goes with its stepper, so the keyboard waits on the widget's root for the next one's. */
function takeFocusBack(button: Element | undefined): void {
  queueMicrotask(() => {
    if (button?.closest(".root:focus")) (button as HTMLElement).focus({ preventScroll: true });
  });
}
