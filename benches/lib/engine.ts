// The built engine, which is what every benchmark measures.

import { cpus } from "node:os";
import type * as Engine from "../../www/engine/index.js";

const built: typeof Engine = await import(new URL("../../dist/engine.js", import.meta.url).href);

export const lab = await built.load();

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
