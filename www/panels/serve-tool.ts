// The worker's side of a `ToolWorker`.

import { Lab } from "../engine/lab.js";

/** The first message that a tool's worker gets. */
export interface Start {
  type: "start";
  module: WebAssembly.Module;
}

/** Starts the whole engine, and then passes on each order. What `obey` throws ends the worker. */
export function serveTool<Order>(obey: (lab: Lab, order: Order) => void): void {
  let starting: Promise<Lab> | undefined;
  addEventListener("message", ({ data }) => {
    if (starting) starting.then((lab) => obey(lab, data)).catch(reportError);
    else starting = Lab.start((data as Start).module);
  });
}
