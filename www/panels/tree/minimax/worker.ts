// Runs searches for the stepper. Each has a small, known limit, so none needs to be interrupted.

import { countNodes, recordSearch, type Subject } from "../../../engine/trace.js";
import type { Settings } from "../../../engine/types/trace.js";
import { serveQuestions } from "../../serve-tool.js";

export interface Question {
  /** The answer is a `Recording`, or a number of nodes. */
  type: "trace" | "count";
  subject: Subject;
  options: Partial<Settings>;
}

serveQuestions(
  (lab, { type, subject, options }: Question) =>
    type === "count" ? countNodes(lab, subject, options) : recordSearch(lab, subject, options),
  (answer) => (typeof answer === "number" ? [] : [answer.nodes.buffer]),
);
