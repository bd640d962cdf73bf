// npm run lint: every formatter, linter and type check.

import { announce, run, runPackage } from "./lib/process.js";
import { WASM_TARGET } from "./lib/toolchain.js";
import { buildWasm } from "./lib/wasm.js";

// The type check reads the generated bindings.
await buildWasm("plylab", "starter");

announce("rustfmt");
run("cargo", ["fmt", "--check"]);

for (const target of [[], ["--target", WASM_TARGET]]) {
  announce(`clippy ${target.join(" ")}`);
  run("cargo", ["clippy", "--all-targets", ...target, "--", "--deny", "warnings"]);
}

announce("Biome");
runPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);

announce("tsc");
runPackage("typescript", "tsc", []);
