// The few workers that all widgets on a page share, and their replacement when one dies.

import { importWhole } from "../editions/on-demand.js";
import * as starter from "../editions/starter.js";
import { PlylabError } from "../error.js";
import type { Answer, Reply, Request } from "./protocol.js";

const MOST_WORKERS = 3;
/** A worker that owes an answer and is silent for this long is taken for dead. */
const FIRST_PATIENCE_MS = 2000;
const MOST_DEATHS_IN_A_ROW = 3;

/** What a worker needs to know of a seat. */
export interface Client {
  readonly isWaiting: boolean;
  answered(answer: Answer): void;
  /** The worker and its copy of the game are gone. With an error, no other will take its place. */
  workerLost(error?: PlylabError): void;
}

const pool = new Set<Station>();

/** One place in the pool: a worker, and the seats that it serves. */
export class Station {
  readonly #clients = new Map<number, Client>();
  #worker: Promise<Worker> | undefined;
  #isWhole = false;
  #hasStarted = false;
  #deaths = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Seats a client at a new worker, or at the least crowded one. */
  static join(seat: number, client: Client): Station {
    const most = Math.min(MOST_WORKERS, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
    const [emptiest] = [...pool].sort((a, b) => a.#clients.size - b.#clients.size);
    const station = emptiest && pool.size >= most ? emptiest : new Station();
    pool.add(station);
    station.#clients.set(seat, client);
    return station;
  }

  leave(seat: number): void {
    this.#clients.delete(seat);
    if (this.#clients.size > 0) {
      if (this.#worker) this.send({ type: "release", seat });
      return;
    }
    this.#stop();
    pool.delete(this);
  }

  /** Moves to the whole engine for good. The seats that wait for an answer ask again. */
  upgrade(): void {
    if (this.#isWhole) return;
    this.#isWhole = true;
    this.#replace();
  }

  send(request: Request): void {
    this.#worker ??= this.#start();
    const starting = this.#worker;
    starting.then((worker) => {
      worker.postMessage(request);
      // Only now, since the engine's download may take any time.
      if (this.#worker === starting && this.#watchdog === undefined) this.#watch();
    }, ignore);
  }

  #start(): Promise<Worker> {
    const edition = this.#isWhole ? importWhole() : Promise.resolve(starter);
    const starting: Promise<Worker> = edition.then(async ({ AiWorker, compiledModule }) => {
      const module = await compiledModule();
      const worker = new AiWorker();
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (this.#worker === starting) this.#receive(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        if (this.#worker === starting) this.#lose(!this.#hasStarted);
      };
      worker.postMessage({ type: "start", module } satisfies Request);
      return worker;
    });
    starting.catch((error: unknown) => {
      if (this.#worker !== starting) return;
      // Without the whole engine, the starter can still play for everyone else.
      this.#isWhole = false;
      this.#replace(error instanceof PlylabError ? error : blocked());
    });
    return starting;
  }

  #stop(): void {
    this.#worker?.then((worker) => worker.terminate(), ignore);
    this.#worker = undefined;
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #receive(reply: Reply): void {
    this.#hasStarted = true;
    if (reply.type === "plan") this.#deaths = 0;
    if (reply.type !== "started") this.#clients.get(reply.seat)?.answered(reply);
    this.#watch();
  }

  /** A terminated worker raises no event, so only its silence shows that it is gone. */
  #watch(): void {
    const isOwed = () => [...this.#clients.values()].some((client) => client.isWaiting);
    const expire = () => {
      this.#watchdog = undefined;
      if (isOwed()) this.#lose(false);
    };
    clearTimeout(this.#watchdog);
    this.#watchdog = isOwed()
      ? setTimeout(expire, FIRST_PATIENCE_MS * 2 ** this.#deaths)
      : undefined;
  }

  #lose(wasRefused: boolean): void {
    const givesUp = wasRefused || ++this.#deaths > MOST_DEATHS_IN_A_ROW;
    if (givesUp) this.#deaths = 0;
    this.#replace(wasRefused ? blocked() : givesUp ? keepsDying() : undefined);
  }

  #replace(error?: PlylabError): void {
    this.#stop();
    for (const client of [...this.#clients.values()]) client.workerLost(error);
  }
}

function ignore(): void {}

function blocked(): PlylabError {
  return new PlylabError(
    "worker-blocked",
    {},
    "The AI's worker is blocked here. Add blob: to worker-src in the page's Content-Security-Policy.",
  );
}

function keepsDying(): PlylabError {
  return new PlylabError(
    "worker-failed",
    {},
    "The AI keeps stopping. Try a lower level, or reload the page.",
  );
}
