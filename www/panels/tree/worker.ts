// Runs searches for the stepper. Each has a small, known limit, so none needs to be interrupted.

import { call } from "../../engine/boundary.js";
import { PlylabError, toFailure } from "../../engine/error.js";
import { Lab } from "../../engine/lab.js";
import { count_nodes, RawTrace } from "../../engine/wasm/plylab.js";
import type { Answers, Question, Reply, Request } from "./protocol.js";

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

function answer(type: keyof Answers, { game, text, options }: Question): void {
  try {
    if (type === "count") {
      reply({ answer: call(() => count_nodes(game, text, options)) });
      return;
    }
    const raw = call(() => new RawTrace(game, text, options));
    const summary = JSON.parse(raw.summary());
    const words = raw.into_words();
    reply({ answer: { words, summary } }, [words.buffer]);
  } catch (error) {
    // Anything else may have damaged the engine, so the page must replace this worker.
    if (!(error instanceof PlylabError)) throw error;
    reply({ failure: toFailure(error) });
  }
}

let starting: Promise<Lab> | undefined;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.type === "start") starting = Lab.start(data.module);
  else starting?.then(() => answer(data.type, data.question)).catch(reportError);
});
