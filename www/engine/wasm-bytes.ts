// The standalone build swaps this file for wasm-bytes.inline.ts.

import { fetchWasm } from "./fetch-wasm.js";
import address from "./wasm/plylab_bg.wasm?url&no-inline";

export const wasmBytes = () => fetchWasm(address);
