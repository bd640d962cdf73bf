// `show="analysis"`: the engine's best lines, a review of the game, and its records.

import { html, nothing, type TemplateResult } from "lit-html";
import { isVariation } from "../../engine/game-tree.js";
import type { Lab } from "../../engine/lab.js";
import type { Candidate, Decision } from "../../engine/types/decision.js";
import type { Analysis } from "../../games/module.js";
import type { OpenFile } from "../../games/shared/open-file.js";
import { chanceText } from "../../games/shared/scores.js";
import type { Scene } from "../../games/view.js";
import { Coach, type CoachHost } from "../coach/index.js";
import type { CoachRequest, Panel, PanelHost, StandIn } from "../panel.js";
import roomy from "../roomy.css?inline";
import { Scrubber, type ScrubberHost } from "../scrubber.js";
import styles from "./analysis.css?inline";
import { BestLines } from "./best-lines.js";
import { Records } from "./records.js";

type Host = Pick<PanelHost, "display" | "play" | "point" | "replay" | "askCoach"> &
  CoachHost &
  ScrubberHost;

export class AnalysisPanel implements Panel {
  readonly styles: readonly string[];
  readonly #bestLines: BestLines;
  readonly #records: Records | undefined;
  readonly #scrubber: Scrubber;
  readonly #coach: Coach;

  constructor(
    private readonly host: Host,
    private readonly analysis: Analysis,
    /** Given for a game that has records. */
    lab: Lab | undefined,
  ) {
    this.#bestLines = new BestLines(analysis.agent, host);
    this.#coach = new Coach(host, analysis);
    this.styles = [roomy, styles, ...this.#coach.styles];
    this.#records = lab && new Records(host, lab);
    this.#scrubber = new Scrubber(host);
  }

  follow(scene: Scene): void {
    this.#coach.follow(scene);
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

  coach(request: CoachRequest, scene: Scene): void {
    this.#coach.coach(request, scene);
  }

  standIn(scene: Scene): StandIn | undefined {
    return this.#coach.standIn(scene);
  }

  fileOpener(scene: Scene): OpenFile | undefined {
    return scene.readonly ? undefined : this.#records?.openFile;
  }

  render(scene: Scene): TemplateResult {
    return html`<section class="card roomy analysis">
      ${this.#scrubber.render(scene)}
      ${this.#coach.isAsking ? nothing : this.#lines(scene, this.#bestLines.about(scene))}
      ${this.#reviewPart(scene)}
      ${scene.readonly ? nothing : this.#records?.render(scene)}
    </section>`;
  }

  dispose(): void {
    this.#bestLines.dispose();
    this.#scrubber.stop();
    this.#coach.dispose();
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
      ${over ? html`<p class="lines over quiet">${t("analysis.over")}</p>` : html`<ul class="lines" aria-busy=${this.#bestLines.isThinking}>${lines.map((line) => this.#line(line))}</ul>`}
      <p class="verdict">${over ? nothing : best?.winIn ? this.#forced(best.winIn, turn) : this.analysis.threats?.(scene, this.host.words).text}</p>
      <div class="actions">
        ${scene.readonly ? nothing : html`<button part="button" aria-disabled=${!canPlay} @click=${() => canPlay && this.host.play(decision.move)}>${t(best?.winIn ? "analysis.next-forced" : "analysis.play-best")}</button>`}
        <button part="button" aria-disabled=${over} @click=${() => over || this.host.askCoach({})}>${t("reasons.why-not")}</button>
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
    ><span class="score">${chanceText(candidate, host.words, this.analysis.scale)}</span><span class="line"><b>${first}</b> ${rest.join(" ")}</span></button></li>`;
  }

  #forced(winIn: number, turn: number): string {
    const side = this.#sideName(winIn > 0 ? turn : 1 - turn);
    return this.host.words.t("analysis.forced", { side, count: Math.abs(winIn) });
  }

  #reviewPart(scene: Scene): TemplateResult {
    const { t } = this.host.words;
    const end = scene.moves.at(-1);
    const start = html`<div class="actions"><button part="button" aria-disabled=${!end} @click=${() => end && this.host.askCoach("review")}>${t("analysis.review.start")}</button></div>`;
    return html`<p class="title">${t("control.review")}</p>
      ${this.#coach.report(scene)}
      ${end && end === this.#coach.review?.end ? nothing : start}`;
  }
}
