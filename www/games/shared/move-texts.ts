import { borrow } from "../../engine/boundary.js";
import { PlylabError } from "../../engine/error.js";
import type { Game } from "../../engine/game.js";
import type { MoveNode } from "../../engine/game-tree.js";
import type { PlayLab } from "../../engine/play-lab.js";
import type { MovePlace } from "../view.js";

const MOST_KEPT = 8192;

/** A move in each of the game's notations, and the position that it leads to. */
interface Step {
  texts: Record<string, string>;
  position: string;
}

/** Writes moves in a notation that depends on the position. The engine is asked once about each. */
export class MoveTexts {
  readonly #steps = new Map<string, Step | undefined>();
  readonly #positions = new WeakMap<MoveNode, string | undefined>();

  constructor(private readonly host: { readonly lab: PlayLab }) {}

  /** A move that cannot be played there keeps its name. */
  write(move: string, { game, from, line }: MovePlace, notation: string): string {
    let position = typeof from === "string" ? from : this.positionAt(game, from);
    for (const each of line) position = this.#step(game, position, each)?.position;
    return this.#step(game, position, move)?.texts[notation] ?? move;
  }

  /** Undefined on a line that breaks the rules, as one of a damaged save may. */
  positionAt(game: Game<unknown>, node: MoveNode): string | undefined {
    const positions = this.#positions;
    const unknown: MoveNode[] = [];
    for (let at: MoveNode | undefined = node; at && !positions.has(at); at = at.parent)
      unknown.push(at);
    for (const at of unknown.reverse()) {
      const step = at.parent && this.#step(game, positions.get(at.parent), at.move);
      positions.set(at, at.parent ? step?.position : startOf(game));
    }
    return positions.get(node);
  }

  #step(game: Game<unknown>, position: string | undefined, move: string): Step | undefined {
    if (position === undefined) return undefined;
    const key = `${move} ${position}`;
    if (this.#steps.size >= MOST_KEPT) this.#steps.clear();
    if (!this.#steps.has(key)) this.#steps.set(key, this.#ask(game.name, position, move));
    return this.#steps.get(key);
  }

  #ask(name: string, position: string, move: string): Step | undefined {
    let game: Game | undefined;
    try {
      game = this.host.lab.newGame(name, { position });
      const texts: Step["texts"] = {};
      for (const notation of game.notations) texts[notation] = game.moveText(move, notation);
      game.play(move);
      return { texts, position: game.position() };
    } catch (error) {
      if (error instanceof PlylabError) return undefined;
      throw error;
    } finally {
      game?.free();
    }
  }
}

function startOf(game: Game<unknown>): string {
  return borrow(game.clone(), (copy) => {
    copy.rewind(0);
    return copy.position();
  });
}
