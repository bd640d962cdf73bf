// The worker's side of a `ToolWorker`.

import { type Failure, PlylabError, toFailure } from "../engine/error.js";
import { Lab } from "../engine/lab.js";
import { importDefinition } from "../engine/sources.js";

/** The first message that a tool's worker gets. */
export interface Start {
  type: "start";
  module: WebAssembly.Module;
  /** Of a game that is defined in JavaScript. */
  source: string | undefined;
}

/** Starts the engine, and then passes on each request. What `answer` throws ends the worker. */
export function serveTool<Request>(answer: (lab: Lab, request: Request) => void): void {
  let starting: Promise<Lab> | undefined;
  addEventListener("message", ({ data }) => {
    if (starting) starting.then((lab) => answer(lab, data)).catch(reportError);
    else starting = start(data);
  });
}

export type Reply<Answer = unknown> = { answer: Answer } | { failure: Failure };

/** Replies to each question in turn. `buffersOf` gives the parts of an answer that need no copy. */
export function serveQuestions<Question, Answer>(
  answerOf: (lab: Lab, question: Question) => Answer,
  buffersOf: (answer: Answer) => Transferable[] = () => [],
): void {
  serveTool((lab, question: Question) => {
    try {
      const answer = answerOf(lab, question);
      postMessage({ answer } satisfies Reply, { transfer: buffersOf(answer) });
    } catch (error) {
      // Anything else may have damaged the engine, so the page must replace this worker.
      if (!(error instanceof PlylabError)) throw error;
      postMessage({ failure: toFailure(error) } satisfies Reply);
    }
  });
}

async function start({ module, source }: Start): Promise<Lab> {
  const lab = new Lab(module);
  if (source) lab.define(await importDefinition(source));
  return lab;
}
