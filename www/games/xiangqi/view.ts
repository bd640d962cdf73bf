import { html, nothing, type TemplateResult } from "lit-html";
import type { Failure } from "../../engine/error.js";
import type { Side } from "../../engine/game.js";
import type { XiangqiState } from "../../engine/types/xiangqi.js";
import { openEditor } from "../shared/editor-switch.js";
import { iconButton } from "../shared/icon-button.js";
import { outline } from "../shared/icons.js";
import { moveEntry } from "../shared/move-entry.js";
import { MoveTexts } from "../shared/move-texts.js";
import type { MovePlace, Scene, Select, View, ViewHost } from "../view.js";
import { Board } from "./board.js";
import { capturedPieces, pieceGuide } from "./cards.js";
import { checkedGeneral, type Drawing, drawGame } from "./drawing.js";
import { flip, inScriptOf, isFlipped, type Looks, lookChoices, looksOf } from "./looks.js";
import { endsOf, nameOf, type Pieces } from "./points.js";
import { obstacleTo, piecesAfter, type Warning, warningsOf } from "./questions.js";
import styles from "./xiangqi.css?inline";

type XiangqiScene = Scene<XiangqiState>;

const MOVING_MS = 220;
const EXAMPLE_MOVES = ["h2e2", "h7e7"];
const ICONS = {
  flip: "M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14m-3.5-3.5L16 19l3.5-3.5",
  edit: "m5 19 1-4.5L16 4.5 19.5 8 9.5 18zM13.5 7l3.5 3.5",
};

/** What is known of the position on the board, besides its state. */
interface Position {
  state: XiangqiState;
  ply: number;
  start: Pieces;
  /** The pieces before the last move. */
  before: Pieces | undefined;
  legalMoves: string[];
  /** Worked out only for a person, since it takes a look at every move. */
  warnings?: Warning[];
}

export class XiangqiView implements View<XiangqiState> {
  readonly styles = [styles];
  readonly canvas: HTMLCanvasElement;
  readonly #board: Board;
  readonly #texts: MoveTexts;
  #looks: Looks;
  #position: Position | undefined;
  #selected: number | undefined;
  /** The piece that was in the way of the move just refused. */
  #obstacle: number | undefined;
  /** The move last tried on the board. */
  #tried: string | undefined;
  /** A piece that was dragged to its point does not travel there again. */
  #wasDropped = false;

  constructor(private readonly host: ViewHost) {
    this.#board = new Board(host);
    this.#texts = new MoveTexts(host);
    this.#looks = looksOf(host);
    this.canvas = this.#board.surface.canvas;
  }

  follow(scene: XiangqiScene): void {
    const { game, state } = scene;
    this.#looks = looksOf(this.host);
    const isNew = state !== this.#position?.state;
    if (isNew || (!scene.interactive && this.#selected !== undefined)) this.#letGo();
    if (isNew) this.#arrive(scene);
    if (scene.interactive && this.#position) this.#position.warnings ??= warningsOf(game, state);
  }

  board(scene: XiangqiScene): TemplateResult {
    const { t } = this.host.words;
    const [selected, targets, general] = [this.#selected, this.#targets, checkedGeneral(scene)];
    const drawing: Drawing = {
      scene,
      selected,
      targets,
      style: this.#looks.pieces,
      before: this.#position?.before,
      obstacle: this.#obstacle,
    };
    return this.#board.render({
      label: t("xiangqi.board"),
      pieces: scene.state.board,
      looks: this.#looks,
      coords: scene.coords,
      isFlipped: isFlipped(this.host, scene),
      interactive: scene.interactive,
      remarks: (point) =>
        [
          point === general && "check",
          point === selected && "selected",
          targets.some((target) => target.point === point) && "target",
        ].flatMap((remark) => (remark ? t(`xiangqi.cell.${remark}`) : [])),
      choose: (point) => this.#choose(scene, point),
      canLift: (point) => isMovable(scene, point),
      lift: (point) => this.#select(scene, point),
      drop: (from, to) => {
        if (to !== undefined && to !== from) this.#wasDropped = this.#play(scene, from, to);
      },
      draw: (canvas) => drawGame(canvas, drawing),
    });
  }

  /** A ruling takes the place of the captured pieces, so that the buttons below stay in view. */
  tools(scene: XiangqiScene): unknown {
    const { host } = this;
    const { t } = host.words;
    const ruling = this.#ending(scene) ?? this.#warning(scene);
    const note = html`<p class="ruling-note" role="status" ?data-warning=${!scene.over}>${ruling ?? nothing}</p>`;
    // A bare board that nobody plays on keeps its height.
    if (scene.bare) return scene.readonly || !scene.humans.includes(true) ? nothing : note;
    const pieces: [Pieces, Pieces] = [this.#position?.start ?? [], scene.state.board];
    const captured = (side: Side) => capturedPieces(host.words, side, pieces, this.#looks.pieces);

    const edit = () => openEditor(host, scene.game);
    const { controls } = host.display;
    return html`<div class="tray">
      ${note}
      ${ruling ? nothing : html`<div class="spoils">${captured(1)}${captured(0)}</div>`}
      ${controls.length > 0 ? iconButton(t("xiangqi.flip"), outline(ICONS.flip), () => flip(host, scene)) : nothing}
      ${controls.includes("settings") && !scene.readonly && !scene.isStandIn ? iconButton(t("xiangqi.editor.title"), outline(ICONS.edit), edit) : nothing}
    </div>`;
  }

  figures(scene: XiangqiScene): unknown {
    if (scene.bare || scene.readonly || scene.over || !scene.humans.includes(true)) return nothing;
    const moves = this.#position?.legalMoves ?? [];
    const example =
      moves.find((move) => EXAMPLE_MOVES.includes(move)) ?? moves[moves.length >> 1] ?? "";
    return moveEntry(this.host, "xiangqi.entry", this.#label(scene, example));
  }

  impliedLooks(scene: XiangqiScene): Record<string, string> {
    return isFlipped(this.host, scene) ? { bottom: "black" } : {};
  }

  aside(): unknown {
    return this.host.display.show.includes("help") ? pieceGuide(this.host.words) : undefined;
  }

  status({ state, over, turn, interactive, humans }: XiangqiScene): string | undefined {
    if (!state.check || over) return undefined;
    const { t } = this.host.words;
    const isYours = interactive && humans.includes(false);
    return isYours ? t("xiangqi.check.you") : t("xiangqi.check.side", { side: turn });
  }

  moveLabel(move: string, place: MovePlace): string {
    const text = this.#texts.write(move, place, this.#looks.notation);
    return inScriptOf(this.host.words.language, text);
  }

  /** A refusal starts with the move's name, which whoever moved a piece by hand has never seen. */
  reword(failure: Failure): Failure {
    const { code, args, message } = failure;
    if (!this.#tried || args.move !== this.#tried) return failure;
    return { code, message, args: { ...args, move: this.host.words.t("xiangqi.refused") } };
  }

  choices(): Select[] {
    return lookChoices(this.host);
  }

  key({ key }: KeyboardEvent): boolean {
    if (key !== "Escape" || this.#selected === undefined) return false;
    this.#letGo();
    this.host.update();
    return true;
  }

  dispose(): void {
    this.#board.surface.dispose();
  }

  get #targets(): Drawing["targets"] {
    const { legalMoves = [], warnings = [] } = this.#position ?? {};
    return legalMoves.flatMap((move) => {
      const [from, point] = endsOf(move);
      const isRisky = warnings.some((warning) => warning.move === move);
      return from === this.#selected ? { point, isRisky } : [];
    });
  }

  #arrive({ game, state, ply, speed }: XiangqiScene): void {
    const isNextMove = this.#position?.ply === ply - 1 && !this.#wasDropped;
    this.#board.surface.animate(isNextMove ? MOVING_MS / Math.max(1, speed) : 0);
    this.#wasDropped = false;
    this.#position = {
      state,
      ply,
      start: piecesAfter(game, 0),
      before: ply > 0 ? piecesAfter(game, ply - 1) : undefined,
      legalMoves: game.legalMoves(),
    };
  }

  #label({ game, tree, moves, ply }: XiangqiScene, move: string): string {
    return this.moveLabel(move, { game, from: moves[ply - 1] ?? tree.root, line: [] });
  }

  #ending({ game, state: { ending }, turn }: XiangqiScene): string | undefined {
    if (!ending) return undefined;
    return this.host.words.t(`xiangqi.ending.${ending.kind}`, {
      loser: turn,
      count: repetitionsOf(game),
      ...ending,
    });
  }

  #warning(scene: XiangqiScene): string | undefined {
    const [warning] = this.#position?.warnings ?? [];
    if (!warning || !scene.interactive) return undefined;
    const { t } = this.host.words;
    const { move, ending, when } = warning;
    const ruling = t(`xiangqi.ruling.${ending.kind}`, ending);
    return t(`xiangqi.warning.${when}`, {
      move: this.#label(scene, move),
      count: repetitionsOf(scene.game),
      ruling,
    });
  }

  #choose(scene: XiangqiScene, point: number): void {
    if (!scene.interactive) return;
    if (point === this.#selected) this.#letGo();
    else if (isMovable(scene, point)) this.#select(scene, point);
    else if (this.#selected !== undefined) this.#play(scene, this.#selected, point);
    this.host.update();
  }

  #select({ state }: XiangqiScene, point: number): void {
    const { t } = this.host.words;
    const piece = state.board[point];
    [this.#selected, this.#obstacle] = [point, undefined];
    const name = t(`xiangqi.piece.${piece?.side}.${piece?.kind}`);
    this.host.announce(t("xiangqi.selected", { name, count: this.#targets.length }));
  }

  /** The engine judges every attempt, and says what is wrong with it. */
  #play({ game }: XiangqiScene, from: number, to: number): boolean {
    const move = nameOf(from) + nameOf(to);
    this.#tried = move;
    this.#obstacle = obstacleTo(game, move);
    return this.host.play(move);
  }

  #letGo(): void {
    this.#selected = this.#obstacle = undefined;
    this.#board.drag.cancel();
  }
}

/** How often a position must come for a ruling. A record may have raised it. */
function repetitionsOf({ options }: XiangqiScene["game"]): number {
  return Number(options.repetitions ?? 3);
}

function isMovable({ state, turn, interactive }: XiangqiScene, point: number): boolean {
  return interactive && state.board[point]?.side === turn;
}
