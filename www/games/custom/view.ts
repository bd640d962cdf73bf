import { html, nothing, type TemplateResult } from "lit-html";
import { CellGrid } from "../shared/cell-grid.js";
import type { Pen } from "../shared/pen.js";
import type { Cell } from "../shared/points.js";
import { Surface } from "../shared/surface.js";
import type { Scene, View, ViewHost } from "../view.js";
import {
  type Board,
  boardOf,
  boardsAlong,
  type Change,
  cellName,
  changesBetween,
} from "./boards.js";
import styles from "./custom.css?inline";
import { drawBoard, drawChoice, drawPreview, drawState, factsOf, STATE_SIZE } from "./drawing.js";

const MOVING_MS = 320;
const LONGEST_LINE = 9;

type Host = Pick<ViewHost, "words" | "play" | "report" | "update">;

interface Position {
  state: unknown;
  ply: number;
  board: Board | null;
  legalMoves: string[];
  /** What the move that led here changed. */
  last: Change[];
}

/** The view of any game that is defined in JavaScript. A move that no cell plays is a button. */
export class DefinedView implements View {
  readonly #surface = new Surface();
  readonly #grid: CellGrid;
  readonly canvas = this.#surface.canvas;
  readonly styles = [styles];
  #position: Position = {
    state: undefined,
    ply: Number.NaN,
    board: null,
    legalMoves: [],
    last: [],
  };

  constructor(private readonly host: Host) {
    this.#grid = new CellGrid(() => host.update());
  }

  follow(scene: Scene): void {
    const before = this.#position;
    if (this.#read(scene) !== before)
      this.#surface.animate(scene.ply === before.ply + 1 ? MOVING_MS : 0);
  }

  board(scene: Scene): TemplateResult {
    const { board, state } = this.#read(scene);
    if (board) return this.#cells(scene, board);
    const [columns, rows] = STATE_SIZE;
    const text = factsOf(state).map((fact) => fact.join(" "));
    return this.#surface.render(
      { columns, rows, scene, ground: "field", draw: (pen) => drawState(pen, state) },
      html`<p class="visually-hidden">${text.join(", ")}</p>`,
    );
  }

  tools({ interactive, readonly, humans }: Scene): unknown {
    const { board, legalMoves } = this.#position;
    const onCells = new Set(board?.flat().map(({ move }) => move));
    const moves = legalMoves.filter((move) => !onCells.has(move));
    if (readonly || !humans.includes(true) || (board && moves.length === 0)) return nothing;
    const button = (move: string) =>
      html`<button part="button" aria-disabled=${!interactive} @click=${() => interactive && this.host.play(move)}>${move}</button>`;
    return html`<div class="move-buttons" role="group" aria-label=${this.host.words.t("custom.moves")}>${moves.map(button)}</div>`;
  }

  dispose(): void {
    this.#surface.dispose();
  }

  #read({ game, state, ply }: Scene): Position {
    if (state === this.#position.state && ply === this.#position.ply) return this.#position;
    const position: Position = { state, ply, board: null, legalMoves: game.legalMoves(), last: [] };
    this.#position = position;
    try {
      position.board = boardOf(game);
      const [before] = ply > 0 ? boardsAlong(game, ply - 1, []) : [];
      position.last = changesBetween(before, position.board ?? []);
    } catch (error) {
      // The game goes on with buttons.
      queueMicrotask(() => this.host.report(error));
    }
    return position;
  }

  #cells(scene: Scene, board: Board): TemplateResult {
    const { t } = this.host.words;
    const [columns, rows] = [board[0]?.length ?? 1, board.length];
    const cells = this.#grid.render({
      columns,
      rows,
      label: t("custom.board"),
      interactive: scene.interactive,
      describe: (cell) => {
        const { piece, side, text } = board[cell[1]]?.[cell[0]] ?? {};
        const move = this.#moveAt(cell);
        const owner = side === 0 || side === 1 ? t(`${scene.game.name}.side.${side}`) : undefined;
        const contents =
          owner ?? (text ? "" : t(`custom.cell.${piece === "hole" || !piece ? "empty" : "piece"}`));
        return [cellName(board, cell), contents, text, move && t("custom.cell.plays", { move })]
          .filter(Boolean)
          .join(", ");
      },
      choose: (cell) => {
        const move = this.#moveAt(cell);
        if (move && scene.interactive) this.host.play(move);
      },
    });
    const draw = this.#drawing(scene, board);
    const isFrame = board.flat().every(({ piece }) => piece === "hole" || piece === "disc");
    const ground = isFrame ? "frame" : "field";
    return this.#surface.render({ columns, rows, scene, ground, draw }, cells);
  }

  #drawing(scene: Scene, board: Board): (pen: Pen, progress: number) => void {
    const { pointed, explanation, interactive, running, ply } = scene;
    const { last } = this.#position;
    const isAhead = explanation !== undefined && explanation.kind !== "played";
    // A pointed candidate is shown in place of the move that was played instead.
    const line =
      pointed && this.#foresee(scene, isAhead ? ply : ply - 1, pointed.line.slice(0, LONGEST_LINE));
    const hovered = interactive && this.#grid.hovered && this.#moveAt(this.#grid.hovered);
    const choice =
      isAhead && (!running || explanation.kind === "hint") && explanation.decision.move;
    const [preview, chosen] = [hovered, choice].map(
      (move) => (move && this.#foresee(scene, ply, [move]).changes[0]) || [],
    );
    return (pen, progress) => {
      if (line) {
        drawBoard(pen, line.start ?? board, [], 1);
        for (const [index, changes] of line.changes.entries()) drawPreview(pen, changes, index + 1);
        return;
      }
      drawBoard(pen, board, last, progress);
      drawChoice(pen, chosen ?? []);
      drawPreview(pen, preview ?? []);
    };
  }

  #foresee({ game }: Scene, ply: number, moves: string[]): { start?: Board; changes: Change[][] } {
    try {
      const [start, ...boards] = boardsAlong(game, ply, moves);
      return {
        start,
        changes: boards.map((each, index) => changesBetween(boards[index - 1] ?? start, each)),
      };
    } catch {
      // Playing the move will name the mistake.
      return { changes: [] };
    }
  }

  #moveAt([x, y]: Cell): string | undefined {
    const { board, legalMoves } = this.#position;
    return legalMoves.find((move) => move === board?.[y]?.[x]?.move);
  }
}
