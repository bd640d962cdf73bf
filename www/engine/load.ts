import { compile, once } from "./compile.js";
import { Lab } from "./lab.js";
import { wasmBytes } from "./wasm-bytes.js";

/** The compiled wasm, shared by the page and its workers. */
export const compiledModule = once(async () => compile(await wasmBytes()));

/** Loads the engine. Every call gives the same lab. */
export const load: () => Promise<Lab> = once(async () => Lab.start(await compiledModule()));
