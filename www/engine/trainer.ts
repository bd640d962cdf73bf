import { Agent } from "./agent.js";
import { borrow, call, expectData, Handle } from "./boundary.js";
import type { GameOptions } from "./game.js";
import type { Lab } from "./lab.js";
import type { PlayLab } from "./play-lab.js";
import type { Evaluation, Progress, Signals, TableRow, TrainingStep } from "./types/training.js";
import type { Raw } from "./wasm/plylab.js";

/** A preset, and whatever is to differ from it. docs/learning.md lists the hyperparameters. */
export interface TrainerSettings {
  preset?: string;
  seed?: number;
  /** The options of the games that it trains on. */
  options?: GameOptions;
  rewards?: Record<string, number>;
  [hyperparameter: string]: unknown;
}

/** How much more to train. The first limit to be reached ends the run; with none, it lasts a second. */
export interface Stint {
  ms?: number;
  updates?: number;
  episodes?: number;
}

/** Learns a game from nothing. */
export class Trainer {
  readonly #handle: Handle<Raw.ToolsTrainer>;

  /** @internal */
  constructor(raw: Raw.ToolsTrainer) {
    this.#handle = new Handle("trainer", raw);
  }

  /** The game that it learns. */
  get game(): string {
    return this.#handle.use((raw) => raw.game());
  }

  /** Every setting, defaults included. They start this very run again. */
  get settings(): TrainerSettings {
    return this.#handle.use((raw) => raw.settings());
  }

  /** The name of each input, as `group.part`. */
  get inputs(): string[] {
    return this.#handle.use((raw) => raw.inputs());
  }

  /** The name of each action. */
  get actions(): string[] {
    return this.#handle.use((raw) => raw.actions());
  }

  /** How far the run has come. */
  get progress(): Progress {
    return this.#handle.use((raw) => raw.progress());
  }

  /** Trains. It throws `diverged` if the values run away, and then stays stopped. */
  run(limits?: Stint): Progress {
    return this.#handle.use((raw) => raw.run(expectData("limits", limits)));
  }

  /** Trains for one step, and shows its numbers. */
  step(): TrainingStep {
    return this.#handle.use((raw) => raw.step());
  }

  /** The run so far in up to 255 even stretches, each with its own means. */
  curve(): Progress[] {
    return this.#handle.use((raw) => raw.curve());
  }

  /** Each state that a table has met. A network has no rows. */
  table(): TableRow[] {
    return this.#handle.use((raw) => raw.table());
  }

  /** Tests what has been learned, exploration off: in 100 games unless told, seeded from `seed` up. */
  evaluate(options?: { games?: number; seed?: number }): Evaluation {
    return this.#handle.use((raw) => raw.evaluate(expectData("options", options)));
  }

  /** An agent with what was learned so far, exploration off. Later training does not change it. */
  agent(): Agent {
    return new Agent(this.#handle.use((raw) => raw.agent()));
  }

  /** The run as a safetensors file, for `lab.openTrainer`. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#handle.use((raw) => raw.save()) as Uint8Array<ArrayBuffer>;
  }

  /** A smaller file of the same kind, without the curve and the optimiser's state. */
  saveWeights(): Uint8Array<ArrayBuffer> {
    return this.#handle.use((raw) => raw.save_weights()) as Uint8Array<ArrayBuffer>;
  }

  /** Releases the trainer's memory now, rather than when it is collected. */
  free(): void {
    this.#handle.free();
  }

  /** @internal One game's score by the player that gives the curve its scale. */
  baseline(seed: number): number {
    return this.#handle.use((raw) => raw.baseline(seed));
  }

  /** @internal What its network makes of these inputs. A table has none. */
  signals(inputs: number[]): Signals | null {
    return this.#handle.use((raw) => raw.signals(Float32Array.from(inputs)));
  }
}

/** @internal A run that sees only `inputs` numbers from `observe`, which must not throw. */
export function observingTrainer(
  lab: Lab,
  game: string,
  settings: TrainerSettings,
  inputs: number,
  observe: (position: string) => Float32Array,
): Trainer {
  const data = expectData("settings", settings);
  return new Trainer(call(() => lab.raw.ToolsTrainer.observing(game, data, inputs, observe)));
}

/** @internal The run behind a game's learned agent. */
export function shippedTrainer(lab: Lab, game: string): Trainer {
  return new Trainer(call(() => lab.raw.ToolsTrainer.shipped(game)));
}

/** @internal A saved run's agent, without `Trainer` in the AI worker. The lab's file must hold the tools. */
export function agentOfRun(lab: PlayLab, file: ArrayBuffer): Agent {
  const open = () => lab.raw.ToolsTrainer.open(new Uint8Array(file));
  return new Agent(call(() => borrow(open(), (run) => run.agent())));
}
