import { nothing, type TemplateResult } from "lit-html";
import type { Side } from "../../engine/game.js";
import type { Words } from "../../locales/index.js";
import type { Scene, View, ViewHost } from "../view.js";
import { CellGrid } from "./cell-grid.js";
import { moveEntry } from "./move-entry.js";
import type { Pen } from "./pen.js";
import { type Cell, isSameCell, namedCell, pointName } from "./points.js";
import { Surface } from "./surface.js";

const PLACING_MS = 180;
const WINNING_MS = 500;
/** How much of an expected line is drawn, unless it is forced. */
const LONGEST_LINE = 9;

type Host = Pick<ViewHost, "words" | "play" | "update">;

export interface StoneState {
  board: (number | null)[];
  winningLine: string[] | null;
  forbidden?: string[];
}

/** What sets one stone game's look apart from another's. */
export interface StoneArt {
  game: string;
  styles: string;
  ground: string;
  /** Where cells are smaller than a finger, the first tap only previews the stone. */
  confirmsTouch: boolean;
  /** The width of a band that marks a row of stones, in cells. */
  band: number;
  drawLines(pen: Pen, size: number): void;
  /** `progress` runs from 0 to 1 while the stone is being placed. */
  drawStone(pen: Pen, cell: Cell, side: Side, progress: number): void;
  drawLastMove(pen: Pen, cell: Cell, side: Side): void;
  /** Numbers a stone of an expected line. */
  drawNumber(pen: Pen, cell: Cell, side: Side, number: number): void;
  /** Shows the AI's candidates on the empty points. */
  drawCandidates(
    pen: Pen,
    scene: Scene<StoneState>,
    cellOf: (move: string) => Cell,
    words: Words,
  ): void;
}

function boardSize(state: StoneState): number {
  return Math.sqrt(state.board.length);
}

/** The view of a game in which two sides place stones on a square board. */
export class StoneView implements View<StoneState> {
  readonly #surface = new Surface();
  readonly #grid: CellGrid;
  readonly canvas = this.#surface.canvas;
  readonly styles: string[];
  #shown: Scene<StoneState> | undefined;
  /** The stone that a first tap has previewed. */
  #tapped: Cell | undefined;

  constructor(
    private readonly host: Host,
    private readonly art: StoneArt,
  ) {
    this.#grid = new CellGrid(() => host.update());
    this.styles = [art.styles];
  }

  follow(scene: Scene<StoneState>): void {
    if (scene.state !== this.#shown?.state) {
      const isNextMove = this.#shown?.ply === scene.ply - 1;
      this.#surface.animate(isNextMove ? (scene.state.winningLine ? WINNING_MS : PLACING_MS) : 0);
      this.#tapped = undefined;
    }
    this.#shown = scene;
  }

  board(scene: Scene<StoneState>): TemplateResult {
    const { t } = this.host.words;
    const size = boardSize(scene.state);
    const cells = this.#grid.render({
      columns: size,
      rows: size,
      label: t(`${this.art.game}.board`),
      interactive: scene.interactive,
      dependsOn: [scene.state, scene.coords, this.host.words.language],
      describe: (cell) => {
        const point = pointName(cell, size);
        const free = scene.state.forbidden?.includes(point) ? "forbidden" : "empty";
        return `${this.moveLabel(point)}, ${t(`${this.art.game}.cell.${stoneAt(scene, cell) ?? free}`)}`;
      },
      choose: (cell, byTouch) => this.#choose(scene, cell, byTouch),
    });
    const draw = (pen: Pen, progress: number) => this.#draw(pen, scene, progress);
    return this.#surface.render(
      { columns: size, rows: size, scene, ground: this.art.ground, draw },
      cells,
    );
  }

  status(scene: Scene<StoneState>): string | undefined {
    if (!this.#tapped || !scene.interactive) return undefined;
    return this.host.words.t("board.tap-again", {
      point: this.moveLabel(pointName(this.#tapped, boardSize(scene.state))),
    });
  }

  figures(scene: Scene<StoneState>): unknown {
    if (scene.bare || scene.readonly || scene.over || !scene.humans.includes(true)) return nothing;
    return moveEntry(this.host, "board.entry", this.moveLabel(exampleMove(scene)));
  }

  /** Beside numbered axes, a point is its row and column. */
  moveLabel(move: string): string {
    const scene = this.#shown;
    if (scene?.coords !== "numbers") return move;
    const [x, y] = namedCell(move, boardSize(scene.state));
    return `${y},${x}`;
  }

  dispose(): void {
    this.#surface.dispose();
  }

  #choose(scene: Scene<StoneState>, cell: Cell, byTouch: boolean): void {
    if (!scene.interactive) return;
    const point = pointName(cell, boardSize(scene.state));
    const isFree = stoneAt(scene, cell) === undefined && !scene.state.forbidden?.includes(point);
    if (byTouch && this.art.confirmsTouch && isFree && !isSameCell(cell, this.#tapped)) {
      this.#tapped = cell;
      this.host.update();
    } else {
      this.#tapped = undefined;
      this.host.play(point);
    }
  }

  #draw(pen: Pen, scene: Scene<StoneState>, progress: number): void {
    const { art } = this;
    const size = boardSize(scene.state);
    const pointed = this.#tapped && scene.interactive ? undefined : scene.pointed;
    const cellOf = (move: string) => namedCell(move, size);
    const last = scene.moves[scene.ply - 1];
    const lastCell = last && cellOf(last.move);
    const eased = 1 - (1 - progress) ** 3;

    art.drawLines(pen, size);
    if (this.#tapped && scene.interactive) drawGuides(pen, this.#tapped, size);
    if (!pointed && !scene.over) this.#drawShapes(pen, scene);
    scene.state.board.forEach((side, index) => {
      const cell: Cell = [index % size, Math.floor(index / size)];
      const isLast = isSameCell(cell, lastCell);
      // A pointed candidate is shown in place of the move that was played instead.
      if (side === null || (isLast && pointed && scene.explanation?.kind === "played")) return;
      art.drawStone(pen, cell, side as Side, isLast ? eased : 1);
      if (isLast && !scene.over) art.drawLastMove(pen, cell, side as Side);
    });

    if (pointed && scene.explanation) {
      const { line, winIn } = pointed;
      this.#drawLine(
        pen,
        (winIn ? line : line.slice(0, LONGEST_LINE)).map(cellOf),
        scene.explanation.side,
      );
      return;
    }
    for (const point of scene.state.forbidden ?? [])
      pen.cross(cellOf(point), 0.2, { colour: "forbidden", width: 0.1 });
    if (scene.state.winningLine) drawWinningLine(pen, scene.state.winningLine.map(cellOf), eased);
    if (!scene.over) art.drawCandidates(pen, scene, cellOf, this.host.words);
    this.#drawPreview(pen, scene);
  }

  /** The rows that the AI made, as solid bands, and those that it blocked, as dotted ones. */
  #drawShapes(pen: Pen, { explanation, overlay }: Scene<StoneState>): void {
    for (const { kind, cells } of overlay ?? explanation?.decision.overlay ?? []) {
      const colour = kind === "made" ? "accent" : "danger";
      pen.faded(0.22, () => pen.line(cells, { colour, width: this.art.band }));
      if (kind === "blocked")
        pen.line(cells, { colour, width: 2 / pen.cell, dash: [0, 5 / pen.cell] });
    }
  }

  #drawLine(pen: Pen, line: Cell[], firstSide: Side): void {
    line.forEach((cell, index) => {
      const side = ((firstSide + index) % 2) as Side;
      pen.faded(index === 0 ? 0.9 : 0.5, () => this.art.drawStone(pen, cell, side, 1));
      this.art.drawNumber(pen, cell, side, index + 1);
    });
  }

  #drawPreview(pen: Pen, scene: Scene<StoneState>): void {
    const cell = this.#tapped ?? this.#grid.hovered;
    if (!cell || !scene.interactive || stoneAt(scene, cell) !== undefined) return;
    pen.faded(this.#tapped ? 0.75 : 0.3, () => this.art.drawStone(pen, cell, scene.turn, 1));
  }
}

export function stoneAt({ state }: Scene<StoneState>, [x, y]: Cell): number | undefined {
  return state.board[y * boardSize(state) + x] ?? undefined;
}

/** A legal move, the centre if that is free. */
function exampleMove({ game, state }: Scene<StoneState>): string {
  const middle = Math.floor(boardSize(state) / 2);
  const [centre, moves] = [pointName([middle, middle], boardSize(state)), game.legalMoves()];
  return moves.includes(centre) ? centre : (moves[moves.length >> 1] ?? centre);
}

/** A finger hides the point itself, so guides show its row and column. */
function drawGuides(pen: Pen, [x, y]: Cell, size: number): void {
  const guide = { colour: "accent", width: 2 / pen.cell };
  pen.line(
    [
      [0, y],
      [size - 1, y],
    ],
    guide,
  );
  pen.line(
    [
      [x, 0],
      [x, size - 1],
    ],
    guide,
  );
}

function drawWinningLine(pen: Pen, cells: Cell[], progress: number): void {
  const [from, to] = [cells[0], cells.at(-1)];
  if (!from || !to) return;
  const tip: Cell = [
    from[0] + (to[0] - from[0]) * progress,
    from[1] + (to[1] - from[1]) * progress,
  ];
  pen.line([from, tip], { colour: "mark", width: Math.max(0.06, Math.min(0.2, 5 / pen.cell)) });
}
