// Builds the Rust library into www/engine/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, run, runPackage } from "./process.js";
import { ensureWasmBindgen, ensureWasmTarget, WASM_TARGET } from "./toolchain.js";

const OUT = "www/engine/wasm";
const WASM = join(OUT, "plylab_bg.wasm");
const STAMP = join(OUT, "built-from");

const BINDGEN_FLAGS = ["--target", "web", "--omit-default-module-path"];
/** What counts is the gzipped size, which is least when alike functions stay whole and side by side. */
const OPTIMISER_FLAGS = [
  "-Oz",
  "--one-caller-inline-max-function-size=20",
  "--skip-pass=merge-similar-functions",
  "--reorder-functions-by-name",
  "--strip-producers",
];

/** A quick build is larger and a little slower, and ready in seconds. */
export function buildWasm({ quick }: { quick: boolean }): void {
  ensureWasmTarget();
  const bindgen = ensureWasmBindgen();
  const profile = quick ? "quick" : "release";

  announce("Compiling Rust to WebAssembly");
  run("cargo", [
    "build",
    "--lib",
    "--target",
    WASM_TARGET,
    "--profile",
    profile,
    ...hideHomeFolder(),
  ]);
  const compiled = join(
    process.env.CARGO_TARGET_DIR ?? "target",
    WASM_TARGET,
    profile,
    "plylab.wasm",
  );

  const recipe = [...BINDGEN_FLAGS, ...OPTIMISER_FLAGS].join();
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;
  rmSync(STAMP, { force: true });

  announce("Generating the JavaScript bindings");
  run(bindgen, [compiled, "--out-dir", OUT, ...BINDGEN_FLAGS]);
  if (!quick) {
    announce("Optimising the WebAssembly");
    runPackage("binaryen", "wasm-opt", [WASM, "-o", WASM, ...OPTIMISER_FLAGS]);
  }
  writeFileSync(STAMP, stamp);
}

/** Panic messages hold source paths, which should not give away the builder's user name. */
function hideHomeFolder(): string[] {
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  return ["--config", `target.${WASM_TARGET}.rustflags=${flags}`];
}
