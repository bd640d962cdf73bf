// The list of a match's games, each of which opens on the board.

import { html, nothing, type TemplateResult } from "lit-html";
import type { MatchGame } from "../../engine/types/arena.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import { errorText } from "../code/wording.js";
import { select } from "../fields.js";
import type { PanelHost } from "../panel.js";
import type { MatchResults } from "./match-client.js";

const GAMES_PER_PAGE = 10;

type Host = Pick<PanelHost, "words" | "update">;

/** Who played, in the order of their sides. */
export function playersOf(host: Host, { setup }: MatchResults, { players }: MatchGame): string {
  const [first = "", second] = players.map((place) => setup.entrants[place]?.label);
  return second === undefined ? first : host.words.t("arena.versus", { first, second });
}

export class GameList {
  #page = 0;
  /** The place of the entrant whose games are listed, or none for all. */
  #only = "";

  constructor(
    private readonly host: Host,
    private readonly match: MatchResults,
    private readonly open: (game: MatchGame, number: number) => void,
  ) {}

  render(onBoard: MatchGame | undefined): TemplateResult {
    const { t } = this.host.words;
    const games = this.match.games
      .map((game, index) => ({ game, number: index + 1 }))
      .filter(({ game }) => !this.#only || game.players.includes(Number(this.#only)));
    const start = this.#page * GAMES_PER_PAGE;
    const shown = games.slice(start, start + GAMES_PER_PAGE);
    const row = (game: MatchGame, number: number) => html`<li>
      <button aria-current=${game === onBoard ? "true" : nothing} @click=${() => this.open(game, number)}>
        <span class="visually-hidden">${t("arena.replay")}</span>
        <span class="number">${number}</span>
        <span class="players">${playersOf(this.host, this.match, game)}</span>
        <span class="outcome">${this.#outcome(game)}</span>
        ${game.forfeit ? html`<span class="cause footnote">${errorText(this.host.words, game.forfeit.cause)}</span>` : nothing}
      </button>
    </li>`;
    const pager = html`<div class="pager">
      ${this.#turn("left", -1, start > 0)}
      <span class="footnote">${t("arena.page", { from: start + 1, to: start + shown.length, total: games.length })}</span>
      ${this.#turn("right", 1, start + GAMES_PER_PAGE < games.length)}
    </div>`;
    return html`<p class="title">${t("arena.games")} <span class="footnote">${t("arena.games.note")}</span></p>
      ${this.match.setup.entrants.length > 2 ? html`<div>${this.#filter()}</div>` : nothing}
      <ul class="games">${shown.map(({ game, number }) => row(game, number))}</ul>
      ${games.length > GAMES_PER_PAGE ? pager : nothing}`;
  }

  #filter(): TemplateResult {
    const { t } = this.host.words;
    const { entrants } = this.match.setup;
    return select({
      label: t("arena.games.of"),
      value: this.#only,
      values: ["", ...Object.keys(entrants)],
      describe: (place) => (place ? (entrants[Number(place)]?.label ?? "") : t("arena.games.all")),
      choose: (place) => {
        [this.#only, this.#page] = [place, 0];
        this.host.update();
      },
    });
  }

  #outcome({ ending, winner, score, moves, forfeit }: MatchGame): string {
    return this.host.words.t(`arena.ending.${score === null ? "pair" : "solo"}.${ending}`, {
      winner: this.match.setup.entrants[winner ?? -1]?.label,
      loser: this.match.setup.entrants[forfeit?.agent ?? -1]?.label,
      score,
      count: moves.length,
    });
  }

  #turn(way: "left" | "right", pages: number, enabled: boolean): TemplateResult {
    const label = this.host.words.t(pages < 0 ? "arena.page.earlier" : "arena.page.later");
    const turn = () => {
      this.#page += pages;
      this.host.update();
    };
    return iconButton(label, icon(way), turn, enabled);
  }
}
