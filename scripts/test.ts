// npm test: every test. With arguments, such as `npm test -- snake --quick`, only the browser and
// engine tests that match them.

import { ensureChromium, findFirefox } from "./lib/browsers.js";
import { buildAll } from "./lib/build.js";
import { announce, run, runPackage } from "./lib/process.js";

const filters = process.argv.slice(2).filter((argument) => argument !== "--quick");

await buildAll();

if (filters.length === 0) {
  announce("Rust tests");
  run("cargo", ["test", "--quiet"]);
}

process.env.PLYLAB_CHROMIUM = ensureChromium();
process.env.PLYLAB_FIREFOX = findFirefox() ?? "";

announce("Engine and browser tests");
runPackage("@playwright/test", "playwright", ["test", "--config", "tests", ...filters]);
