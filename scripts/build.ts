// npm run build [-- --quick]

import { rmSync } from "node:fs";
import { bundleEngine } from "./lib/bundle.js";
import { buildWasm } from "./lib/wasm.js";

buildWasm({ quick: process.argv.includes("--quick") });
rmSync("dist", { recursive: true, force: true });
await bundleEngine();
