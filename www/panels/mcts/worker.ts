// Runs a Monte Carlo search for the stepper. The same question always gets the same simulations.

import { borrow, call } from "../../engine/boundary.js";
import { type Failure, PlylabError, toFailure } from "../../engine/error.js";
import type { GamePosition } from "../../engine/trace.js";
import type { Simulation } from "../../engine/types/trace.js";
import type { Raw } from "../../engine/wasm/plylab.js";
import { serveTool } from "../serve-tool.js";

/** The page draws after at most this long, however slow the game is. */
const SLICE_MS = 60;

export interface Subject extends GamePosition {
  seed: number;
  exploration: number;
}

export interface Request {
  subject: Subject;
  /** The simulation to show, counted from 1. An earlier one is shown if time runs out. */
  number: number;
}

export type Reply = { simulation: Simulation } | { failure: Failure };

let search: { key: string; raw: Raw.ToolsSimulations; number: number } | undefined;

serveTool((lab, { subject, number }: Request) => {
  const { game, position, ...options } = subject;
  const key = JSON.stringify(subject);
  try {
    if (search?.key !== key || search.number >= number) {
      const raw = borrow(lab.newGame(game, { position }), ({ handle }) =>
        handle.use((start) => start.tools_simulations(options)),
      );
      search?.raw.free();
      search = { key, raw, number: 0 };
    }
    const { raw } = search;
    const simulation: Simulation = call(() => raw.run_to(number, SLICE_MS));
    search.number = simulation.number;
    postMessage({ simulation } satisfies Reply);
  } catch (error) {
    // Anything else may have damaged the engine, so the page must replace this worker.
    if (!(error instanceof PlylabError)) throw error;
    postMessage({ failure: toFailure(error) } satisfies Reply);
  }
});
