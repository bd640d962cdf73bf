// `show="arena"`: races agents over seeded games, and replays any of them on the board.

import { html, nothing, type TemplateResult } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import chartStyles from "uplot/dist/uPlot.min.css?inline";
import { openPlace } from "../../engine/match.js";
import type { MatchGame, MatchResult } from "../../engine/types/arena.js";
import type { Case } from "../../engine/types/check.js";
import { icon } from "../../games/shared/icons.js";
import type { OpenFile } from "../../games/shared/open-file.js";
import { saveFile } from "../../games/shared/save-file.js";
import type { Scene } from "../../games/view.js";
import type { Bot } from "../code/bot.js";
import { matchPlayer } from "../code/player.js";
import { BOT, type Panel, type PanelHost } from "../panel.js";
import roomy from "../roomy.css?inline";
import { Scrubber, type ScrubberHost } from "../scrubber.js";
import { showBoard } from "../show-board.js";
import styles from "./arena.css?inline";
import { ClassCard, type ClassHost } from "./class.js";
import { classPlayers } from "./class-players.js";
import { gamesCsv, standingsCsv } from "./csv.js";
import { GameList, playersOf } from "./games.js";
import { Kept } from "./kept.js";
import { type ExternalPlayer, MatchClient, type MatchResults } from "./match-client.js";
import { MatchForm, type MatchFormHost } from "./match-form.js";
import { StandingsView } from "./standings.js";

type Host = Pick<PanelHost, "lab" | "replay" | "announce"> &
  ClassHost &
  MatchFormHost &
  ScrubberHost;

export class ArenaPanel implements Panel {
  readonly styles = [chartStyles, roomy, styles];
  readonly isMain = true;
  readonly #standings: StandingsView;
  readonly #scrubber: Scrubber;
  readonly #form: MatchForm;
  readonly #class: ClassCard;
  readonly #last: Kept<MatchResults>;
  #match: MatchClient | undefined;
  /** Those of that match, or else of the last one. */
  #shown: { results: MatchResults; list: GameList } | undefined;
  /** The game last opened, and the board's copy of it. */
  #replay: { game: MatchGame; title: string; onBoard: unknown } | undefined;
  readonly #section = createRef();

  constructor(
    private readonly host: Host,
    private readonly bot: Bot,
  ) {
    this.#standings = new StandingsView(host.words);
    this.#scrubber = new Scrubber(host);
    this.#class = new ClassCard(
      host,
      () => this.#form.followClass(),
      (given) => this.#showCase(given),
    );
    this.#form = new MatchForm(host, () => this.#class.files);
    this.#last = new Kept(host, "match");
    const kept = this.#last.get();
    if (kept) this.#show(kept);
  }

  fileOpener(): OpenFile {
    return this.#class.open;
  }

  follow(scene: Scene): void {
    this.#scrubber.follow(scene);
  }

  render(scene: Scene): TemplateResult {
    const { t } = this.host.words;
    const [match, results] = [this.#match, this.#shown?.results];
    const replay =
      this.#replay?.onBoard === scene.game && scene.tree.changes === 0 ? this.#replay : undefined;
    const toggle = () => (match?.isRunning ? match.stop() : this.#start());
    return html`<section class="card roomy arena" ${ref(this.#section)}>
      ${replay ? html`<div class="replay"><p>${replay.title}</p>${this.#scrubber.render(scene)}</div>` : nothing}
      <p class="title">${t("arena.title")} <span class="footnote">${t("arena.about")}</span></p>
      ${this.#class.render()}
      ${this.#form.render(scene)}
      <div class="launch">
        <button class="worded primary" part="button" @click=${toggle}>
          ${icon(match?.isRunning ? "close" : "play")}${t(match?.isRunning ? "arena.cancel" : "arena.run")}
        </button>
        ${results ? this.#progress(results) : nothing}
      </div>
      <div role="alert">${match?.failure ? html`<p class="message">${this.#form.explain(match.failure)}</p>` : nothing}</div>
      ${results?.summary ? this.#resultsView(results, results.summary, replay?.game) : nothing}
    </section>`;
  }

  dispose(): void {
    this.#match?.stop();
    this.#class.dispose();
    this.#standings.dispose();
    this.#scrubber.stop();
  }

  #start(): void {
    const { host } = this;
    const setup = this.#form.setup();
    const pupils = this.#class.files.map((file) => this.#class.playerOf(file));
    const pupilPlayers = classPlayers(pupils);
    const players = new Map<number, ExternalPlayer>();
    for (const [place, { name }] of setup.entrants.entries()) {
      const pupil = pupilPlayers[place - (setup.entrants.length - pupils.length)];
      const player = name === BOT ? matchPlayer(this.bot.player()) : pupil;
      if (player) players.set(place, player);
    }
    const match: MatchClient = new MatchClient(setup, players, () => {
      if (!match.isRunning) for (const { program } of pupils) program.dispose();
      const { games, curves, summary, length } = match;
      if (!match.isRunning && summary) this.#last.set({ setup, games, curves, summary, length });
      if (match.isRunning || match.failure) host.update();
      else host.announce(this.#progressText(match));
    });
    this.#match = match;
    this.#show(match);
    host.update();
  }

  #show(results: MatchResults): void {
    const list = new GameList(this.host, results, (game, number) =>
      this.#open(results, game, number),
    );
    this.#shown = { results, list };
  }

  #progressText({ games, length }: MatchResults): string {
    const state = this.#match?.isRunning ? "running" : games.length < length ? "stopped" : "done";
    return this.host.words.t(`arena.progress.${state}`, { played: games.length, count: length });
  }

  #progress(match: MatchResults): unknown {
    if (match.length === 0) return nothing;
    const text = this.#progressText(match);
    return html`<div class="progress">
      <span class="footnote">${text}</span>
      <progress aria-label=${text} max=${match.length} value=${match.games.length}></progress>
    </div>`;
  }

  #resultsView(
    match: MatchResults,
    summary: MatchResult,
    onBoard: MatchGame | undefined,
  ): TemplateResult {
    const { t } = this.host.words;
    const download = (part: string, csv: () => Blob) =>
      html`<button class="link" @click=${() => saveFile(`plylab-${match.setup.game}-${part}.csv`, csv())}>${t(`arena.csv.${part}`)}</button>`;
    return html`${this.#standings.render(match, summary)}
      ${this.#shown?.list.render(onBoard)}
      <div class="downloads">
        ${download("standings", () => standingsCsv(summary.standings))}
        ${download("games", () => gamesCsv(match.games, summary.standings))}
      </div>`;
  }

  #showCase(given: Case): void {
    const { lab, module } = this.host;
    this.host.replay(openPlace(lab, module.name, given), given.moves.length);
    showBoard(this.#section.value);
  }

  #open(match: MatchResults, game: MatchGame, number: number): void {
    const { host } = this;
    const players = playersOf(host, match, game);
    const onBoard = host.lab.newGame(match.setup.game, {
      ...match.setup.options,
      seed: game.seed,
    });
    for (const move of game.moves) onBoard.play(move);
    // What there is to see of a forfeit is where it happened.
    host.replay(onBoard, game.forfeit ? game.moves.length : 0);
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
