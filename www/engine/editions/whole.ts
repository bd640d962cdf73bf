// The whole engine, which a page imports on demand. It has the same exports as starter.ts.

export { compiledModule, load } from "../load.js";
export { default as AiWorker } from "./whole.worker.js?worker&inline";
