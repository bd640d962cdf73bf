// The small pictures that stand for the nodes of a game's tree.

import type { SVGTemplateResult } from "lit-html";
import type { Game } from "../../engine/game.js";
import type { Picture } from "../../engine/types/picture.js";
import type { Miniature } from "../../games/module.js";
import {
  type Crop,
  changedCells,
  drawPicture,
  measurePicture,
} from "../../games/shared/picture.js";
import type { Cell } from "../../games/shared/points.js";
import { pathTo, type TreeNode, walk } from "./tree.js";

/** A picture's longer side in the figure's units. A board of a few cells needs only the small one. */
const SIZE = { small: 38, large: 64 };
const FEW_CELLS = 4;
/** The fewest cells across a part of a board. */
const SMALLEST_CROP = 7;
const MOST_KEPT = 4096;

interface GameNode extends TreeNode<GameNode> {
  /** The name of the move that leads here. */
  readonly move: string | undefined;
}

interface Position {
  picture: Picture;
  /** For a game that draws its own miniatures. */
  state: unknown;
}

/** A tree is too large to hold a picture for each node, so the game is asked for those in sight. */
export class NodePictures {
  readonly width: number;
  readonly height: number;
  readonly #size: number;
  readonly #crop: Crop;
  readonly #kept = new Map<number, Position>();

  /** Takes over `game`, which starts at the root's position. */
  constructor(
    private readonly game: Game<unknown>,
    root: GameNode,
    readonly miniature?: Miniature,
  ) {
    this.#crop = this.#cropAroundMoves(root);
    this.#size =
      Math.max(this.#crop.columns, this.#crop.rows) > FEW_CELLS ? SIZE.large : SIZE.small;
    const { width, height } = miniature ?? measurePicture(this.#crop, this.#size);
    [this.width, this.height] = [width, height];
  }

  /** A node's picture, centred on the origin, with what its move has changed. */
  draw(node: GameNode): SVGTemplateResult {
    const [{ picture, state }, highlighted] = [this.#positionOf(node), this.#changedAt(node)];
    return (
      this.miniature?.draw(state, highlighted) ??
      drawPicture(picture, { size: this.#size, crop: this.#crop, highlighted })
    );
  }

  dispose(): void {
    this.game.free();
  }

  #positionOf(node: GameNode): Position {
    const kept = this.#kept.get(node.index);
    if (kept) return kept;
    this.game.rewind(0);
    for (const { move } of pathTo(node)) if (move) this.game.play(move);
    const position = { picture: this.game.picture(), state: this.miniature && this.game.state() };
    if (this.#kept.size === MOST_KEPT) this.#kept.clear();
    this.#kept.set(node.index, position);
    return position;
  }

  #changedAt(node: GameNode): Cell[] {
    if (!node.parent) return [];
    return changedCells(this.#positionOf(node.parent).picture, this.#positionOf(node).picture);
  }

  /** The smallest square, within the board, that shows each different move of the tree. */
  #cropAroundMoves(root: GameNode): Crop {
    const { columns, rows } = this.#positionOf(root).picture;
    const whole = { left: 0, top: 0, columns, rows };
    if (this.miniature || Math.max(columns, rows) <= SMALLEST_CROP) return whole;
    const nodeByMove = new Map([...walk(root)].map((node) => [node.move, node]));
    const cells = [...nodeByMove.values()].flatMap((node) => this.#changedAt(node));
    if (cells.length === 0) return whole;
    const span = (axis: 0 | 1) => {
      const places = cells.map((cell) => cell[axis]);
      return { from: Math.min(...places), length: Math.max(...places) - Math.min(...places) + 1 };
    };
    const [across, down] = [span(0), span(1)];
    const side = Math.max(SMALLEST_CROP, across.length, down.length);
    const start = ({ from, length }: typeof across, limit: number) =>
      Math.max(0, Math.min(limit - side, from - Math.floor((side - length) / 2)));
    return {
      left: start(across, columns),
      top: start(down, rows),
      columns: Math.min(side, columns),
      rows: Math.min(side, rows),
    };
  }
}
