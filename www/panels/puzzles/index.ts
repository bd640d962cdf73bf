// `show="puzzles"`: positions to win, from easy to hard, and one for each day.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Analysis, Puzzle } from "../../games/module.js";
import dock from "../coach/dock.css?inline";
import { Judge } from "../coach/judge.js";
import { verdictText } from "../coach/verdict.js";
import type { Panel, PanelHost, StandIn } from "../panel.js";
import { showBoard } from "../show-board.js";
import { Attempt } from "./attempt.js";
import { Progress } from "./progress.js";
import styles from "./puzzles.css?inline";

/** Long enough to see one's own move stand. */
const REPLY_MS = 350;

type Host = Pick<
  PanelHost,
  "words" | "module" | "lab" | "store" | "visible" | "moveLabel" | "report" | "sound" | "update"
>;

export class PuzzlesPanel implements Panel {
  readonly styles = [dock, styles];
  readonly #judge: Judge;
  readonly #progress: Progress;
  #index: number;
  #attempt: Attempt;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    private readonly analysis: Analysis,
    private readonly puzzles: readonly Puzzle[],
  ) {
    this.#judge = new Judge(analysis.reviewAgent, host);
    this.#progress = new Progress(host, host.module.name, puzzles);
    const { index, moves, wasHelped } = this.#progress.place;
    this.#index = index;
    this.#attempt = this.#begin(moves, wasHelped);
    this.#remember();
  }

  follow(): void {
    const attempt = this.#attempt;
    this.#judge.follow(attempt.board.game, this.host.visible ? attempt.wanted : []);
    if (!attempt.isJudged) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      attempt.reply();
      this.#remember();
      this.host.sound(attempt.refuted ? "loss" : "move");
      this.host.update();
    }, REPLY_MS);
  }

  standIn(): StandIn {
    const { t } = this.host.words;
    const attempt = this.#attempt;
    const { tree, board, solver, isSolved, isWaiting } = attempt;
    const side = t(`${this.host.module.name}.side.${solver}`);
    const count = this.puzzles[this.#index]?.moves;
    return {
      scene: {
        ...board.scene(attempt.refuted?.worth ?? attempt.answer),
        tree,
        humans: [solver === 0, solver === 1],
        readonly: false,
        interactive: !isSolved && !isWaiting,
      },
      status: isSolved ? t("puzzles.solved") : t("puzzles.task", { side, count }),
      play: (move) => this.#play(move),
      dock: this.#dock(),
    };
  }

  render(): TemplateResult {
    const { t } = this.host.words;
    const { solved, daily } = this.#progress;
    const open = (index: number) => (event: Event) => {
      this.#open(index);
      showBoard(event.currentTarget as Element);
    };
    const chip = (index: number) =>
      html`<button
        aria-pressed=${index === this.#index}
        aria-label=${t(solved[index] ? "puzzles.number.solved" : "puzzles.number", { number: index + 1 })}
        ?data-solved=${solved[index]}
        @click=${open(index)}
      >${solved[index] ? "✓" : index + 1}</button>`;
    const group = (count: number) => {
      const indices = this.puzzles.flatMap(({ moves }, index) => (moves === count ? index : []));
      const done = indices.filter((index) => solved[index]).length;
      return html`<details class="card" ?open=${indices.includes(this.#index)}>
        <summary>${t("puzzles.group", { count })} <span class="summary-note">${done} / ${indices.length}</span></summary>
        <div class="chips">${indices.map(chip)}</div>
      </details>`;
    };
    return html`<section class="card puzzles">
      <p class="title">${t("puzzles.number", { number: this.#index + 1 })}
        <button aria-pressed=${daily === this.#index} @click=${open(daily)}>${t("puzzles.daily")}${solved[daily] ? " ✓" : ""}</button>
      </p>
      ${[...new Set(this.puzzles.map(({ moves }) => moves))].map(group)}
    </section>`;
  }

  dispose(): void {
    this.#judge.dispose();
    this.#end();
  }

  #dock(): TemplateResult {
    const { t } = this.host.words;
    const attempt = this.#attempt;
    const { isSolved, isWaiting } = attempt;
    const { sentence, reply } = this.#comment();
    const button = (label: string, action: () => void, isEnabled = true, isPrimary = false) =>
      html`<button class=${isPrimary ? "primary" : nothing} part="button" aria-disabled=${!isEnabled} @click=${() => isEnabled && action()}>${t(label)}</button>`;
    const show = () => {
      attempt.showAnswer();
      this.#remember();
      this.host.update();
    };
    return html`<div class="dock">
      <p role="status">${sentence} <span class="quiet">${reply}</span></p>
      <div class="actions">
        ${button("puzzles.answer", show, !isSolved && !isWaiting)}
        ${button("control.restart", () => this.#open(this.#index))}
        ${button("puzzles.next", () => this.#open(this.#progress.after(this.#index)), true, isSolved)}
      </div>
    </div>`;
  }

  #comment(): { sentence: string; reply?: string } {
    const { host } = this;
    const { t } = host.words;
    const { board, refuted, answer, isSolved, isWaiting, wasHelped, movesLeft } = this.#attempt;
    if (refuted) return verdictText(host, refuted, board.game.position(), this.analysis.scale);
    if (answer) {
      const move = host.moveLabel(answer.move, board.game.position());
      return { sentence: t("puzzles.answer.is", { move }) };
    }
    if (isSolved) return { sentence: t(wasHelped ? "puzzles.helped" : "puzzles.well-done") };
    if (isWaiting) return { sentence: t("puzzles.waiting") };
    return { sentence: movesLeft ? t("puzzles.right", { count: movesLeft }) : t("puzzles.prompt") };
  }

  #play(move: string): void {
    const attempt = this.#attempt;
    attempt.play(move);
    this.host.sound(attempt.isSolved ? "win" : "move");
    if (attempt.isSolved && !attempt.wasHelped) this.#progress.solve(this.#index);
    this.#remember();
  }

  #open(index: number): void {
    const wasHelped = index === this.#index && this.#attempt.wasHelped;
    this.#end();
    this.#index = index;
    this.#attempt = this.#begin([], wasHelped);
    this.#remember();
    this.host.update();
  }

  #begin(moves: string[], wasHelped: boolean): Attempt {
    const position = this.puzzles[this.#index]?.position;
    const game = this.host.lab.newGame(this.host.module.name, { position });
    return new Attempt(game, moves, wasHelped);
  }

  #remember(): void {
    const { moves, wasHelped } = this.#attempt;
    this.#progress.place = { index: this.#index, moves, wasHelped };
  }

  #end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#attempt.board.game.free();
  }
}
