// npm test: every test but the slow ones. With arguments, such as `npm test -- snake --quick`, only
// the browser and engine tests that match them, slow or not.

import { ensureChromium, findFirefox, findWebKit } from "./lib/browsers.js";
import { buildAll } from "./lib/build.js";
import { announce, run, runPackage } from "./lib/process.js";
import { ensurePythonPackages } from "./lib/python.js";
import { ensureCargoProgram } from "./lib/toolchain.js";

const filters = process.argv.slice(2).filter((argument) => argument !== "--quick");

await buildAll();

if (filters.length === 0) {
  announce("Rust tests");
  run("cargo", ["test", "--quiet", "--features", "cli"]);
}

process.env.PLYLAB_CHROMIUM = ensureChromium();
if (filters.length > 0) process.env.PLYLAB_SLOW_TESTS = "1";
if (process.env.PLYLAB_SLOW_TESTS) {
  process.env.PLYLAB_FIREFOX = findFirefox() ?? "";
  process.env.PLYLAB_WEBKIT = findWebKit() ?? "";
  process.env.PLYLAB_MKDOCS_PYTHON = ensurePythonPackages("mkdocs-material==9.8.3");
}
process.env.PLYLAB_MDBOOK ??= ensureCargoProgram("mdbook", "mdbook", "0.5.2", [
  "--no-default-features",
]);

announce("Engine and browser tests");
runPackage("@playwright/test", "playwright", ["test", "--config", "tests", ...filters]);
