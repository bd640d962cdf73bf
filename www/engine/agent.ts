import { borrow, expectData, expectObject, Handle, wrongType } from "./boundary.js";
import { Game } from "./game.js";
import type { Decision } from "./types/decision.js";
import type { Raw } from "./wasm/plylab.js";

/** Every agent accepts `seed` and `level`; the rest are the agent's own. */
export interface AgentOptions {
  seed?: number;
  /** From 1 to 5, which is full strength and the default. */
  level?: number;
  [option: string]: unknown;
}

/** The first limit to be reached ends the search. With none, the agent's own apply. */
export interface Limits {
  ms?: number;
  nodes?: number;
  depth?: number;
}

export interface ThinkOptions extends Limits {
  /** False skips all but the move and the stats. */
  explain?: boolean;
  /** Called with the best decision so far after each depth. If it throws, the search ends. */
  onProgress?: (decision: Decision) => void;
}

interface Slice {
  decision: Decision;
  done: boolean;
}

/** An AI for one of the games. */
export class Agent {
  readonly #handle: Handle<Raw.Agent>;

  /** @internal */
  constructor(raw: Raw.Agent) {
    this.#handle = new Handle("agent", raw);
  }

  /** Chooses a move and says why. It never changes the game. */
  think(game: Game<unknown>, options?: ThinkOptions): Decision {
    if (!(game instanceof Game)) throw wrongType("game", "a game from this lab", game);
    const { onProgress, ...limits } = expectObject("limits", options);
    if (onProgress === undefined) return this.#think(game, limits);
    if (typeof onProgress !== "function") throw wrongType("onProgress", "a function", onProgress);

    // The callback may read or change the game, so the search gets a copy.
    const thrown: unknown[] = [];
    const decision = borrow(game.clone(), (copy) =>
      this.#think(copy, limits, (soFar) => {
        try {
          if (thrown.length === 0) onProgress(soFar);
        } catch (error) {
          thrown.push(error);
        }
        return thrown.length === 0;
      }),
    );
    if (thrown.length > 0) throw thrown[0];
    return decision;
  }

  /** Releases the agent's memory now, rather than when it is collected. */
  free(): void {
    this.#handle.free();
  }

  /** @internal Throws if `think` would refuse these limits. */
  checkLimits(limits: Limits): void {
    this.#budget(limits).free();
  }

  /** @internal Thinks `sliceMs` at a time, yielding the best decision so far after each. */
  *thinkInSlices(game: Game<unknown>, limits: Limits, sliceMs: number): Generator<Slice> {
    const budget = this.#budget(limits);
    try {
      for (;;) {
        const [decision, done]: [Decision, boolean] = this.#handle.use((agent) =>
          game.handle.use((raw) => agent.think_slice(raw, budget, sliceMs)),
        );
        yield { decision, done };
        if (done) return;
      }
    } finally {
      budget.free();
    }
  }

  /** The search stops once `report` returns false. */
  #think(game: Game<unknown>, limits: Limits, report?: (soFar: Decision) => boolean): Decision {
    return borrow(this.#budget(limits), (budget) =>
      this.#handle.use((agent) => game.handle.use((raw) => agent.think(raw, budget, report))),
    );
  }

  #budget(limits: Limits): Raw.Budget {
    return this.#handle.use((agent) => agent.budget(expectData("limits", limits)));
  }
}
