import type { PlylabError } from "../../engine/error.js";
import type { MoveNode } from "../../engine/game-tree.js";
import type { Decision } from "../../engine/types/decision.js";
import type { AgentSetup } from "../../engine/worker/protocol.js";
import { Thinker } from "../../engine/worker/thinker.js";
import type { Scene } from "../../games/view.js";
import { decisionAt, linesAt, note } from "../coach/findings.js";
import { historyOf, setupOf } from "../coach/judge.js";
import { nodeOf } from "../coach/side-game.js";

const LINES_SHOWN = 3;

/** Keeps the engine's best lines up to date with the position on the board. */
export class BestLines {
  readonly #thinker = new Thinker();
  /** The position that is being searched. */
  #subject: MoveNode | undefined;

  constructor(
    private readonly agent: AgentSetup,
    private readonly host: { update(): void; report(error: PlylabError): void },
  ) {}

  get isThinking(): boolean {
    return this.#thinker.isWaiting;
  }

  /** What is known so far of this scene's position. */
  about(scene: Scene): Decision | undefined {
    const node = nodeOf(scene);
    const [decision, candidates] = [decisionAt(node), linesAt(node).slice(0, LINES_SHOWN)];
    return decision && { ...decision, candidates, move: candidates[0]?.move ?? decision.move };
  }

  follow(scene: Scene, isWanted: boolean): void {
    const node = nodeOf(scene);
    if (node === this.#subject && (isWanted || !this.isThinking)) return;
    this.#thinker.cancel();
    this.#subject = undefined;
    if (!isWanted || scene.over) return;
    this.#subject = node;
    const show = (decision: Decision) => {
      note(node, { side: scene.turn, decision });
      this.host.update();
    };
    this.#thinker.ask({
      game: setupOf(scene.game),
      history: historyOf(node),
      agent: this.agent,
      count: 1,
      onProgress: show,
      onPlan: ({ decision }) => show(decision),
      onFailure: (error) => this.host.report(error),
    });
  }

  dispose(): void {
    this.#thinker.release();
  }
}
