// "Why not here?": the reader points at a move, and sees it answered on the board.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Game } from "../../engine/game.js";
import type { MoveNode } from "../../engine/game-tree.js";
import type { Scene } from "../../games/view.js";
import type { PanelHost, StandIn } from "../panel.js";
import { isJudged, linesAt } from "./findings.js";
import { copyAt } from "./judge.js";
import { nodeOf, SideGame } from "./side-game.js";
import { verdictOn, verdictText } from "./verdict.js";

export type QuestionHost = Pick<PanelHost, "words" | "module" | "element" | "moveLabel" | "update">;

export interface Asker {
  ask(from: MoveNode, move?: string): void;
  /** Ends the question, and plays the move in the game if one is given. */
  close(played?: MoveNode): void;
}

export class Question {
  readonly #board: SideGame;
  readonly #position: string;
  #asked: MoveNode | undefined;

  constructor(
    private readonly host: QuestionHost,
    private readonly asker: Asker,
    game: Game<unknown>,
    readonly from: MoveNode,
    /** The reader is trying a position of the review again. */
    private readonly isRetry: boolean,
  ) {
    this.#board = new SideGame(copyAt(game, from), from);
    this.#position = this.#board.game.position();
  }

  /** The move comes first, since what is proved of it helps with the position before. */
  get wanted(): MoveNode[] {
    return [this.#asked ?? [], this.from].flat();
  }

  /** An illegal move throws. */
  ask(move: string): void {
    this.#asked = this.#board.after(move);
  }

  standIn(scene: Scene): StandIn {
    const { words, module } = this.host;
    const scale = module.analysis?.scale;
    const asked = this.#asked;
    const verdict = asked && isJudged(asked) ? verdictOn(asked, scale) : undefined;
    const side = words.t(`${module.name}.side.${this.#board.game.turn}`);
    const move = asked && this.host.moveLabel(asked.move, this.#position);
    const { sentence, reply } = verdict
      ? verdictText(this.host, verdict, this.#position, scale)
      : { sentence: words.t(asked ? "coach.thinking" : "coach.prompt", { side, move }), reply: "" };
    return {
      scene: { ...this.#board.scene(verdict?.worth), readonly: false },
      status: words.t(this.isRetry ? "coach.status.retry" : "coach.status.why-not", { side }),
      play: (move) => this.ask(move),
      close: () => this.asker.close(),
      dock: html`<div class="dock">
        <p role="status">${sentence} <span class="quiet">${reply}</span></p>
        <div class="actions">
          ${this.isRetry ? this.#retryButtons(scene) : this.#positions(scene)}
          <button class="primary" part="button" @click=${() => this.asker.close()}>${words.t("coach.done")}</button>
        </div>
      </div>`,
    };
  }

  dispose(): void {
    this.#board.game.free();
  }

  /** The last two moves and the next, of which the question is about one. */
  #positions(scene: Scene): TemplateResult {
    const { moves, ply, tree, over, turn } = scene;
    const { t } = this.host.words;
    const button = (from: MoveNode, side: number, label: string, move?: string) =>
      html`<button aria-pressed=${from === this.from} @click=${() => this.asker.ask(from, move)}><span class="token" data-side=${side}></span>${label}</button>`;
    const played = moves
      .slice(Math.max(0, ply - 2), ply)
      .map(({ parent = tree.root, side, move, by }) =>
        button(parent, side, this.host.moveLabel(move, parent), by === "ai" ? undefined : move),
      );
    const next = over ? nothing : button(nodeOf(scene), turn, t("coach.next"));
    return html`<div role="group" aria-label=${t("coach.which")}>${played}${next}</div>`;
  }

  #retryButtons({ readonly }: Scene): TemplateResult {
    const { t } = this.host.words;
    const [[best], asked] = [linesAt(this.from), this.#asked];
    const showBest = () => {
      if (best) this.ask(best.move);
      this.host.update();
    };
    return html`<button part="button" @click=${showBest}>${t("coach.best")}</button>
      ${readonly ? nothing : html`<button part="button" aria-disabled=${!asked} @click=${() => asked && this.asker.close(asked)}>${t("coach.play-on")}</button>`}`;
  }
}
