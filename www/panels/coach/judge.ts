import type { PlylabError } from "../../engine/error.js";
import type { Game } from "../../engine/game.js";
import { lineTo, type MoveNode } from "../../engine/game-tree.js";
import type { AgentSetup, GameSetup } from "../../engine/worker/protocol.js";
import { Thinker } from "../../engine/worker/thinker.js";
import { isJudged, note } from "./findings.js";

const setups = new WeakMap<object, GameSetup>();

/** The same object for one game, so that a worker keeps its copy. */
export function setupOf(game: Game<unknown>): GameSetup {
  const setup = setups.get(game) ?? { name: game.name, options: game.options };
  setups.set(game, setup);
  return setup;
}

export function historyOf(node: MoveNode): string[] {
  return lineTo(node).map(({ move }) => move);
}

/** A copy of a game, as it stands after a move of any of its lines. */
export function copyAt(game: Game<unknown>, node: MoveNode): Game<unknown> {
  const copy = game.clone();
  copy.rewind(0);
  for (const move of historyOf(node)) copy.play(move);
  return copy;
}

/** Has the engine search positions, one at a time, and notes what it finds. */
export class Judge {
  readonly #thinker = new Thinker();
  #subject: MoveNode | undefined;

  constructor(
    private readonly agent: AgentSetup,
    private readonly host: { update(): void; report(error: PlylabError): void },
  ) {}

  /** Works on the first of these positions that is not judged yet. One that has failed stays so. */
  follow(game: Game<unknown>, wanted: readonly MoveNode[]): void {
    const node = wanted.find((each) => !isJudged(each));
    if (node === this.#subject) return;
    this.#subject = node;
    this.#thinker.cancel();
    if (!node) return;

    const copy = copyAt(game, node);
    const { over, winner, turn: side } = copy;
    copy.free();
    if (over) {
      note(node, { winner });
      this.follow(game, wanted);
      return;
    }
    this.#thinker.ask({
      game: setupOf(game),
      history: historyOf(node),
      agent: this.agent,
      count: 1,
      onProgress() {},
      onPlan: ({ decision }) => {
        note(node, { side, decision });
        this.host.update();
      },
      onFailure: (error) => this.host.report(error),
    });
  }

  dispose(): void {
    this.#thinker.release();
  }
}
