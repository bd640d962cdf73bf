import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate } from "../../engine/types/decision.js";
import type { Direction, SnakeState } from "../../engine/types/snake.js";
import { icon } from "../shared/icons.js";
import type { Pen } from "../shared/pen.js";
import type { Cell } from "../shared/points.js";
import { Surface } from "../shared/surface.js";
import type { Scene, View, ViewHost } from "../view.js";
import { BestScore } from "./best-score.js";
import { drawSnakeGame } from "./draw.js";
import styles from "./snake.css?inline";
import { KEYS, Swipe, TurnQueue } from "./steering.js";

const GLIDE_MS = 100;
/** Faster than this, a glide would last less than two frames. */
const FASTEST_GLIDING_SPEED = 3;
/** Faster than this, nobody can take over. */
const FASTEST_STEERING_SPEED = 2;
const PAD: readonly Direction[] = ["left", "up", "down", "right"];

type Host = Pick<
  ViewHost,
  "words" | "store" | "play" | "run" | "restart" | "configure" | "sound" | "announce"
>;

type SnakeScene = Scene<SnakeState>;

export class SnakeView implements View<SnakeState> {
  readonly #surface = new Surface();
  readonly #turns = new TurnQueue();
  readonly #swipe = new Swipe();
  readonly canvas = this.#surface.canvas;
  readonly styles = [styles];
  #shown: SnakeScene | undefined;
  #before: readonly Cell[] | undefined;
  readonly #best: BestScore;

  constructor(private readonly host: Host) {
    this.#best = new BestScore(host);
  }

  board(scene: SnakeScene): TemplateResult {
    const { state, explanation } = scene;
    const isAhead = explanation !== undefined && explanation.kind !== "played";
    const draw = (pen: Pen, progress: number) =>
      drawSnakeGame(pen, {
        state,
        before: this.#before,
        progress,
        overlay: isAhead || state.crash ? explanation?.decision.overlay : [],
        line: isAhead ? scene.pointed?.line : undefined,
      });
    const field = html`<div
      class="pit"
      role="application"
      tabindex="0"
      aria-label=${this.#describe(scene)}
      ?data-steering=${scene.running && scene.interactive}
      @pointerdown=${(event: PointerEvent) => this.#swipe.begin(event)}
      @pointermove=${(event: PointerEvent) => this.#onDrag(event, scene)}
      @pointercancel=${() => this.#swipe.end()}
      @click=${() => scene.interactive && this.host.run(true)}
    >${this.#screen(scene)}</div>`;
    return this.#surface.render(
      { columns: state.columns, rows: state.rows, scene, ground: "field", draw },
      field,
    );
  }

  figures({ state, humans, ply }: SnakeScene): unknown {
    const { t, number } = this.host.words;
    const figure = (name: string, value: number) =>
      html`<span class="figure">${name} <b>${number(value)}</b></span>`;
    // An AI sets no best score, and is judged by how soon it eats.
    return html`${figure(t("snake.score"), state.score)}
      ${humans[0] ? figure(t("snake.best"), this.#best.on(state)) : figure(t("snake.steps"), ply)}`;
  }

  tools(scene: SnakeScene): unknown {
    if (scene.bare || scene.readonly) return nothing;
    const { t } = this.host.words;
    const isHuman = scene.humans[0];
    const arrow = (turn: Direction) =>
      html`<button
        class="square"
        aria-label=${this.moveLabel(turn)}
        aria-disabled=${!scene.interactive}
        @pointerdown=${() => this.#steer(turn, scene)}
        @click=${({ detail }: MouseEvent) => detail === 0 && this.#steer(turn, scene)}
      >${icon(turn)}</button>`;
    const pad = html`<div class="pad" role="group" aria-label=${t("snake.pad")}>${PAD.map(arrow)}</div>`;
    return html`${isHuman ? pad : nothing}
      <button class="hand-over" @click=${() => this.#handOver(scene)}>
        ${t(isHuman ? "snake.hand-over" : "snake.take-over")}
      </button>`;
  }

  status({ game, over, winner, running, ply, humans }: SnakeScene): string {
    const { t } = this.host.words;
    if (over && !game.over) return t("snake.stalled");
    if (over) return t(winner === null ? "snake.lost" : "snake.won");
    if (!running) return t(ply === 0 ? "snake.ready" : "snake.paused");
    return t(humans[0] ? "snake.you-steer" : "snake.ai-steers");
  }

  moveLabel(move: string): string {
    return this.host.words.t(`snake.direction.${move}`);
  }

  candidateNote({ terms }: Candidate): string | undefined {
    const term = (name: string) => terms.find((each) => each.name === name)?.value;
    const [crash, distance] = [term("crash"), term("distance")];
    if (distance === undefined) return undefined;
    return this.host.words.t(crash ? "snake.note.deadly" : "snake.note.safe", { count: -distance });
  }

  key({ code }: KeyboardEvent, scene: SnakeScene): boolean {
    const turn = KEYS[code];
    if (turn) this.#steer(turn, scene);
    else if (code === "KeyR") this.host.restart();
    else if (code === "Space" || code === "KeyP") this.host.run(!scene.running);
    else return false;
    return true;
  }

  tick({ state, game }: SnakeScene): string {
    return this.#turns.take(state.heading, game.legalMoves());
  }

  dispose(): void {
    this.#surface.dispose();
  }

  follow(scene: SnakeScene): void {
    const shown = this.#shown;
    this.#shown = scene;
    if (!scene.interactive || (shown?.running && !scene.running)) this.#turns.clear();
    if (scene.state === shown?.state) return;

    const { state } = scene;
    const hasAdvanced = shown !== undefined && shown.game === scene.game && scene.ply > shown.ply;
    const glides =
      hasAdvanced &&
      scene.ply === shown.ply + 1 &&
      !state.crash &&
      scene.speed <= FASTEST_GLIDING_SPEED;
    this.#before = glides ? shown.state.body : undefined;
    this.#surface.animate(glides ? Math.min(GLIDE_MS / scene.speed, 2 * GLIDE_MS) : 0);
    if (!hasAdvanced) this.#turns.clear();
    if (shown?.game !== scene.game) this.#best.begin(scene);
    if (!hasAdvanced || state.score <= shown.state.score) return;

    this.#best.ate(scene);
    if (scene.speed <= FASTEST_GLIDING_SPEED) this.host.sound("gain");
    if (scene.humans[0]) this.host.announce(this.#describe(scene));
  }

  #describe({ state }: SnakeScene): string {
    const { score, heading, body, food } = state;
    return this.host.words.t("snake.board", { score, heading, head: body[0], food: food ?? "–" });
  }

  /** The words over the field when the game is not running. */
  #screen(scene: SnakeScene): unknown {
    const { t } = this.host.words;
    // Where an AI has died, the body is what there is to study.
    if (scene.over && scene.humans[0]) {
      return html`<div class="screen ending">
        <strong>${this.status(scene)}</strong>
        <span>${t("snake.final-score", { count: scene.state.score, best: this.#best.on(scene.state) })}</span>
        ${scene.readonly ? nothing : html`<span class="keys">${t("snake.restart-key")}</span>`}
      </div>`;
    }
    if (scene.running || !scene.interactive) return nothing;
    const { food, rows } = scene.state;
    return html`<div class="screen" ?data-high=${food !== null && food[1] >= rows / 2}>
      <span class="keys">${t("snake.start-keys")}</span><span class="touch">${t("snake.start-touch")}</span>
    </div>`;
  }

  #steer(turn: Direction, { interactive, running, game }: SnakeScene): void {
    if (!interactive) return;
    // A still snake must not set off in another direction. The refusal says why.
    if (!running && !game.legalMoves().includes(turn)) {
      this.host.play(turn);
      return;
    }
    this.#turns.add(turn);
    this.host.run(true);
  }

  #onDrag(event: PointerEvent, scene: SnakeScene): void {
    // While the game stands still, a swipe belongs to the page.
    const turn = scene.running ? this.#swipe.move(event) : undefined;
    if (turn) this.#steer(turn, scene);
  }

  #handOver({ humans, speed }: SnakeScene): void {
    if (!humans[0] && speed > FASTEST_STEERING_SPEED) this.host.configure({ speed: null });
    this.host.configure(humans[0] ? { human: "none" } : { human: "first", loop: null });
    // A person who takes over gets a still board, and starts each game with a first turn.
    this.host.run(humans[0] === true);
  }
}
