// `show="arena"`: races agents over seeded games, and replays any of them on the board.

import { html, nothing, type TemplateResult } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import chartStyles from "uplot/dist/uPlot.min.css?inline";
import type { MatchResult } from "../../engine/types/arena.js";
import { GAMES } from "../../games/index.js";
import { icon } from "../../games/shared/icons.js";
import type { Scene } from "../../games/view.js";
import messages from "../../locales/en/on-demand/arena.json";
import { addMessages } from "../../locales/languages.js";
import { BOT, type Panel, type PanelHost } from "../panel.js";
import roomy from "../roomy.css?inline";
import { saveFile } from "../save-file.js";
import { Scrubber } from "../scrubber.js";
import { showBoard } from "../show-board.js";
import styles from "./arena.css?inline";
import { Contest, type Guest } from "./contest.js";
import { gamesCsv, standingsCsv } from "./csv.js";
import { GameList, playersOf } from "./games.js";
import { Lineup } from "./lineup.js";
import type { Replay } from "./protocol.js";
import { StandingsView } from "./standings.js";

addMessages("en", messages);

export class ArenaPanel implements Panel {
  readonly styles = [chartStyles, roomy, styles];
  readonly #standings: StandingsView;
  readonly #scrubber: Scrubber;
  #lineup: Lineup | undefined;
  #match: { contest: Contest; list: GameList } | undefined;
  /** The game last opened, and the board's copy of it. */
  #replay: { game: Replay; title: string; onBoard: unknown } | undefined;
  readonly #section = createRef();

  constructor(private readonly host: PanelHost) {
    this.#standings = new StandingsView(host.words);
    this.#scrubber = new Scrubber(host);
  }

  render(scene: Scene): TemplateResult {
    const { t, error } = this.host.words;
    const module = GAMES.find(({ name }) => name === scene.game.name) ?? GAMES[0];
    this.#lineup ??= new Lineup(this.host, module);
    const lineup = this.#lineup;
    const contest = this.#match?.contest;
    const replay = this.#replay?.onBoard === scene.game ? this.#replay : undefined;
    const toggle = () => (contest?.isRunning ? contest.stop() : this.#start(lineup, scene));
    return html`<section class="card roomy arena" ${ref(this.#section)}>
      ${replay ? html`<div class="replay"><p>${replay.title}</p>${this.#scrubber.render(scene)}</div>` : nothing}
      <p class="title">${t("arena.title")} <span class="footnote">${t("arena.about")}</span></p>
      ${lineup.render(scene)}
      <div class="launch">
        <button class="worded primary" part="button" @click=${toggle}>
          ${icon(contest?.isRunning ? "close" : "play")}${t(contest?.isRunning ? "arena.cancel" : "arena.run")}
        </button>
        ${contest ? this.#progress(contest) : nothing}
      </div>
      <div role="alert">${contest?.failure ? html`<p class="message">${error(contest.failure)} ${this.#evidence(contest)}</p>` : nothing}</div>
      ${contest?.summary ? this.#results(contest, contest.summary, replay?.game) : nothing}
    </section>`;
  }

  dispose(): void {
    this.#match?.contest.stop();
    this.#standings.dispose();
    this.#scrubber.stop();
  }

  #start(lineup: Lineup, scene: Scene): void {
    const { host } = this;
    const fixture = lineup.fixture(scene);
    const guest: Guest = {
      places: fixture.entrants.flatMap(({ name }, place) => (name === BOT ? [place] : [])),
      choose: async (question) => (await host.bot()).choose(question),
    };
    const contest: Contest = new Contest(fixture, guest, () => {
      if (contest.isRunning || contest.failure) host.update();
      else host.announce(this.#progressText(contest));
    });
    const list = new GameList(host, contest, (game, number) => this.#open(contest, game, number));
    this.#match = { contest, list };
    host.update();
  }

  #progressText({ games, length, isRunning }: Contest): string {
    const state = isRunning ? "running" : games.length < length ? "stopped" : "done";
    return this.host.words.t(`arena.progress.${state}`, { played: games.length, count: length });
  }

  #progress(contest: Contest): unknown {
    if (contest.length === 0) return nothing;
    const text = this.#progressText(contest);
    return html`<div class="progress">
      <span class="footnote">${text}</span>
      <progress aria-label=${text} max=${contest.length} value=${contest.games.length}></progress>
    </div>`;
  }

  #results(contest: Contest, summary: MatchResult, onBoard: Replay | undefined): TemplateResult {
    const { t } = this.host.words;
    const download = (part: string, csv: () => Blob) =>
      html`<button class="link" @click=${() => saveFile(`plylab-${contest.fixture.game}-${part}.csv`, csv())}>${t(`arena.csv.${part}`)}</button>`;
    return html`${this.#standings.render(contest, summary)}
      ${this.#match?.list.render(onBoard)}
      <div class="downloads">
        ${download("standings", () => standingsCsv(summary.standings))}
        ${download("games", () => gamesCsv(contest.games, summary.standings))}
      </div>`;
  }

  /** Leads to the position in which a bot failed. */
  #evidence(contest: Contest): unknown {
    const { unfinished, games } = contest;
    if (!unfinished) return nothing;
    const show = () => {
      this.#open(contest, unfinished, games.length + 1);
      this.host.seek(unfinished.moves.length);
    };
    return html`<button class="link" @click=${show}>${this.host.words.t("arena.show-position")}</button>`;
  }

  #open(contest: Contest, game: Replay, number: number): void {
    const { host } = this;
    const players = playersOf(host, contest, game);
    const onBoard = host.lab.newGame(contest.fixture.game, {
      ...contest.fixture.options,
      seed: game.seed,
    });
    for (const move of game.moves) onBoard.play(move);
    host.replay(onBoard, 0);
    this.#replay = {
      game,
      onBoard,
      title: host.words.t("arena.replay.title", { number, players }),
    };
    // After the render that this has caused.
    queueMicrotask(() => {
      this.#section.value
        ?.querySelector<HTMLElement>(".scrubber input")
        ?.focus({ preventScroll: true });
      showBoard(this.#section.value);
    });
  }
}
