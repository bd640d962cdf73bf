// Builds the Rust library into www/engine/wasm/.
//
// The crate is compiled once, and then linked once for each wasm file. The linker keeps only what a
// file's exports reach, so a file holds one game and nothing of the others. `src/bindings.rs` says
// how the exports are named.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, fail, packageProgram, run, runAside } from "./process.js";
import { ensureWasmBindgen, ensureWasmTarget, WASM_TARGET, wasmLinker } from "./toolchain.js";

const OUT = "www/engine/wasm";
const CATALOG = "catalog:";
const WHOLE = "whole";

/** What rustc passes when it links for this target. */
const LINK_FLAGS =
  "-flavor wasm -z stack-size=1048576 --stack-first --allow-undefined --no-entry -O2 --strip-debug";
const BINDGEN_FLAGS =
  "--target no-modules --out-name plylab --omit-default-module-path --remove-name-section --remove-producers-section";
/** Inlining would make a file shorter, but longer once it is gzipped. */
const SHRINK_FLAGS = "-Os --skip-pass=inlining-optimizing --strip-target-features";

/** `quick` skips link-time optimisation and wasm-opt: the files are larger, and ready in seconds. */
export async function buildWasm(quick = process.argv.includes("--quick")): Promise<void> {
  ensureWasmTarget();
  const bindgen = ensureWasmBindgen();
  announce("Compiling Rust to WebAssembly");
  const folder = compile(quick ? "quick" : "release");

  const compiled = readFileSync(join(folder, "plylab.wasm"));
  const script = readFileSync(new URL(import.meta.url));
  const stamp = createHash("sha256").update(compiled).update(script).digest("hex");
  const stampFile = join(OUT, "built-from");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  announce("Linking each game's files");
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(compiled))
    .map(({ name }) => name)
    .filter((name) => name !== "memory");
  const files = exports.flatMap((name) => name.split(CATALOG)[1] ?? []);
  const linker = wasmLinker();
  const link = async (file: string) => {
    const own = join(folder, "linked", file);
    const [list, linked] = [join(own, "exports.txt"), join(own, "linked.wasm")];
    mkdirSync(own, { recursive: true });
    // In a file, since a command line on Windows is too short for them.
    const kept = exports.filter((name) => belongs(name, file));
    writeFileSync(list, kept.map((name) => `--export=${name}\n`).join(""));
    const library = join(folder, "libplylab.a");
    await runAside(linker, [...LINK_FLAGS.split(" "), `@${list}`, library, "-o", linked]);
    await runAside(bindgen, [...BINDGEN_FLAGS.split(" "), linked, "--out-dir", own]);
    // It is slow, so it is kept for the files that a first download holds.
    if (!quick && file.endsWith(".play")) await shrink(join(own, "plylab_bg.wasm"));
  };
  await Promise.all(files.map(link));
  install(join(folder, "linked"), files);
  writeFileSync(stampFile, stamp);
}

function shrink(file: string): Promise<void> {
  const program = packageProgram("binaryen", "wasm-opt");
  return runAside(process.execPath, [program, ...SHRINK_FLAGS.split(" "), file, "-o", file]);
}

/** Returns the folder with the static library, and with a wasm file that names every export. */
function compile(profile: string): string {
  // Panic messages hold source paths, which should not give away the builder's user name.
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  run("cargo", [
    ...["rustc", "--lib", "--crate-type", "staticlib,cdylib", "--features", "bindings"],
    ...["--target", WASM_TARGET, "--profile", profile],
    ...["--config", `target.${WASM_TARGET}.rustflags=${flags}`],
  ]);
  return join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile);
}

/** Whether an export goes into a file, which is `whole` or `<game>.<kind>`. */
function belongs(name: string, file: string): boolean {
  if (name.startsWith(CATALOG)) return name === CATALOG + file;
  if (name.includes("custom_define")) return file === WHOLE || file.startsWith("custom.");
  const kind = /tools|records/i.exec(name)?.[0].toLowerCase();
  return !kind || file === WHOLE || file.endsWith(`.${kind}`);
}

/** Every file runs on the whole engine's JavaScript, made a function so that each gets a copy. */
function install(linked: string, files: string[]): void {
  const generated = (file: string, suffix: string) => join(linked, file, `plylab${suffix}`);
  const read = (file: string, suffix: string) => readFileSync(generated(file, suffix), "utf8");
  const bindings = read(WHOLE, ".js");
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT);
  for (const file of files) {
    // wasm-bindgen numbers some imports in the order that it meets them.
    const numbered = read(file, ".js").match(/__wbindgen_\w+_\d{16}: .+\n.+/g) ?? [];
    const differing = numbered.find((each) => !bindings.includes(each));
    if (differing) fail(`${file}.wasm and ${WHOLE}.wasm disagree on this import:\n${differing}`);
    copyFileSync(generated(file, "_bg.wasm"), join(OUT, `${file}.wasm`));
  }
  // Only `initSync` is used. Once nothing names the loader that fetches, the bundler drops it.
  const withoutLoader = bindings.replace("Object.assign(__wbg_init, ", "Object.assign(");
  writeFileSync(
    join(OUT, "plylab.js"),
    `export default function () {\n${withoutLoader}\nreturn wasm_bindgen;\n}\n`,
  );
  writeFileSync(
    join(OUT, "plylab.d.ts"),
    `${read(WHOLE, ".d.ts")}\nexport type { wasm_bindgen as Raw };\nexport default function (): typeof wasm_bindgen;\n`,
  );
}
