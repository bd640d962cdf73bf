import { html, nothing, type TemplateResult } from "lit-html";
import type { Candidate, Mark } from "../../engine/types/decision.js";
import type { TacticsState } from "../../engine/types/tactics.js";
import { CellGrid } from "../shared/cell-grid.js";
import type { Pen } from "../shared/pen.js";
import type { Cell } from "../shared/points.js";
import { Surface } from "../shared/surface.js";
import type { Insight, View, ViewHost } from "../view.js";
import { drawField, type Field } from "./art/field.js";
import palette from "./art/palette.css?inline";
import { replayMs } from "./art/replay.js";
import { ask, type BattleScene, isPlayable, unitAt } from "./battle.js";
import { Camera, frameOf } from "./camera.js";
import { briefingCard, LogCard } from "./cards.js";
import { cellNames } from "./cell-names.js";
import { cancel, commands, type Desk, nextUnit } from "./commands.js";
import { foresee, lastDeeds } from "./deeds.js";
import { type Command, commandButton, readout, turnOrder } from "./dock.js";
import { Orders } from "./orders.js";
import styles from "./tactics.css?inline";
import { WeightsCard } from "./weights.js";
import { Wording } from "./wording.js";

const ICONS = {
  danger: "M12 4 21 19.5H3zM12 10v4.5M12 17v.1",
  scores: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6zM16.5 7.5h.1",
  "zoom-in": "M12 6v12M6 12h12",
  "zoom-out": "M6 12h12",
};
const ZOOM_STEP = 1.5;

export class TacticsView implements View<TacticsState> {
  readonly #surface = new Surface();
  readonly #camera = new Camera(() => this.#surface.requestPaint());
  readonly #grid = new CellGrid(() => this.host.update());
  readonly #log: LogCard;
  readonly #weights: WeightsCard;
  readonly canvas = this.#surface.canvas;
  readonly styles = [palette, styles];
  #shown: Desk | undefined;
  /** The tile last chosen. A finger cannot hover, so this stands in. */
  #tapped: Cell | undefined;
  /** Why the last button that was pressed did nothing. */
  #refusal: string | undefined;
  #showsDanger = false;
  #danger: { state: TacticsState; side: number; cells: Cell[] } | undefined;
  #showsScores = true;
  /** Why the move that is being animated was played. */
  #lastInsight: Insight | undefined;

  constructor(private readonly host: ViewHost) {
    this.#log = new LogCard(host);
    this.#weights = new WeightsCard(host);
  }

  board(scene: BattleScene): TemplateResult {
    const desk = this.#desk(scene);
    const { orders, wording } = desk;
    const { state } = scene;
    const field = this.#field(desk);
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
    const frame = frameOf(state);
    const marked = unitAt(state, this.#grid.hovered) ?? orders.selection?.unit;
    const switches = this.#switches(desk).map((command) => commandButton(command));
    return html`<div class="battle" .style=${`--frame:${frame.columns / frame.rows}`}>
      ${scene.bare ? nothing : html`<div class="strip">${turnOrder(scene, wording, marked)}${switches}</div>`}
      ${this.#surface.render({ columns, rows, scene, ground: "field", sight, draw }, this.#camera.render(cells))}
    </div>`;
  }

  tools(scene: BattleScene): unknown {
    const desk = this.#desk(scene);
    const { orders, wording } = desk;
    const buttons = commands(desk).map((command) =>
      commandButton(command, () => this.#run(command)),
    );
    const actions = isPlayable(scene) ? html`<div class="commands">${buttons}</div>` : nothing;
    if (scene.bare) return actions;
    const { hovered } = this.#grid;
    const [plan, cell] = [orders.pending ?? orders.preview(hovered), hovered ?? this.#tapped];
    const [last] = lastDeeds(scene, 1);
    const guide = isPlayable(scene) ? scene.state.guide : null;
    return html`<div class="readout">${this.#refusal ?? readout({ scene, orders, plan, cell, last }, wording)}</div>
      ${actions}
      ${guide ? html`<p class="guide" role="status">${guide.text}</p>` : nothing}`;
  }

  figures({ state: { round, rounds } }: BattleScene): unknown {
    const { t, number } = this.host.words;
    return html`<span class="figure">${t("tactics.round")} <b>${number(round)}</b>/${number(rounds)}</span>`;
  }

  aside(scene: BattleScene): unknown {
    const show = this.host.attribute("show") ?? "reasons";
    if (!show.trim()) return undefined;
    const { wording } = this.#desk(scene);
    return html`${briefingCard(this.host, scene, wording)}${this.#log.render(scene, wording)}
      ${show.includes("reasons") ? this.#weights.render(scene, wording) : nothing}`;
  }

  moveLabel(move: string): string {
    return move
      .replace(/^([a-z]+\d+)-/, "$1→")
      .replace(/^([^:]*\d)x/, "$1 × ")
      .replaceAll(":", " ");
  }

  /** The term that speaks most for a move. */
  candidateNote({ terms }: Candidate): string | undefined {
    const [best] = terms.toSorted((a, b) => b.value - a.value);
    return best && best.value > 0 ? this.host.words.t(`term.${best.name}`) : undefined;
  }

  key({ key }: KeyboardEvent, scene: BattleScene): boolean {
    const desk = this.#desk(scene);
    const offered = [
      ...(isPlayable(scene) ? commands(desk) : []),
      ...this.#switches(desk),
      ...(scene.interactive ? [nextUnit(desk)] : []),
      ...(desk.orders.selection ? [cancel(desk)] : []),
    ];
    const command = offered.find((each) => each.key?.toLowerCase() === key.toLowerCase());
    if (command) this.#run(command);
    return command !== undefined;
  }

  dispose(): void {
    this.#surface.dispose();
  }

  /** The orders for this scene. A new position drops the old ones, and starts its animation. */
  #desk(scene: BattleScene): Desk {
    const before = this.#shown;
    const isSame =
      before?.scene.state === scene.state && before.scene.interactive === scene.interactive;
    const desk: Desk = {
      host: this.host,
      scene,
      orders: isSame ? before.orders : Orders.start(scene),
      wording: new Wording(this.host.words, scene.state),
      give: (orders, cell) => this.#give(orders, cell),
    };
    this.#shown = desk;
    if (before?.scene.state !== scene.state) this.#follow(desk, before?.scene);
    return desk;
  }

  #follow({ scene, wording, orders }: Desk, before: BattleScene | undefined): void {
    const isSameGame = scene.game === before?.game;
    const [deed] = isSameGame && scene.ply === before.ply + 1 ? lastDeeds(scene, 1) : [];
    this.#tapped = this.#refusal = undefined;
    this.#lastInsight = deed && before?.insight?.kind === "proposed" ? before.insight : undefined;
    this.#surface.animate(deed ? replayMs(deed) / Math.max(1, scene.speed) : 0);
    if (!isSameGame) this.#camera.reset(scene.state, homeOf(scene));
    if (!deed) return;
    const backInCharge = scene.interactive && !before?.interactive;
    this.#camera.reveal(orders.stand ?? (backInCharge ? homeOf(scene) : deed.parts.target));
    if (!scene.over) {
      const next = wording.t(scene.interactive ? "announce.yours" : "announce.theirs", {
        side: scene.turn,
      });
      this.host.announce(`${wording.story(deed)} ${next}`);
    }
  }

  #field({ scene, orders, wording }: Desk): Field {
    const { game, state, insight, pointed } = scene;
    const { hovered } = this.#grid;
    const isAhead = insight !== undefined && insight.kind !== "played";
    const isHeld = isAhead && (!scene.running || insight.kind === "hint");
    const isOrdering = orders.to ?? orders.aim ?? orders.pending;
    const weighed = pointed?.move ?? (isHeld && !isOrdering ? insight.decision.move : undefined);
    const guided = scene.interactive && !orders.pending ? state.guide?.move : undefined;
    const suggested = isAhead ? (weighed ? undefined : guided) : (weighed ?? guided);

    const isExplained = pointed !== undefined || (isHeld && !isOrdering);
    // While the AI plays, each unit is seen to walk over the scores that it chose from.
    const passing = scene.interactive ? undefined : this.#lastInsight;
    const source = isExplained ? insight : passing;
    const heat: Mark[] = (this.#showsScores && source?.decision.overlay) || [];
    return {
      state,
      wording,
      orders: isExplained && !isOrdering && orders.isCommanding ? undefined : orders,
      danger: this.#showsDanger ? this.#dangerZone(scene) : undefined,
      heat: heat.filter(({ kind }) => kind === "heat"),
      last: lastDeeds(scene, 1)[0],
      plan:
        isAhead && weighed
          ? foresee(game, state, weighed)
          : (orders.pending ?? orders.preview(hovered)),
      suggestion: suggested ? ask(game, "decode", { move: suggested }) : undefined,
      hovered,
    };
  }

  /** What the enemies of the person, or else of the side to move, could strike. */
  #dangerZone({ game, state, humans, turn }: BattleScene): Cell[] {
    const side = humans[0] === humans[1] ? 1 - turn : humans.indexOf(false);
    if (this.#danger?.state !== state || this.#danger.side !== side) {
      this.#danger = { state, side, cells: ask(game, "danger", { side }) };
    }
    return this.#danger.cells;
  }

  #switches({ wording }: Desk): Command[] {
    const command = (name: keyof typeof ICONS, key: string, act: () => void): Command => ({
      label: wording.t(name),
      icon: ICONS[name],
      key,
      run: () => {
        act();
        this.host.update();
      },
    });
    const zooms = [
      command("zoom-out", "-", () => this.#camera.zoom(1 / ZOOM_STEP)),
      command("zoom-in", "+", () => this.#camera.zoom(ZOOM_STEP)),
    ];
    const danger = command("danger", "D", () => {
      this.#showsDanger = !this.#showsDanger;
    });
    const scores = command("scores", "S", () => {
      this.#showsScores = !this.#showsScores;
    });
    return [
      ...(this.#camera.canZoom ? zooms : []),
      { ...danger, isPressed: this.#showsDanger },
      { ...scores, isPressed: this.#showsScores },
    ];
  }

  #run({ hindrance, label, run, isPressed }: Command): void {
    if (hindrance) {
      this.#refusal = this.host.words.t("tactics.hindrance", { label, hindrance });
      this.host.announce(this.#refusal);
      return;
    }
    // The button is about to go, and must not take the keyboard's place with it.
    if (isPressed === undefined || this.#root?.querySelector(".commands:focus-within"))
      this.#focus();
    run();
  }

  #choose(cell: Cell): void {
    const orders = this.#shown?.orders;
    if (!orders) return;
    this.#tapped = cell;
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
