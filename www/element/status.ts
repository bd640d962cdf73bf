// The line above the board: whose turn it is, and then the result.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene, Sound } from "../games/view.js";
import type { Session } from "./session.js";

export function statusText(session: Session, scene: Scene = session.scene): string {
  const { over, winner, turn, humans, running, interactive } = scene;
  const side = over ? winner : turn;
  const args = { side: session.words.t(`${session.director.module.name}.side.${side}`) };
  const hasOnePerson = humans[0] !== humans[1] && !scene.readonly;

  let key = "status.to-move";
  if (side === null) key = "status.draw";
  else if (over && hasOnePerson) key = humans[side] ? "status.you-win" : "status.ai-wins";
  else if (over) key = "status.wins";
  else if (interactive && hasOnePerson) key = "status.your-turn";
  else if (!humans[side] && running) key = "status.thinking";
  return session.view?.status?.(scene) ?? session.words.t(key, args);
}

export function outcomeSound({ winner, humans }: Scene): Sound {
  if (winner === null) return humans.length > 1 ? "draw" : "loss";
  return humans[winner] || !humans.includes(true) ? "win" : "loss";
}

export function statusBar(session: Session, scene: Scene): TemplateResult {
  const side = scene.over ? scene.winner : scene.turn;
  const canPlayAgain = scene.over && !scene.readonly;
  const playAgain = (event: Event) => {
    // The button is about to go, and must not take the keyboard's place with it.
    const board = (event.currentTarget as Element)
      .closest(".play")
      ?.querySelector<HTMLElement>('.stage [tabindex="0"]');
    board?.focus({ preventScroll: true });
    session.playAgain();
  };
  return html`<div class="status" part="status" ?data-over=${scene.over} ?data-banner=${canPlayAgain}>
    ${side === null ? nothing : html`<span class="token" data-side=${side}></span>`}
    <span class="status-text">${statusText(session, scene)}</span>
    ${
      canPlayAgain
        ? html`<button class="primary" part="button" @click=${playAgain}>${session.words.t("control.again")}</button>`
        : session.view?.figures?.(scene)
    }
  </div>`;
}
