// The line above the board: whose turn it is, and then the result.

import { html, nothing, type TemplateResult } from "lit-html";
import { askCoach } from "./actions.js";
import { opponentMenu } from "./opponent.js";
import { type Board, statusText } from "./scene.js";
import { playAgain } from "./session.js";
import type { Session } from "./state.js";

export function statusBar(session: Session, { scene, standIn }: Board): TemplateResult {
  const { widget, view, module } = session;
  const side = scene.over ? scene.winner : scene.turn;
  const canPlayAgain = scene.over && !scene.readonly && !standIn;
  const again = () => {
    // The button is about to go, and must not take the keyboard's place with it.
    widget.element.focus({ preventScroll: true });
    playAgain(session);
  };
  const review =
    module.analysis && !scene.bare && scene.ply > 0
      ? html`<button part="button" @click=${() => askCoach(session, "review")}>${widget.words.t("control.review")}</button>`
      : nothing;
  const text = standIn ? (view?.status?.(scene) ?? standIn.status) : statusText(session, scene);
  return html`<div class="status" part="status" ?data-over=${scene.over} ?data-banner=${canPlayAgain}>
    ${side === null ? nothing : html`<span class="token" data-side=${side}></span>`}
    <span class="status-text">${text}</span>
    ${
      canPlayAgain
        ? html`${review}<button class="primary" part="button" @click=${again}>${widget.words.t("control.again")}</button>`
        : html`${standIn ? nothing : opponentMenu(session, scene)}${view?.figures?.(scene)}`
    }
  </div>`;
}
