// What the stepper and its worker say to each other.

import type { Failure } from "../../engine/error.js";
import type { Summary } from "../../engine/types/trace.js";
import type { Start } from "../tool-worker.js";

export interface Question {
  /** Without a game, `text` is a tree of numbers. With one, it is a position. */
  game?: string;
  text: string;
  /** JSON text. */
  options: string;
}

export interface Answers {
  trace: { words: Int32Array; summary: Summary };
  count: number;
}

export type Request = Start | { type: keyof Answers; question: Question };

/** Replies come in the order of their questions. */
export type Reply = { answer: Answers[keyof Answers] } | { failure: Failure };
