// The worker's side of a `ToolWorker`.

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

async function start({ module, source }: Start): Promise<Lab> {
  const lab = new Lab(module);
  if (source) lab.define(await importDefinition(source));
  return lab;
}
