// The coach: it reviews a game, and says what is wrong with any move that the reader points at.

import { html, nothing, type TemplateResult } from "lit-html";
import type { GameTree, MoveNode } from "../../engine/game-tree.js";
import type { Analysis } from "../../games/module.js";
import { iconButton } from "../../games/shared/icon-button.js";
import { icon } from "../../games/shared/icons.js";
import { chanceOf, chanceText } from "../../games/shared/scores.js";
import type { Scene } from "../../games/view.js";
import type { CoachRequest, Panel, PanelHost, StandIn } from "../panel.js";
import { showBoard } from "../show-board.js";
import styles from "./coach.css?inline";
import dock from "./dock.css?inline";
import { graph } from "./graph.js";
import { Judge } from "./judge.js";
import { type Asker, Question, type QuestionHost } from "./question.js";
import { type Mistake, Review } from "./review.js";
import { nodeOf } from "./side-game.js";

export type CoachHost = Pick<PanelHost, "game" | "visible" | "goTo" | "playFrom" | "report"> &
  QuestionHost;

/** A review goes with its game, from one tool to the next. */
const reviews = new WeakMap<GameTree, Review>();

export class Coach implements Panel {
  readonly styles = [dock, styles];
  readonly #judge: Judge;
  #question: Question | undefined;
  #tree: GameTree | undefined;
  /** The game's position when the question was asked. A question does not outlast it. */
  #askedAt: MoveNode | undefined;

  constructor(
    private readonly host: CoachHost,
    private readonly analysis: Analysis,
  ) {
    this.#judge = new Judge(analysis.reviewAgent, host);
  }

  get review(): Review | undefined {
    return this.#tree && reviews.get(this.#tree);
  }

  get isAsking(): boolean {
    return this.#question !== undefined;
  }

  coach(request: CoachRequest, scene: Scene): void {
    const shown = nodeOf(scene);
    if (request === "review") {
      const end = scene.moves.at(-1);
      if (end) reviews.set(scene.tree, new Review(end, this.analysis.scale));
      // It may open below the fold.
      requestAnimationFrame(() => this.#part(".report")?.scrollIntoView({ block: "nearest" }));
    } else {
      const { from = scene.over ? shown.parent : shown, move } = request;
      if (from) this.#ask(shown, from, move);
    }
    this.follow(scene);
  }

  follow(scene: Scene): void {
    this.#tree = scene.tree;
    if (nodeOf(scene) !== this.#askedAt) this.#endQuestion();
    const wanted = [...(this.#question?.wanted ?? []), ...(this.review?.wanted ?? [])];
    this.#judge.follow(scene.game, this.host.visible ? wanted : []);
  }

  standIn(scene: Scene): StandIn | undefined {
    return nodeOf(scene) === this.#askedAt ? this.#question?.standIn(scene) : undefined;
  }

  render(scene: Scene): unknown {
    const { t } = this.host.words;
    const close = () => {
      reviews.delete(scene.tree);
      this.host.element.focus({ preventScroll: true });
      this.host.update();
    };
    if (!this.review) return nothing;
    return html`<section class="card review">
      <p class="title">${t("control.review")}${iconButton(t("control.close"), icon("close"), close)}</p>
      ${this.report(scene)}
    </section>`;
  }

  /** The review's graph and what it found. */
  report(scene: Scene): unknown {
    const { review, host } = this;
    if (!review) return nothing;
    const { t } = host.words;
    const sides = [0, 1].map((side) => t(`${host.module.name}.side.${side}`));
    const mistakes = review.isDone ? review.mistakes : [];
    const items = mistakes.map((mistake) => this.#mistake(mistake, sides, scene));
    const found =
      items.length > 0
        ? html`<ol class="mistakes">${items}</ol>`
        : html`<p>${t("coach.faultless")}</p>`;
    return html`<div class="report">
      ${graph(host.words, review, mistakes, sides, nodeOf(scene), (node) => host.goTo(node))}
      <div role="status">${review.isDone ? found : html`<p>${t("coach.reviewing")}</p>`}</div>
    </div>`;
  }

  dispose(): void {
    this.#judge.dispose();
    this.#endQuestion();
  }

  #mistake(mistake: Mistake, sides: string[], scene: Scene): TemplateResult {
    const { words } = this.host;
    const { node, number, mark, isDecisive } = mistake;
    const move = this.host.moveLabel(node.move, node.parent);
    const { scale } = this.analysis;
    const [before, after] = [mistake.best, mistake.worth].map((each) =>
      scale && each.winIn ? `${100 * chanceOf(each)}%` : chanceText(each, words, scale),
    );
    const button = (label: string, asked?: string) => {
      const ask = () => {
        if (node.parent) this.#ask(nodeOf(scene), node.parent, asked, true);
        this.host.update();
      };
      return html`<button class="link" @click=${ask}>${words.t(label)}</button>`;
    };
    const args = { side: sides[node.side], number, move, before, after };
    return html`<li>
      <b class="mark" data-mark=${mark} aria-hidden="true">${mark}</b>
      <p>${words.t(isDecisive ? "coach.lost" : "coach.mistake", args)}
        <span class="cost">${words.t(scale ? "coach.cost" : "coach.cost.solved", args)}</span>
        <span>${button("coach.why", node.move)} ${button("coach.retry")}</span></p>
    </li>`;
  }

  #ask(shown: MoveNode, from: MoveNode, move: string | undefined, isRetry = false): void {
    const { host } = this;
    const asker: Asker = {
      ask: (from, move) => {
        this.#ask(shown, from, move);
        host.update();
      },
      close: (played) => {
        this.#endQuestion();
        host.element.focus({ preventScroll: true });
        host.update();
        if (played?.parent) host.playFrom(played.parent, played.move);
      },
    };
    const isFirst = !this.#question;
    this.#endQuestion();
    this.#question = new Question(host, asker, host.game, from, isRetry);
    this.#askedAt = shown;
    if (move) this.#question.ask(move);
    if (isFirst) host.element.focus({ preventScroll: true });
    requestAnimationFrame(() => showBoard(this.#part(".dock")));
  }

  #part(selector: string): Element | undefined {
    return this.host.element.shadowRoot?.querySelector(selector) ?? undefined;
  }

  #endQuestion(): void {
    this.#question?.dispose();
    this.#question = undefined;
  }
}
