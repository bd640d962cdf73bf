// The page's side of a Monte Carlo search: which simulation is on show, and the way to the next.

import { fromFailure, type PlylabError } from "../../engine/error.js";
import type { Simulation } from "../../engine/types/trace.js";
import type { Reply } from "../serve-tool.js";
import { ToolWorker } from "../tool-worker.js";
import { type Stage, stagesOf } from "./stages.js";
import type { Request, Subject } from "./worker.js";
import SearchWorker from "./worker.js?worker&inline";

/** A run goes on to the next multiple of this. */
export const RUN_LENGTH = 5_000;
/** Each frame of a run has so many times the simulations of the last, so that the start can be seen. */
const GROWTH = 1.12;
const FRAME_MS = 70;

export class Search {
  simulation: Simulation | undefined;
  failure: PlylabError | undefined;
  readonly #worker: ToolWorker<Request, Reply<Simulation>>;
  #subject: Subject | undefined;
  /** A place among the simulation's stages, and where the next one will open. The last is −1. */
  #stage = 0;
  #nextStage = 0;
  /** Where a run ends, while there is one. */
  #goal: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Requests that have no reply yet. Only the last one's counts. */
  #owed = 0;

  constructor(
    game: string,
    private readonly changed: () => void,
  ) {
    this.#worker = new ToolWorker(
      () => game,
      SearchWorker,
      (reply) => this.#receive(reply),
      (error) => {
        [this.failure, this.#owed, this.#goal] = [error, 0, undefined];
        changed();
      },
    );
  }

  get isRunning(): boolean {
    return this.#goal !== undefined;
  }

  get stage(): Stage | undefined {
    return this.simulation && stagesOf(this.simulation).at(this.#stage);
  }

  follow(subject: Subject | undefined): void {
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) return;
    // A change of c must not take its own menu away.
    if (subject?.position !== this.#subject?.position) this.simulation = undefined;
    this.#subject = subject;
    this.restart();
  }

  restart(): void {
    this.#show(1);
  }

  /** Goes on to the next stage, or to the first of the next simulation. */
  step(): void {
    this.pause();
    if (!this.simulation || this.#owed > 0) return;
    if (this.stage?.phase === "back-up") this.#show(this.simulation.number + 1);
    else this.#stage++;
    this.changed();
  }

  run(): void {
    const done = this.simulation?.number ?? 0;
    this.#goal = RUN_LENGTH * (1 + Math.floor(done / RUN_LENGTH));
    this.#runOn();
    this.changed();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#goal = undefined;
  }

  dispose(): void {
    this.pause();
    this.#worker.stop();
  }

  #show(number: number): void {
    this.pause();
    this.#ask(number, 0);
  }

  #runOn(): void {
    const done = this.simulation?.number ?? 0;
    if (this.#goal && done < this.#goal)
      this.#ask(Math.min(this.#goal, Math.ceil(done * GROWTH)), -1);
    else this.#goal = undefined;
  }

  #ask(number: number, stage: number): void {
    if (!this.#subject) return;
    [this.failure, this.#nextStage] = [undefined, stage];
    this.#owed++;
    this.#worker.send({ subject: this.#subject, number });
  }

  #receive(reply: Reply<Simulation>): void {
    if (--this.#owed > 0 || !this.#subject) return;
    if ("failure" in reply) {
      this.failure = fromFailure(reply.failure);
      this.pause();
    } else {
      [this.simulation, this.#stage] = [reply.answer, this.#nextStage];
      if (reply.answer.number >= (this.#goal ?? 0)) this.pause();
      else this.#timer = setTimeout(() => this.#runOn(), FRAME_MS);
    }
    this.changed();
  }
}
