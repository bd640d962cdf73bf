// Runs a Monte Carlo search for the stepper. The same question always gets the same simulations.

import { borrow, call } from "../../engine/boundary.js";
import type { GamePosition } from "../../engine/trace.js";
import type { Simulation } from "../../engine/types/trace.js";
import type { Raw } from "../../engine/wasm/plylab.js";
import { serveQuestions } from "../serve-tool.js";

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

let search: { key: string; raw: Raw.ToolsSimulations; number: number } | undefined;

serveQuestions((lab, { subject, number }: Request): Simulation => {
  const { game, position, ...options } = subject;
  const key = JSON.stringify(subject);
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
  return simulation;
});
