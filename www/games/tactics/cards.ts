// The briefing and the battle log, beside the map.

import { html, nothing, type TemplateResult } from "lit-html";
import { openEditor, withoutEditor } from "../shared/editor-switch.js";
import type { ViewHost } from "../view.js";
import type { BattleScene } from "./battle.js";
import { hasSettings } from "./commands.js";
import { moveCard } from "./dock.js";
import { lastMoves } from "./resolved-move.js";
import type { Wording } from "./wording.js";

const LONGEST_PAGE = 40;
/** A move is worked out from the state of every unit, so a page is shorter in a larger battle. */
const UNIT_MOVES_PER_PAGE = 1000;

export type CardHost = Pick<ViewHost, "display" | "configure" | "update">;

export function briefingCard(host: CardHost, scene: BattleScene, wording: Wording): TemplateResult {
  const { briefing, rules } = scene.state;
  return html`<details class="card briefing" open>
    <summary><span class="summary-title">${wording.title || wording.t("option.scenario.custom")}</span></summary>
    <p>${wording.prose(briefing) || wording.objective()}</p>
    <p class="footnote">${wording.t(`rules.${rules}`)}</p>
    ${hasSettings(host) && !scene.readonly ? editorButton(host, scene, wording) : nothing}
  </details>`;
}

function editorButton(host: CardHost, { game }: BattleScene, { t }: Wording): TemplateResult {
  const isOpen = host.display.show.includes("editor");
  const toggle = ({ detail }: MouseEvent) => {
    if (detail > 1) return;
    if (isOpen) host.configure({ show: withoutEditor(host) });
    else openEditor(host, game);
  };
  return html`<button
    class="link opens-editor"
    aria-expanded=${isOpen}
    @click=${toggle}
  >${t(isOpen ? "editor.close" : "editor.open")}</button>`;
}

/** What each move did, the latest first. It is worked out only as far as it is read. */
export class LogCard {
  #length = 0;

  constructor(private readonly host: CardHost) {}

  render(scene: BattleScene, wording: Wording): TemplateResult {
    const { t } = wording;
    const page = Math.min(LONGEST_PAGE, Math.ceil(UNIT_MOVES_PER_PAGE / scene.state.units.length));
    const [latest] = lastMoves(scene, 1);
    const moves = lastMoves(scene, this.#length).reverse();
    const items = moves.map(
      (move, index) => html`<li>
        ${move.round === moves[index - 1]?.round ? nothing : html`<p class="footnote">${t("log.round", { round: move.round })}</p>`}
        ${moveCard(move, wording)}
      </li>`,
    );
    const toggle = ({ target }: Event) =>
      this.#show((target as HTMLDetailsElement).open ? page : 0);
    return html`<details class="card" @toggle=${toggle}>
      <summary>${t("log")} <span class="summary-note">${latest && this.#length === 0 ? wording.headline(latest) : ""}</span></summary>
      ${latest ? html`<ol class="log" tabindex="0" aria-label=${t("log")}>${items}</ol>` : html`<p class="quiet">${t("log.empty")}</p>`}
      ${scene.ply > this.#length ? html`<button class="link" @click=${() => this.#show(this.#length + page)}>${t("log.earlier")}</button>` : nothing}
    </details>`;
  }

  #show(length: number): void {
    this.#length = length;
    this.host.update();
  }
}
