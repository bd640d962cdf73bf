// The messages between the page and its AI workers. A worker serves several clients, and holds its
// own copy of each client's game.

import type { AgentOptions, Limits } from "../agent.js";
import type { Failure } from "../error.js";
import type { GameOptions } from "../game.js";
import type { Decision } from "../types/decision.js";
import type { Weights } from "../weights.js";

export interface GameSetup {
  name: string;
  options: GameOptions;
}

export interface AgentSetup {
  name: string;
  options: AgentOptions;
  limits: Limits;
  /** It is only in the game's larger wasm file. */
  needsTools?: boolean;
  /** What the agent plays by, in place of the weights that it ships with. */
  weights?: Weights;
}

/** The next moves, and the reasons for the first of them. */
export interface Plan {
  moves: string[];
  decision: Decision;
  /** The time that all of them took. */
  ms: number;
}

export interface ThinkRequest {
  type: "think";
  client: number;
  id: number;
  /** Present when the worker's copy of the game must start afresh. */
  setup?: GameSetup & { file: string; module: WebAssembly.Module; source?: string };
  /** How many moves of its copy the worker keeps, before it plays `append`. */
  keep: number;
  append: string[];
  agent: AgentSetup;
  /** The most moves to plan. */
  count: number;
}

export type Request = ThinkRequest | { type: "cancel" | "release"; client: number };

export type Answer = { client: number; id: number } & (
  | { type: "progress"; decision: Decision }
  | { type: "plan"; plan: Plan }
  | { type: "failure"; failure: Failure }
);

export type Reply = { type: "started" } | Answer;
