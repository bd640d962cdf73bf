import { fromFailure, PlylabError } from "../../engine/error.js";
import { compiledModule } from "../../engine/load.js";
import type { TrainingStep } from "../../engine/types/training.js";
import type { Order, Report, Snapshot } from "./snapshot.js";
// Inlined and started from a blob, because a worker's script must be of the page's own origin.
import TrainingWorker from "./worker.js?worker&inline";

export interface Listener {
  advanced(snapshot: Snapshot, step: TrainingStep | undefined): void;
  measured(baseline: number): void;
  /** Training has stopped. */
  failed(error: PlylabError): void;
}

/** Runs one run at a time in a worker of its own. A lost worker is replaced from the last snapshot. */
export class Coach {
  #worker: Promise<Worker> | undefined;
  #id = 0;
  #file: Uint8Array | undefined;
  #pace = 0;

  constructor(private readonly listener: Listener) {}

  /** Takes up a run, paused. Whatever is still to come of the one before is dropped. */
  open(file: Uint8Array): void {
    this.#file = file;
    this.#pace = 0;
    this.#send({ type: "open", id: ++this.#id, file });
  }

  setPace(pace: number): void {
    if (pace !== this.#pace) this.#order({ type: "pace", pace });
    this.#pace = pace;
  }

  step(): void {
    this.#order({ type: "step" });
  }

  dispose(): void {
    this.#worker?.then((worker) => worker.terminate(), ignore);
    this.#worker = undefined;
  }

  #order(order: Order): void {
    if (!this.#worker && this.#file) this.open(this.#file);
    this.#send(order);
  }

  #send(order: Order): void {
    this.#worker ??= this.#start();
    this.#worker.then((worker) => worker.postMessage(order), ignore);
  }

  #start(): Promise<Worker> {
    const lose = () => {
      if (this.#worker !== starting) return;
      this.dispose();
      this.#pace = 0;
      this.listener.failed(
        new PlylabError(
          "training-stopped",
          {},
          "Training's worker has stopped, and the run is kept. If it never starts, add blob: to worker-src in the page's Content-Security-Policy.",
        ),
      );
    };
    const starting: Promise<Worker> = compiledModule().then((module) => {
      const worker = new TrainingWorker();
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if (this.#worker === starting && data.id === this.#id) this.#receive(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        lose();
      };
      worker.postMessage({ type: "start", module } satisfies Order);
      return worker;
    });
    starting.catch(lose);
    return starting;
  }

  #receive(report: Report): void {
    if (report.type === "baseline") {
      this.listener.measured(report.score);
      return;
    }
    this.#file = report.snapshot.file;
    this.listener.advanced(report.snapshot, report.step);
    if (report.failure) this.listener.failed(fromFailure(report.failure));
  }
}

function ignore(): void {}
