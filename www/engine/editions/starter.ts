// The engine that a page starts with: every game, without the tools and the learned agents.
// The standalone build swaps this file for whole.ts.

import { compile, once } from "../compile.js";
import { fetchWasm } from "../fetch-wasm.js";
import address from "../wasm/starter_bg.wasm?url&no-inline";
import { startStarter } from "./start-starter.js";

// Inlined and started from a blob, because a worker's script must be of the page's own origin.
export { default as AiWorker } from "./starter.worker.js?worker&inline";

export const compiledModule = once(async () => compile(await fetchWasm(address)));

export const load = once(async () => startStarter(await compiledModule()));
