// Builds the Rust library into www/engine/wasm/: whole, and as the smaller starter.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, packageProgram, run, runAside } from "./process.js";
import { ensureWasmBindgen, ensureWasmTarget, WASM_TARGET } from "./toolchain.js";

const OUT = "www/engine/wasm";

const EDITIONS = {
  plylab: { profile: "release", flags: [] },
  starter: { profile: "starter", flags: ["--no-default-features"] },
};
/** Larger, a little slower, and ready in seconds. It stands in for both editions. */
const QUICK = { profile: "quick", flags: [] };

type Edition = keyof typeof EDITIONS;

const BINDGEN_FLAGS = ["--target", "web", "--omit-default-module-path"];
/** What counts is the gzipped size, which is least when alike functions stay whole and side by side. */
const OPTIMISER_FLAGS = [
  "-Oz",
  "--one-caller-inline-max-function-size=20",
  "--skip-pass=merge-similar-functions",
  "--reorder-functions-by-name",
  "--strip-producers",
];

export async function buildWasm(...editions: Edition[]): Promise<void> {
  ensureWasmTarget();
  const bindgen = ensureWasmBindgen();
  announce("Compiling Rust to WebAssembly");
  await Promise.all(editions.map((edition) => buildEdition(edition, bindgen)));
}

async function buildEdition(name: Edition, bindgen: string): Promise<void> {
  const isQuick = process.argv.includes("--quick");
  const { profile, flags } = isQuick ? QUICK : EDITIONS[name];
  const build = ["build", "--lib", "--target", WASM_TARGET, "--profile", profile];
  await runAside("cargo", [...build, ...flags, ...hideHomeFolder()]);
  const target = process.env.CARGO_TARGET_DIR ?? "target";
  const compiled = join(target, WASM_TARGET, profile, "plylab.wasm");

  const stampFile = join(OUT, `${name}.built-from`);
  const recipe = [...BINDGEN_FLAGS, ...OPTIMISER_FLAGS].join();
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });

  announce(`Generating the JavaScript bindings (${name})`);
  run(bindgen, [compiled, "--out-dir", OUT, "--out-name", name, ...BINDGEN_FLAGS]);
  if (!isQuick) {
    announce(`Optimising the WebAssembly (${name})`);
    const wasm = join(OUT, `${name}_bg.wasm`);
    const optimiser = packageProgram("binaryen", "wasm-opt");
    await runAside(process.execPath, [optimiser, wasm, "-o", wasm, ...OPTIMISER_FLAGS]);
  }
  writeFileSync(stampFile, stamp);
}

/** Panic messages hold source paths, which should not give away the builder's user name. */
function hideHomeFolder(): string[] {
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  return ["--config", `target.${WASM_TARGET}.rustflags=${flags}`];
}
