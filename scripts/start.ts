// npm start [-- --port 5173 --host --quick]: builds the app and serves it.

import { parseArgs } from "node:util";
import { preview } from "vite";
import { buildAll } from "./lib/build.js";
import { COMMON } from "./lib/bundle.js";

const { values } = parseArgs({
  options: { port: { type: "string" }, host: { type: "boolean" }, quick: { type: "boolean" } },
});

await buildAll();
const port = Number(values.port ?? process.env.PORT ?? 5173);
const server = await preview({ ...COMMON, appType: "mpa", preview: { port, host: values.host } });
const { local = [], network = [] } = server.resolvedUrls ?? {};
console.log(`\nPlylab is running at ${[...local, ...network].join(" and ")}`);
