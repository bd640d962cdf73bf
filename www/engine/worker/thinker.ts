import { asPlylabError, fromFailure, type PlylabError } from "../error.js";
import { compiled, playFile } from "../labs.js";
import { sourceOf } from "../sources.js";
import type { Decision } from "../types/decision.js";
import { wasmFile } from "../wasm-files.js";
import { type Client, PooledWorker } from "./pool.js";
import type { AgentSetup, Answer, GameSetup, Plan } from "./protocol.js";

export interface Question {
  /** Compared by identity: a new object is a new game. */
  game: GameSetup;
  history: readonly string[];
  agent: AgentSetup;
  /** The most moves to plan. */
  count: number;
  onProgress(decision: Decision): void;
  onPlan(plan: Plan): void;
  onFailure(error: PlylabError): void;
}

let clientsSoFar = 0;

/** Asks a worker for moves, one question at a time. An answer to an older question is dropped. */
export class Thinker implements Client {
  readonly #client = clientsSoFar++;
  #worker: PooledWorker | undefined;
  #question: Question | undefined;
  /** Goes up with each question. */
  #id = 0;
  #lastSent = 0;
  /** What the worker's copy of the game is known to start with, and the file that runs it. */
  #copy: { file: string; game: GameSetup; history: readonly string[] } | undefined;

  get isWaiting(): boolean {
    return this.#question !== undefined;
  }

  /** Not until the question is sent, since the download may take any time. */
  get isOwedAnswer(): boolean {
    return this.isWaiting && this.#lastSent === this.#id;
  }

  ask(question: Question): void {
    const { game, agent } = question;
    const tools = wasmFile(game.name, "tools");
    // Going back to the smaller file would only cost the worker its copy.
    const file = agent.needsTools || this.#copy?.file === tools ? tools : playFile(game.name);
    this.cancel();
    this.#question = question;
    const id = ++this.#id;
    const isWanted = () => this.isWaiting && this.#id === id;
    compiled(file).then(
      (module) => isWanted() && this.#send(question, file, module),
      (thrown) => isWanted() && this.workerLost(asPlylabError(thrown)),
    );
  }

  cancel(): void {
    if (this.isOwedAnswer) this.#worker?.send({ type: "cancel", client: this.#client });
    this.#question = undefined;
  }

  /** Frees all that the worker holds for this client. Asking again takes a new place. */
  release(): void {
    this.#question = this.#copy = undefined;
    this.#worker?.leave(this.#client);
    this.#worker = undefined;
  }

  answered(answer: Answer): void {
    const question = this.#question;
    if (!question || answer.id !== this.#id) return;
    if (answer.type === "progress") {
      question.onProgress(answer.decision);
      return;
    }
    this.#question = undefined;
    if (answer.type === "failure") {
      question.onFailure(fromFailure(answer.failure));
      return;
    }
    if (this.#copy) this.#copy.history = question.history.concat(answer.plan.moves);
    question.onPlan(answer.plan);
  }

  workerLost(error?: PlylabError): void {
    const question = this.#question;
    this.#question = this.#copy = undefined;
    if (error) question?.onFailure(error);
    else if (question) this.ask(question);
  }

  #send({ game, history, agent, count }: Question, file: string, module: WebAssembly.Module): void {
    const copy = this.#copy;
    const known = copy?.game === game && copy.file === file ? copy.history : undefined;
    let keep = 0;
    while (keep < history.length && known?.[keep] === history[keep]) keep++;

    this.#copy = { file, game, history };
    this.#lastSent = this.#id;
    this.#worker ??= PooledWorker.join(this.#client, this);
    this.#worker.send({
      type: "think",
      client: this.#client,
      id: this.#id,
      setup: known ? undefined : { ...game, file, module, source: sourceOf(game.name) },
      keep,
      append: history.slice(keep),
      agent,
      count,
    });
  }
}
