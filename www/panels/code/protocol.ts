// The messages between the page and the sandbox in which a reader's code runs.

import type { Failure } from "../../engine/error.js";
import type { GameOptions } from "../../engine/game.js";
import type { TrainerSettings } from "../../engine/trainer.js";
import type { Source } from "./source.js";

/** From the sandbox's frame. */
export type Notice = { type: "isolated" } | { type: "error"; message?: string };

/** Python's files by name, and once there is one, the `image` of a started interpreter. */
export type Files = Record<string, ArrayBuffer>;

/** A position as moves from a start. The seed is the copy's own; without one, its chance is random. */
export interface Place {
  start: string;
  moves: readonly string[];
  seed?: number;
}

export type Job =
  /** Calls the reader's function. `visit` also keeps each move that it tries. */
  | { type: "call" | "visit"; place: Place }
  /** Calls it on one place after another for a moment, and reports each as a `step`. */
  | { type: "series"; places: Place[] }
  /** Chooses a move by alpha-beta over `evaluate`. */
  | { type: "search"; place: Place; depth: number }
  /** Trains for a moment: the first run on `observe`, and one for each other preset beside it. */
  | { type: "train"; settings: TrainerSettings & { options: GameOptions }; presets: string[] }
  /** Chooses a move by what was trained. */
  | { type: "play"; place: Place };

export type Request =
  | { type: "install"; files: Files }
  /** `rules` is the text of the game's module, if it is defined in JavaScript. */
  | { type: "load"; game: string; wasm: BufferSource; source: Source; rules?: string }
  /** Asks the AI about each position of the game that `rules` defines. */
  | { type: "solve"; wasm: BufferSource; rules: string }
  | Job;

/** Why code gave no answer. `kind` is the end of an error's code. */
export interface Fault {
  kind: string;
  detail?: string;
  line?: number;
  /** JavaScript's, from which the page works out the line. */
  stack?: string;
}

/** From the worker. The reader's code shares that, so the page trusts none of it. */
export interface Report {
  /** What was printed since the last report. */
  output?: string;
  /** The line that is running, and the moves that this job has tried. */
  line?: number;
  nodes?: number;
  step?: Reply;
  /** Given once the request is done with. */
  reply?: Reply;
}

export interface Reply {
  /** What the function returned as plain data, or the job's result. */
  answer?: unknown;
  /** The same as the reader's language writes it. */
  text?: string;
  visits?: Visits;
  fault?: Fault;
  /** A mistake that the engine has found in a reader's rules. */
  failure?: Failure;
  /** Why the block under `if __name__ == "__main__"` was given up. The rest has loaded. */
  skipped?: Fault;
  ms?: number;
}

/** As `Visits` in src/lab/trace/visited.rs. The lists are empty if there were too many to keep. */
export interface Visits {
  count: number;
  parents: Uint32Array;
  moves: Uint32Array;
  names: string[];
}
