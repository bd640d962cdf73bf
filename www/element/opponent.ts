// Whom a person plays, in a player's words. Settings has the agents and the rest.

import { html, nothing } from "lit-html";
import type { Scene } from "../games/view.js";
import { LEVELS } from "../panels/agent-label.js";
import { select } from "../panels/fields.js";
import { configure } from "./actions.js";
import { countedLevel, opponentLevel, resultsAt } from "./results.js";
import { playAgain } from "./session.js";
import type { Session } from "./state.js";

/** Another person at the same board. */
const FRIEND = "friend";
const OPPONENTS = [...LEVELS, FRIEND];

/** Undefined where there is no such choice to offer. */
function opponentOf(session: Session, { readonly, humans }: Scene): string | undefined {
  const { controls, show } = session.settings;
  if (readonly || !controls.includes("settings") || !show.includes("reasons")) return undefined;
  return humans[0] && humans[1] ? FRIEND : opponentLevel(session)?.toString();
}

function choose(session: Session, opponent: string): void {
  const { humans } = session.settings;
  // After a friend, the AI takes back the side that it has played.
  const played = session.loop.timeline.entries.findLast(({ by }) => by === "ai");
  const isFirst = humans[0] && !(humans[1] && played?.side === 0);
  if (opponent === FRIEND) configure(session, { human: "both" });
  else configure(session, { level: opponent, human: isFirst ? "first" : "second" });
  session.loop.answerLastMove();
}

function resultsText(session: Session, level: number | undefined): string {
  if (!level) return "";
  const results = resultsAt(session, level);
  return Object.values(results).some(Boolean)
    ? session.widget.words.t("opponent.results", results)
    : "";
}

/** Beside the board. */
export function opponentCard(session: Session, scene: Scene): unknown {
  const { t } = session.widget.words;
  const chosen = opponentOf(session, scene);
  if (!chosen) return nothing;
  const button = (each: string) =>
    html`<button
      aria-pressed=${each === chosen}
      title=${t(`level.${each}`)}
      @click=${() => choose(session, each)}
    >${each === FRIEND ? t("level.friend") : each}</button>`;
  return html`<section class="card opponent">
    <p class="title">${t("opponent.title")} <span class="summary-note">${t(`level.${chosen}`)}</span></p>
    <div role="group" aria-label=${t("opponent.title")}>${OPPONENTS.map(button)}</div>
    <p class="footnote">${t(`opponent.${chosen}`)} ${resultsText(session, opponentLevel(session))}</p>
  </section>`;
}

/** Above the board, where the card would lie out of sight under it. */
export function opponentMenu(session: Session, scene: Scene): unknown {
  const { t } = session.widget.words;
  const value = opponentOf(session, scene);
  const menu =
    value &&
    select({
      label: t("opponent.title"),
      value,
      values: OPPONENTS,
      describe: (each) => t(`level.${each}`),
      choose: (each) => choose(session, each),
    });
  return menu ? html`<span class="opponent-menu">${menu}</span>` : nothing;
}

/** Under the board, once the game is over. */
export function resultRow(session: Session, scene: Scene): unknown {
  const { t } = session.widget.words;
  const level = scene.over && opponentOf(session, scene);
  if (!level || level === FRIEND) return nothing;
  const hasLost = scene.winner !== null && !scene.humans[scene.winner];
  const next = LEVELS[LEVELS.indexOf(level) + (hasLost ? -1 : 1)];
  const goOn = () => {
    session.widget.element.focus({ preventScroll: true });
    configure(session, { level: next ?? level });
    playAgain(session);
  };
  return html`<div class="result">
    <span class="footnote">${resultsText(session, countedLevel(session))}</span>
    ${next ? html`<button part="button" @click=${goOn}>${t(hasLost ? "opponent.easier" : "opponent.next")}</button>` : nothing}
  </div>`;
}
