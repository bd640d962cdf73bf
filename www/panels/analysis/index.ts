// `show="analysis"`: the engine's best lines, a review of the game, and its records.

import { html, nothing, type TemplateResult } from "lit-html";
import type { PlylabError } from "../../engine/error.js";
import { type GameTree, isVariation, type MoveNode } from "../../engine/game-tree.js";
import type { Lab } from "../../engine/lab.js";
import type { Candidate, Decision } from "../../engine/types/decision.js";
import type { Analysis } from "../../games/module.js";
import type { OpenFile } from "../../games/shared/open-file.js";
import { scoreText } from "../../games/shared/scores.js";
import type { Scene } from "../../games/view.js";
import type { Panel, PanelHost } from "../panel.js";
import roomy from "../roomy.css?inline";
import { Scrubber, type ScrubberHost } from "../scrubber.js";
import styles from "./analysis.css?inline";
import { BestLines } from "./best-lines.js";
import { graph } from "./graph.js";
import { Records } from "./records.js";
import { Review } from "./review.js";

type Host = Pick<
  PanelHost,
  "module" | "display" | "goTo" | "play" | "point" | "replay" | "moveLabel" | "report" | "update"
> &
  ScrubberHost;

export class AnalysisPanel implements Panel {
  readonly styles = [roomy, styles];
  readonly #changed = () => this.host.update();
  readonly #failed = (error: PlylabError) => this.host.report(error);
  readonly #bestLines: BestLines;
  readonly #records: Records | undefined;
  readonly #scrubber: Scrubber;
  /** Of the game on the board, by the last move of each line. */
  readonly #reviews = new Map<MoveNode, Review>();
  #tree: GameTree | undefined;

  constructor(
    private readonly host: Host,
    private readonly analysis: Analysis,
    /** Given for a game that has records. */
    lab: Lab | undefined,
  ) {
    this.#bestLines = new BestLines(analysis.agent, this.#changed, this.#failed);
    this.#records = lab && new Records(host, lab);
    this.#scrubber = new Scrubber(host);
  }

  follow(scene: Scene): void {
    if (this.#tree !== scene.tree) this.#dropReviews();
    this.#tree = scene.tree;
    this.#bestLines.follow(scene, this.host.visible);
    this.#scrubber.follow(scene);
    this.#records?.follow(scene);
  }

  annotate(scene: Scene) {
    const decision = this.#bestLines.about(scene);
    const agent = this.analysis.agent.name;
    return {
      explanation: decision && { decision, side: scene.turn, kind: "proposed" as const, agent },
      overlay: this.analysis.threats?.(scene, this.host.words).overlay,
    };
  }

  fileOpener(scene: Scene): OpenFile | undefined {
    return scene.readonly ? undefined : this.#records?.openFile;
  }

  render(scene: Scene): TemplateResult {
    return html`<section class="card roomy analysis">
      ${this.#scrubber.render(scene)}
      ${this.#lines(scene, this.#bestLines.about(scene))}
      ${this.#reviewPart(scene)}
      ${scene.readonly ? nothing : this.#records?.render(scene)}
    </section>`;
  }

  dispose(): void {
    this.#bestLines.dispose();
    this.#scrubber.stop();
    this.#dropReviews();
  }

  #sideName(side: number): string {
    return this.host.words.t(`${this.host.module.name}.side.${side}`);
  }

  #lines(scene: Scene, decision: Decision | undefined): TemplateResult {
    const { t } = this.host.words;
    const { turn, over, interactive } = scene;
    const lines = decision?.candidates ?? [];
    const [best] = lines;
    const stats =
      decision && t("analysis.stats", { ...decision.stats, count: decision.stats.nodes });
    const canPlay = interactive && decision !== undefined;
    return html`<p class="title">${t("analysis.lines", { side: this.#sideName(turn) })} <span class="footnote">${stats ?? "\u00a0"}</span></p>
      <ul class="lines" aria-busy=${this.#bestLines.isThinking}>${lines.map((line) => this.#line(line))}</ul>
      <p class="verdict">${over ? t("analysis.over") : best?.winIn ? this.#forced(best.winIn, turn) : this.analysis.threats?.(scene, this.host.words).text}</p>
      <div class="actions">
        ${scene.readonly ? nothing : html`<button part="button" aria-disabled=${!canPlay} @click=${() => canPlay && this.host.play(decision.move)}>${t(best?.winIn ? "analysis.next-forced" : "analysis.play-best")}</button>`}
        ${this.#wayBack(scene)}
      </div>`;
  }

  /** The list of moves has this too, where it is shown. */
  #wayBack({ moves }: Scene): unknown {
    const fork = moves.find(isVariation)?.parent;
    if (!fork || this.host.display.show.includes("moves")) return nothing;
    return html`<button class="link" @click=${() => this.host.goTo(fork)}>${this.host.words.t("moves.back")}</button>`;
  }

  #line(candidate: Candidate): TemplateResult {
    const { host } = this;
    const [first, ...rest] = candidate.line.map((move, ply, line) =>
      host.moveLabel(move, undefined, line.slice(0, ply)),
    );
    return html`<li><button
      @click=${() => host.point(candidate)}
      @pointerenter=${() => host.point(candidate)}
      @pointerleave=${({ pointerType }: PointerEvent) => pointerType !== "touch" && host.point(undefined)}
      @focus=${() => host.point(candidate)}
      @blur=${() => host.point(undefined)}
    ><span class="score">${scoreText(candidate, host.words)}</span><span class="line"><b>${first}</b> ${rest.join(" ")}</span></button></li>`;
  }

  #forced(winIn: number, turn: number): string {
    const side = this.#sideName(winIn > 0 ? turn : 1 - turn);
    return this.host.words.t("analysis.forced", { side, count: Math.abs(winIn) });
  }

  #reviewPart(scene: Scene): TemplateResult {
    const { host } = this;
    const { t } = host.words;
    const end = scene.moves.at(-1);
    const review = end && this.#reviews.get(end);
    const start = () => {
      const fresh = new Review(scene, this.analysis.reviewAgent, this.#changed, this.#failed);
      if (end) this.#reviews.set(end, fresh);
      host.update();
    };
    const scale = { ...this.analysis, sides: [0, 1].map((side) => this.#sideName(side)) };
    const hasMoves = scene.moves.length > 0;
    return html`<p class="title">${t("analysis.review")}</p>
      ${
        review
          ? html`${graph(host.words, review, scale, scene.ply, (ply) => host.seek(ply))}<div role="status">${this.#findings(review)}</div>`
          : html`<div class="actions"><button part="button" aria-disabled=${!hasMoves} @click=${() => hasMoves && start()}>${t("analysis.review.start")}</button></div>`
      }`;
  }

  #findings(review: Review): unknown {
    const { t, signed } = this.host.words;
    if (review.isRunning) return html`<p>${t("analysis.review.running")}</p>`;
    const findings = review
      .mistakes(this.analysis)
      .map(({ ply, before, after }) =>
        this.#finding(review, ply, "mistake", { before: signed(before), after: signed(after) }),
      );
    const lost = review.losingMove;
    if (lost !== undefined) findings.push(this.#finding(review, lost, "lost"));
    return findings.length > 0 ? findings : html`<p>${t("analysis.review.undecided")}</p>`;
  }

  #finding(review: Review, ply: number, kind: "mistake" | "lost", scores = {}): unknown {
    const { t } = this.host.words;
    const [played, best] = [review.moves[ply], review.best[ply]];
    if (!played || !best) return nothing;
    const [move, better] = [played, best].map(({ move }) =>
      this.host.moveLabel(move, played.parent),
    );
    const args = { side: this.#sideName(played.side), move, number: ply + 1, ...scores };
    return html`<p>${t(`analysis.review.${kind}`, args)}
      ${better === move ? nothing : t("analysis.review.better", { move: better })}
      <button class="link" @click=${() => this.host.seek(ply)}>${t("analysis.review.show")}</button></p>`;
  }

  #dropReviews(): void {
    for (const review of this.#reviews.values()) review.dispose();
    this.#reviews.clear();
  }
}
