// `show="analysis"`: gomoku's records, the engine's best lines, and a review of the game.

import { html, nothing, type TemplateResult } from "lit-html";
import { loadWhole } from "../../engine/editions/on-demand.js";
import type { Lab } from "../../engine/lab.js";
import type { Candidate, Decision } from "../../engine/types/decision.js";
import type { GomokuState } from "../../engine/types/gomoku.js";
import { scoreText } from "../../games/shared/scores.js";
import type { Scene } from "../../games/view.js";
import messages from "../../locales/en/on-demand/analysis.json";
import { addMessages } from "../../locales/languages.js";
import type { OpenFile } from "../open-file.js";
import type { Panel, PanelHost } from "../panel.js";
import roomy from "../roomy.css?inline";
import { Scrubber } from "../scrubber.js";
import styles from "./analysis.css?inline";
import { Analyst } from "./analyst.js";
import { graph } from "./graph.js";
import { Records } from "./records.js";
import { Review } from "./review.js";

addMessages("en", messages);

export async function openAnalysis(host: PanelHost): Promise<Panel> {
  return new AnalysisPanel(host, await loadWhole());
}

class AnalysisPanel implements Panel {
  readonly styles = [roomy, styles];
  readonly #analyst: Analyst;
  readonly #records: Records;
  readonly #scrubber: Scrubber;
  #review: { of: unknown; review: Review } | undefined;

  constructor(
    private readonly host: PanelHost,
    lab: Lab,
  ) {
    this.#analyst = new Analyst(
      () => host.update(),
      (error) => host.report(error),
    );
    this.#records = new Records(host, lab);
    this.#scrubber = new Scrubber(host);
  }

  annotate(scene: Scene) {
    if (scene.game.name !== "gomoku") return undefined;
    const decision = this.#analyst.about(scene);
    const { turn: side } = scene;
    return {
      insight: decision && { decision, side, kind: "proposed" as const, agent: "alphabeta" },
      overlay: (scene.state as GomokuState).threats.map((threat) => ({
        kind: threat.side === side ? "made" : "blocked",
        cells: threat.cells,
      })),
    };
  }

  fileOpener(scene: Scene): OpenFile | undefined {
    return scene.game.name === "gomoku" && !scene.readonly
      ? this.#records.opener(scene)
      : undefined;
  }

  render(scene: Scene): TemplateResult {
    const { t } = this.host.words;
    if (scene.game.name !== "gomoku")
      return html`<p class="card quiet">${t("analysis.elsewhere")}</p>`;
    if (this.#review?.of !== scene.game) this.#dropReview();
    this.#analyst.follow(scene, this.host.visible);
    return html`<section class="card roomy analysis">
      ${this.#scrubber.render(scene)}
      ${this.#lines(scene, this.#analyst.about(scene))}
      ${this.#reviewPart(scene)}
      ${scene.readonly ? nothing : this.#records.render(scene)}
    </section>`;
  }

  dispose(): void {
    this.#analyst.dispose();
    this.#scrubber.stop();
    this.#dropReview();
  }

  #lines(scene: Scene, decision: Decision | undefined): TemplateResult {
    const { t } = this.host.words;
    const { turn, over, interactive } = scene;
    const lines = decision?.candidates ?? [];
    const [best] = lines;
    const stats =
      decision && t("analysis.stats", { ...decision.stats, count: decision.stats.nodes });
    const canPlay = interactive && decision !== undefined;
    return html`<p class="title">${t("analysis.lines", { side: turn })} <span class="footnote">${stats ?? "\u00a0"}</span></p>
      <ul class="lines" aria-busy=${this.#analyst.isThinking}>${lines.map((line) => this.#line(line))}</ul>
      <p class="verdict">${over ? t("analysis.over") : best?.winIn ? this.#forced(best.winIn, turn) : this.#threats(scene)}</p>
      <div class="actions">
        ${scene.readonly ? nothing : html`<button part="button" aria-disabled=${!canPlay} @click=${() => canPlay && this.host.play(decision.move)}>${t(best?.winIn ? "analysis.next-forced" : "analysis.play-best")}</button>`}
        ${this.#records.wayBack(scene)}
      </div>`;
  }

  #line(candidate: Candidate): TemplateResult {
    const { host } = this;
    const [first, ...rest] = candidate.line;
    return html`<li><button
      @click=${() => host.point(candidate)}
      @pointerenter=${() => host.point(candidate)}
      @pointerleave=${({ pointerType }: PointerEvent) => pointerType !== "touch" && host.point(undefined)}
      @focus=${() => host.point(candidate)}
      @blur=${() => host.point(undefined)}
    ><span class="score">${scoreText(candidate, host.words)}</span><span class="line"><b>${first}</b> ${rest.join(" ")}</span></button></li>`;
  }

  #forced(winIn: number, turn: number): string {
    const side = winIn > 0 ? turn : 1 - turn;
    return this.host.words.t("analysis.forced", { side, count: Math.abs(winIn) });
  }

  /** The bands on the board, in words. */
  #threats({ state }: Scene): string {
    const { t } = this.host.words;
    const { threats } = state as GomokuState;
    const said = new Set(threats.map((threat) => t("analysis.threat", { ...threat })));
    return [...said].join(" ") || t("analysis.quiet");
  }

  #reviewPart(scene: Scene): TemplateResult {
    const { host } = this;
    const { t } = host.words;
    const review = this.#review?.review;
    const isOfBoard =
      review?.moves.length === scene.moves.length &&
      review.moves.every(({ move }, ply) => scene.moves[ply]?.move === move);
    const start = () => {
      this.#dropReview();
      const fresh = new Review(
        scene,
        () => host.update(),
        (error) => host.report(error),
      );
      this.#review = { of: scene.game, review: fresh };
      host.update();
    };
    const hasMoves = scene.moves.length > 0;
    return html`<p class="title">${t("analysis.review")}</p>
      ${
        review && isOfBoard
          ? html`${graph(host.words, review, scene.ply, (ply) => host.seek(ply))}<p role="status">${this.#finding(review)}</p>`
          : html`<div class="actions"><button part="button" aria-disabled=${!hasMoves} @click=${() => hasMoves && start()}>${t("analysis.review.start")}</button></div>`
      }`;
  }

  #finding(review: Review): unknown {
    const { t } = this.host.words;
    if (review.isRunning) return t("analysis.review.running");
    const ply = review.losingMove;
    if (ply === undefined) return t("analysis.review.undecided");
    const [played, better] = [review.moves[ply], review.best[ply]?.move];
    return html`${t("analysis.review.lost", { ...played, number: ply + 1 })}
      ${better === played?.move ? nothing : t("analysis.review.better", { move: better })}
      <button class="link" @click=${() => this.host.seek(ply)}>${t("analysis.review.show")}</button>`;
  }

  #dropReview(): void {
    this.#review?.review.dispose();
    this.#review = undefined;
  }
}
