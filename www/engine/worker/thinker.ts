import { fromFailure, type PlylabError } from "../error.js";
import type { Decision } from "../types/decision.js";
import { type Client, Station } from "./pool.js";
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

let seatsGiven = 0;

/** Asks a worker for moves, one question at a time. An answer to an older question is dropped. */
export class Thinker implements Client {
  readonly #seat = seatsGiven++;
  #station: Station | undefined;
  #question: Question | undefined;
  #id = 0;
  /** What the worker's copy of the game is known to start with. */
  #copy: { game: GameSetup; history: readonly string[] } | undefined;

  get isWaiting(): boolean {
    return this.#question !== undefined;
  }

  ask(question: Question): void {
    const { game, history, agent, count } = question;
    this.#question = undefined;
    this.#station ??= Station.join(this.#seat, this);
    if (agent.isLearned) this.#station.upgrade();
    const known = this.#copy?.game === game ? this.#copy.history : undefined;
    let keep = 0;
    while (keep < history.length && known?.[keep] === history[keep]) keep++;

    this.#question = question;
    this.#copy = { game, history };
    this.#station.send({
      type: "think",
      seat: this.#seat,
      id: ++this.#id,
      setup: known ? undefined : game,
      keep,
      append: history.slice(keep),
      agent,
      count,
    });
  }

  cancel(): void {
    if (!this.#question) return;
    this.#question = undefined;
    this.#station?.send({ type: "cancel", seat: this.#seat });
  }

  /** Frees all that the worker holds for this seat. Asking again takes a new place. */
  release(): void {
    this.#question = this.#copy = undefined;
    this.#station?.leave(this.#seat);
    this.#station = undefined;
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
    this.#copy = { game: question.game, history: question.history.concat(answer.plan.moves) };
    question.onPlan(answer.plan);
  }

  workerLost(error?: PlylabError): void {
    const question = this.#question;
    this.#question = this.#copy = undefined;
    if (error) question?.onFailure(error);
    else if (question) this.ask(question);
  }
}
