import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate } from "../../engine/types/decision.js";
import type { TacticsState } from "../../engine/types/tactics.js";
import { CellGrid } from "../shared/cell-grid.js";
import type { Pen } from "../shared/pen.js";
import type { Cell } from "../shared/points.js";
import { Surface } from "../shared/surface.js";
import type { Explanation, View, ViewHost } from "../view.js";
import { drawField, type Field } from "./art/field.js";
import palette from "./art/palette.css?inline";
import { replayMs } from "./art/replay.js";
import { type BattleScene, isPlayable, unitAt } from "./battle.js";
import { Camera } from "./camera.js";
import { briefingCard, type CardHost, LogCard } from "./cards.js";
import { cellNames } from "./cell-names.js";
import { type BattleContext, type Command, cancel, commands, nextUnit } from "./commands.js";
import { commandButton, readout, turnOrder } from "./dock.js";
import { type Highlight, highlight } from "./highlight.js";
import { Orders } from "./orders.js";
import { lastMoves } from "./resolved-move.js";
import { Switches } from "./switches.js";
import styles from "./tactics.css?inline";
import { WeightsCard, type WeightsHost } from "./weights.js";
import { moveLabel, Wording } from "./wording.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

type Host = Pick<ViewHost, "words" | "play" | "announce"> & CardHost & WeightsHost;

export class TacticsView implements View<TacticsState> {
  readonly #surface = new Surface();
  readonly #camera = new Camera(() => this.#surface.requestPaint());
  readonly #grid = new CellGrid(() => this.host.update());
  readonly #switches = new Switches(this.#camera, () => this.host.update());
  readonly #log: LogCard;
  readonly #weights: WeightsCard;
  readonly canvas = this.#surface.canvas;
  readonly styles = [palette, styles];
  #shown: BattleContext | undefined;
  /** The tile last chosen. A finger cannot hover, so this stands in. */
  #tapped: Cell | undefined;
  /** Why the last button that was pressed did nothing. */
  #refusal: string | undefined;
  /** Why the AI played the move that has just been made. */
  #lastExplanation: Explanation | undefined;

  /** The press that last played a move. */
  #lastPress: MouseEvent | undefined;

  constructor(private readonly host: Host) {
    this.#log = new LogCard(host);
    this.#weights = new WeightsCard(host);
  }

  follow(scene: BattleScene): void {
    this.#context(scene);
  }

  board(scene: BattleScene): TemplateResult {
    const context = this.#context(scene);
    const { orders, wording } = context;
    const { state } = scene;
    const field: Field = {
      state,
      wording,
      orders,
      danger: this.#switches.dangerZone(scene),
      last: lastMoves(scene, 1)[0],
      hovered: this.#grid.hovered,
      ...this.#highlight(context),
    };
    const cells = this.#grid.render({
      columns: state.columns,
      rows: state.rows,
      label: wording.t("board"),
      interactive: scene.interactive,
      home: homeOf(scene),
      dependsOn: [orders, field.danger, wording.words.language],
      describe: cellNames(field),
      choose: (cell) => this.#choose(cell),
    });
    const { sight } = this.#camera;
    const draw = (pen: Pen, progress: number) => drawField(pen, field, sight(), progress);
    const { columns, rows } = state;
    const marked = unitAt(state, this.#grid.hovered) ?? orders.selection?.unit;
    const switches = this.#switches.commands(wording).map((command) => commandButton(command));
    return html`<div class="battle" .style=${this.#camera.shape}>
      ${scene.bare ? nothing : html`<div class="strip">${turnOrder(scene, wording, marked)}${switches}</div>`}
      ${this.#surface.render({ columns, rows, scene, ground: "field", sight, draw }, this.#camera.render(cells))}
    </div>`;
  }

  tools(scene: BattleScene): unknown {
    const context = this.#context(scene);
    const { orders, wording } = context;
    const buttons = commands(context).map((command) =>
      commandButton(command, (event) => this.#press(command, event)),
    );
    const actions = isPlayable(scene) ? html`<div class="commands">${buttons}</div>` : nothing;
    if (scene.bare) return actions;
    const { plan, heat } = this.#highlight(context);
    const legend = heat.length > 0 && html`<p class="legend">${wording.t("legend")}</p>`;
    const cell = this.#grid.hovered ?? this.#tapped;
    const [last] = lastMoves(scene, 1);
    const guide = isPlayable(scene) ? scene.state.guide : null;
    return html`<div class="readout" ?data-watched=${!scene.humans.includes(true)}>${this.#refusal ?? readout({ scene, orders, plan, cell, last }, wording)}${legend || nothing}</div>
      ${actions}
      ${guide ? html`<p class="guide" role="status">${wording.prose(guide.text)}</p>` : nothing}`;
  }

  figures({ state: { round, rounds } }: BattleScene): unknown {
    const { t, number } = this.host.words;
    return html`<span class="figure">${t("tactics.round")} <b>${number(round)}</b>/${number(rounds)}</span>`;
  }

  aside(scene: BattleScene): unknown {
    const { show } = this.host.display;
    if (show.length === 0) return undefined;
    const { wording } = this.#context(scene);
    return html`${briefingCard(this.host, scene, wording)}${this.#log.render(scene, wording)}
      ${show.includes("reasons") ? this.#weights.render(scene, wording) : nothing}`;
  }

  moveLabel(move: string): string {
    return moveLabel(this.host.words, move);
  }

  /** The term that speaks most for a move. */
  candidateNote({ terms }: Candidate): string | undefined {
    const [best] = terms.toSorted((a, b) => b.value - a.value);
    return best && best.value > 0 ? this.host.words.t(`term.${best.name}`) : undefined;
  }

  key(event: KeyboardEvent, scene: BattleScene): boolean {
    // On a keyboard with another alphabet, a letter goes by its place.
    const key = /^[^\p{ASCII}]$/u.test(event.key) ? event.code.replace("Key", "") : event.key;
    const context = this.#context(scene);
    const offered = [
      ...(isPlayable(scene) ? commands(context) : []),
      ...this.#switches.commands(context.wording),
      ...(scene.interactive ? [nextUnit(context)] : []),
      ...(context.orders.selection ? [cancel(context)] : []),
    ];
    const command = offered.find((each) => each.key?.toLowerCase() === key.toLowerCase());
    if (command) this.#run(command);
    return command !== undefined;
  }

  dispose(): void {
    this.#surface.dispose();
  }

  /** The orders for this scene. A new position drops the old ones, and starts its animation. */
  #context(scene: BattleScene): BattleContext {
    const before = this.#shown;
    const isSame =
      before?.scene.state === scene.state && before.scene.interactive === scene.interactive;
    const context: BattleContext = {
      host: this.host,
      scene,
      orders: isSame ? before.orders : Orders.start(scene),
      wording: new Wording(this.host.words, scene.state),
      give: (orders, cell) => this.#give(orders, cell),
    };
    this.#shown = context;
    if (before?.scene.state !== scene.state) this.#arrive(context, before?.scene);
    return context;
  }

  #arrive({ scene, wording, orders }: BattleContext, before: BattleScene | undefined): void {
    const isSameGame = scene.game === before?.game;
    const [move] = isSameGame && scene.ply === before.ply + 1 ? lastMoves(scene, 1) : [];
    this.#tapped = this.#refusal = undefined;
    this.#lastExplanation =
      move && before?.explanation?.decision.move === move.parts.move && !before.interactive
        ? before.explanation
        : undefined;
    this.#surface.animate(move ? replayMs(move) / Math.max(1, scene.speed) : 0);
    if (!isSameGame) this.#camera.reset(scene.state, homeOf(scene));
    if (!move) return;
    if (orders.stand) this.#camera.reveal(orders.stand);
    else if (before?.interactive) this.#camera.release();
    else this.#camera.follow(scene.interactive ? homeOf(scene) : move.parts.target);
    if (orders.stand && this.#root?.querySelector(".cells:focus-within")) this.#focus(orders.stand);
    if (!scene.over) {
      const next = wording.t(scene.interactive ? "announce.yours" : "announce.theirs", {
        side: scene.turn,
      });
      this.host.announce(`${wording.story(move)} ${next}`);
    }
  }

  #highlight({ scene, orders }: BattleContext): Highlight {
    const lit = highlight(scene, orders, this.#grid.hovered, this.#lastExplanation);
    return this.#switches.on.scores ? lit : { ...lit, heat: [] };
  }

  /** A move puts other buttons under the finger, and the second half of a double tap is for none. */
  #press(command: Command, press: MouseEvent): void {
    const last = this.#lastPress;
    const isSecondTap =
      last !== undefined &&
      press.detail > 0 &&
      press.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < DOUBLE_TAP_PX;
    if (isSecondTap) return;
    const tree = this.#shown?.scene.tree;
    const changes = tree?.changes;
    this.#run(command);
    this.#lastPress = tree?.changes === changes ? undefined : press;
  }

  #run({ hindrance, label, title = "", run }: Command): void {
    if (hindrance) {
      this.#refusal = this.host.words.t("tactics.hindrance", { label, hindrance, title });
      this.host.announce(this.#refusal);
      return;
    }
    // The button is about to go, and must not take the keyboard's place with it.
    if (this.#root?.querySelector(".commands:focus-within")) this.#focus();
    run();
  }

  #choose(cell: Cell): void {
    const orders = this.#shown?.orders;
    if (!orders) return;
    [this.#tapped, this.#lastPress] = [cell, undefined];
    if (orders.pending && orders.isConfirmedBy(cell)) this.host.play(orders.pending.parts.move);
    else this.#give(orders.choose(cell));
  }

  #give(orders: Orders, cell?: Cell): void {
    if (!this.#shown) return;
    const { wording } = this.#shown;
    this.#shown = { ...this.#shown, orders };
    this.#refusal = undefined;
    if (cell) this.#focus(cell);
    this.host.announce(wording.orders(orders));
  }

  get #root(): Element | null {
    return this.canvas.closest(".play");
  }

  /** Takes the keyboard to a tile, or back to the one that it was on. */
  #focus(cell?: Cell): void {
    const grid = this.#root?.querySelector(".cells");
    const element = cell
      ? grid?.children[cell[1]]?.children[cell[0]]
      : grid?.querySelector('[tabindex="0"]');
    (element as HTMLElement | undefined)?.focus({ preventScroll: true });
    if (cell) this.#camera.reveal(cell);
  }
}

function homeOf({ state }: BattleScene): Cell {
  return (state.units.find(({ mayAct }) => mayAct) ?? state.units[0])?.at ?? [0, 0];
}
