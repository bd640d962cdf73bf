import { html, nothing, type TemplateResult } from "lit-html";
import type { MoveNode } from "../engine/game-tree.js";
import type { Candidate, Decision } from "../engine/types/decision.js";
import {
  chanceOf,
  chanceText,
  judgementOf,
  roundedTerms,
  scoreText,
} from "../games/shared/scores.js";
import type { Explanation, Scene } from "../games/view.js";
import type { Panel, PanelHost } from "./panel.js";
import styles from "./reasons.css?inline";
import { sentenceOf } from "./sentence.js";

const CANDIDATES_AT_FIRST = 5;
const LONGEST_LINE = 12;
const SHORTEST_BAR = 0.06;

type Host = Pick<
  PanelHost,
  "words" | "module" | "update" | "askCoach" | "point" | "moveLabel" | "candidateNote"
>;

/** Why the AI chose its move: one sentence, then the candidates as bars, then detail on request. */
export class ReasonsPanel implements Panel {
  readonly styles = [styles];
  /** The move whose detail is unfolded. */
  #opened: string | undefined;
  #showsAll = false;

  /** The position that the reasons are about, if the board has moved on from it. */
  #from: MoveNode | undefined;

  /** Set where the scores are shown as a chance to win. */
  #scale: number | undefined;

  constructor(private readonly host: Host) {}

  follow({ explanation, moves, ply }: Scene): void {
    this.#from = explanation?.kind === "played" ? moves[ply - 1]?.parent : undefined;
    const { analysis } = this.host.module;
    this.#scale = explanation?.agent === analysis?.agent.name ? analysis?.scale : undefined;
  }

  render({
    explanation,
    humans,
    running,
    over,
    interactive,
    readonly,
    ply,
  }: Scene): TemplateResult {
    const { t } = this.host.words;
    const invitation = t(`reasons.${over ? "over" : humans.includes(false) ? "waiting" : "no-ai"}`);
    const mayAsk =
      this.host.module.analysis && !readonly && ply > 0 && (interactive || over || !running);
    return html`<section class="card reasons" ?data-running=${running && !humans.includes(true)}>
      <p class="title">${explanation ? this.#title(explanation) : t("reasons.title")}${mayAsk ? this.#whyNot("reasons.why-not") : nothing}</p>
      ${explanation ? this.#explain(explanation) : html`<p class="quiet">${invitation}</p>`}
    </section>`;
  }

  #whyNot(label: string, move?: string): TemplateResult {
    const ask = () => this.host.askCoach({ from: this.#from, move });
    return html`<button class="link why-not" @click=${ask}>${this.host.words.t(label)}</button>`;
  }

  #title({ kind, decision }: Explanation): string {
    return this.host.words.t(`reasons.title.${kind}`, {
      move: this.host.moveLabel(decision.move, this.#from),
    });
  }

  #explain({ decision, agent }: Explanation): TemplateResult {
    const { t } = this.host.words;
    const { stats } = decision;
    const candidates = this.#inOrder(decision);
    const shown = this.#showsAll ? candidates : candidates.slice(0, CANDIDATES_AT_FIRST);
    const scale = this.#scale;
    const length = scale ? (each: Candidate) => chanceOf(each, scale) : barScale(candidates);
    const rows = shown.map((each) =>
      this.#candidate(each, length(each), each.move === decision.move),
    );
    return html`<p class="sentence">${sentenceOf(this.host, decision, this.#from)} ${this.#forecast(decision)}</p>
      ${rows.length > 0 ? html`<p class="footnote unit">${this.#unit(agent)}</p><ol class="candidates">${rows}</ol>` : nothing}
      ${this.#looseness(candidates)}
      ${shown.some(({ bound }) => bound !== "exact") ? html`<p class="footnote">${t("reasons.bound")}</p>` : nothing}
      <div class="footer">
        <p class="footnote">${t("reasons.stats", { agent, depth: stats.depth, count: stats.nodes, ms: Math.ceil(stats.ms) })}</p>
        ${candidates.length > CANDIDATES_AT_FIRST ? this.#moreButton(candidates.length) : nothing}
      </div>`;
  }

  /** The choice, and then the others as they were judged. */
  #inOrder({ candidates }: Decision): Candidate[] {
    if (!this.#scale) return candidates;
    const others = candidates.slice(1).sort((a, b) => judgementOf(b) - judgementOf(a));
    const isExact = ({ bound }: Candidate) => bound === "exact";
    return [
      ...candidates.slice(0, 1),
      ...others.filter(isExact),
      ...others.filter((each) => !isExact(each)),
    ];
  }

  #unit(agent: string): string {
    const { words, module } = this.host;
    const keys = (this.#scale ? ["chance"] : [agent, module.name]).map((name) => `unit.${name}`);
    return words.t(keys.find((key) => words.has(key)) ?? "unit.points");
  }

  #score(candidate: Candidate): string {
    const { words } = this.host;
    return this.#scale ? chanceText(candidate, words, this.#scale) : scoreText(candidate, words);
  }

  /** Owns up where a level's noise has made the choice. */
  #looseness([chosen, best]: Candidate[]): unknown {
    if (!this.#scale || !chosen || best?.bound !== "exact") return nothing;
    if (judgementOf(best) <= judgementOf(chosen) || this.#score(best) === this.#score(chosen))
      return nothing;
    const move = this.host.moveLabel(best.move, this.#from);
    return html`<p class="footnote">${this.host.words.t("reasons.loose", { move })}</p>`;
  }

  /** Adds a forced result to a sentence that does not already give it, as a search's and a `mate-in` do. */
  #forecast({ candidates: [best], reason }: Decision): string {
    if (!best?.winIn || best.winIn === 1 || /^search\.|-in$/.test(reason.code)) return "";
    return this.host.words.t(best.winIn > 0 ? "reasons.forced-win" : "reasons.forced-loss", {
      count: Math.abs(best.winIn),
    });
  }

  #moreButton(count: number): TemplateResult {
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.host.update();
    };
    return html`<button class="link" @click=${toggle}>${this.host.words.t(this.#showsAll ? "reasons.fewer" : "reasons.all", { count })}</button>`;
  }

  #candidate(candidate: Candidate, length: number, isChosen: boolean): TemplateResult {
    const { host } = this;
    const { move, bound, winIn } = candidate;
    const isOpen = this.#opened === move;
    const toggle = () => {
      this.#opened = isOpen ? undefined : move;
      host.point(isOpen ? undefined : candidate);
    };
    const forced =
      winIn &&
      bound === "exact" &&
      host.words.t(winIn > 0 ? "score.wins-in" : "score.loses-in", { count: Math.abs(winIn) });
    return html`<li>
      <button
        class="candidate"
        aria-expanded=${isOpen}
        @click=${toggle}
        @pointerenter=${({ pointerType }: PointerEvent) => pointerType !== "touch" && host.point(candidate)}
        @pointerleave=${({ pointerType }: PointerEvent) => pointerType !== "touch" && host.point(undefined)}
        @focus=${() => host.point(candidate)}
        @blur=${() => host.point(undefined)}
      >
        <span class="move">${host.moveLabel(move, this.#from)}</span>
        <span class="track">
          <span class="bar" data-bound=${bound} .style=${`width:${length * 100}%`}></span>
          <span class="note">${forced || (candidate.visits ? host.words.number(candidate.visits) : host.candidateNote(candidate))}</span>
        </span>
        <span class="score">${this.#score(candidate)}</span>
      </button>
      ${isOpen ? this.#detail(candidate) : nothing}
      ${isOpen && !isChosen && host.module.analysis ? this.#whyNot("reasons.why-not-this", move) : nothing}
    </li>`;
  }

  #detail(candidate: Candidate): TemplateResult {
    const { words } = this.host;
    const { line, bound } = candidate;
    const terms = roundedTerms(candidate);
    const row = (name: string, value: string) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
    const expected = line
      .slice(0, LONGEST_LINE)
      .map((move, ply) => this.host.moveLabel(move, this.#from, line.slice(0, ply)));
    const gap = expected.some((move) => move.includes(" ")) ? ", " : " ";
    const lineKey = bound === "exact" ? "reasons.line" : "reasons.refutation";
    return html`<dl class="detail">
      ${terms.map(({ name, value }) => row(words.t(`term.${name}`), words.signed(value)))}
      ${row(words.t(terms.length > 0 ? "reasons.total" : "reasons.score"), scoreText(candidate, words))}
      ${line.length > 1 ? row(words.t(lineKey), expected.map((move) => move.replaceAll(" ", "\u00a0")).join(gap) + (line.length > LONGEST_LINE ? " …" : "")) : nothing}
    </dl>`;
  }
}

/** Bar lengths from 0 to 1. Forced results sit at the ends, so that they do not flatten the rest. */
function barScale(candidates: Candidate[]): (candidate: Candidate) => number {
  const [{ visits: most = 0 } = {}] = candidates;
  if (most) return ({ visits = 0 }) => Math.max(SHORTEST_BAR / 3, visits / most);
  const scores = candidates.filter(({ winIn }) => winIn === null).map(({ score }) => score);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const top = candidates.some(({ winIn }) => (winIn ?? 0) > 0) ? 0.6 : 1;
  return ({ score, winIn }) => {
    if (winIn !== null) return winIn > 0 ? 1 : SHORTEST_BAR;
    const place = high > low ? (score - low) / (high - low) : 1;
    return top * (3 * SHORTEST_BAR + (1 - 3 * SHORTEST_BAR) * place);
  };
}
