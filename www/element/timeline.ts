import { borrow } from "../engine/boundary.js";
import type { Game, LinkView, Side } from "../engine/game.js";
import {
  childFor,
  endOfLine,
  GameTree,
  lineTo,
  type MoveNode,
  type Place,
} from "../engine/game-tree.js";
import type { PlayLab } from "../engine/play-lab.js";
import type { GameSetup } from "../engine/worker/protocol.js";

/** One line of a game's tree, and a place along it. Moves after that place can be redone. */
export class Timeline {
  readonly setup: GameSetup;
  #entries: MoveNode[] = [];
  #ply: number;
  #state: unknown;

  /** Takes over `game`, and shows it after `ply` of its moves. */
  constructor(
    readonly game: Game<unknown>,
    ply = Infinity,
    readonly tree = new GameTree(),
  ) {
    this.setup = { name: game.name, options: game.options };
    const { history, sides } = game;
    let node = tree.root;
    for (const [index, move] of history.entries()) {
      node = childFor(node, move, sides[index] as Side);
      this.#entries.push(node);
    }
    this.#ply = history.length;
    if (game.over) node.ending ??= { winner: game.winner };
    this.seek(ply);
  }

  /** It throws if the line breaks the rules. */
  static at(lab: PlayLab, { setup, tree, end, ply }: Place): Timeline {
    const game = lab.newGame(setup.name, setup.options);
    try {
      game.playAll(
        lineTo(end)
          .map(({ move }) => move)
          .join(" "),
      );
      return new Timeline(game, ply, tree);
    } catch (error) {
      game.free();
      throw error;
    }
  }

  get place(): Place {
    const { setup, tree, ply } = this;
    return { setup, tree, end: this.#entries.at(-1) ?? tree.root, ply };
  }

  get entries(): readonly MoveNode[] {
    return this.#entries;
  }

  get ply(): number {
    return this.#ply;
  }

  /** The position on the board. */
  get node(): MoveNode {
    return this.#entries[this.#ply - 1] ?? this.tree.root;
  }

  get history(): string[] {
    return this.#entries.slice(0, this.#ply).map(({ move }) => move);
  }

  get state(): unknown {
    this.#state ??= this.game.state();
    return this.#state;
  }

  /** Plays a move here. One that leaves the line in view starts a variation, or follows one. */
  play(move: string): MoveNode {
    const side = this.game.turn;
    this.game.play(move);
    const node = childFor(this.node, this.game.lastMove ?? move, side);
    if (node !== this.#entries[this.#ply]) this.#entries.splice(this.#ply, Infinity, node);
    this.#ply++;
    this.#state = undefined;
    return node;
  }

  /** Ends the line in view here. What followed stays in the tree. */
  cut(): void {
    this.#entries.length = this.#ply;
  }

  seek(target: number): void {
    const ply = Math.min(target, this.#entries.length);
    if (ply === this.#ply) return;
    this.#state = undefined;
    this.game.rewind(ply);
    this.#ply = Math.min(ply, this.#ply);
    for (const { move } of this.#entries.slice(this.#ply, ply)) {
      this.game.play(move);
      this.#ply++;
    }
  }

  /** Takes the line through a node into view, and returns that node's place along it. */
  follow(node: MoveNode): number {
    const line = lineTo(endOfLine(node));
    const fork = this.#entries.findIndex((each, ply) => each !== line[ply]);
    if (fork >= 0) this.seek(Math.min(fork, this.#ply));
    this.#entries = line;
    return line.indexOf(node) + 1;
  }

  /** Lends a copy of the game, as it stands at the end of a line. */
  withGameAt<T>(line: readonly MoveNode[], use: (game: Game<unknown>) => T): T {
    return borrow(this.game.clone(), (copy) => {
      const fork = this.#entries.findIndex((each, ply) => ply >= this.#ply || each !== line[ply]);
      const shared = fork < 0 ? this.#ply : fork;
      copy.rewind(shared);
      for (const { move } of line.slice(shared)) copy.play(move);
      return use(copy);
    });
  }

  /** A link with the line in view, which opens at this place. */
  toLink(settings: LinkView["settings"]): string {
    return this.withGameAt(this.#entries, (whole) => whole.toLink({ at: this.#ply, settings }));
  }
}
