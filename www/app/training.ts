// The app's way to the training panel: a link for each game that can be learned.

import { html, nothing } from "lit-html";
import type { Words } from "../locales/index.js";
import type { Route } from "./game-page.js";

const LINKS: Record<string, string> = {
  snake: "#v=1&game=snake&columns=10&rows=10&human=none&speed=2&show=training",
  tictactoe: "#v=1&game=tictactoe&show=training",
};

/** Trains the game on show, or snake if that game cannot be learned. */
export function trainingLink(game = ""): string | undefined {
  return LINKS[game] ?? LINKS.snake;
}

export function trainingGames({ t }: Words, route: Route | undefined): unknown {
  const link = ([game, href]: [string, string]) =>
    html`<a href=${href} aria-current=${game === route?.game ? "page" : nothing}>${t("app.train.game", { game: t(`${game}.name`) })}</a>`;
  return route?.settings.show?.includes("training")
    ? html`<nav class="subjects" aria-label=${t("app.train.games")}>${Object.entries(LINKS).map(link)}</nav>`
    : nothing;
}
