// Puts Python into a site's `python/` folder: Pyodide from its npm package, and NumPy from PyPI.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import type { Manifest } from "../../www/panels/code/python-files.js";
import { announce, fail, findProgram, output, run } from "./process.js";
import { cacheFolder } from "./toolchain.js";

const PYODIDE = "node_modules/pyodide";
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
const LOCK = "pyodide-lock.json";

const NUMPY = {
  version: "2.6.0rc1",
  platform: "pyemscripten_2026_0_wasm32",
  sha256: "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
};

function findPython(): string | undefined {
  return findProgram(["python3", "python"]);
}

export function runPython(...words: string[]): void {
  run(findPython() ?? fail("This needs Python 3.11 or later."), words);
}

/** Makes a virtual environment with these packages in the cache, and returns its interpreter. */
export function ensurePythonPackages(...packages: string[]): string {
  const folder = cacheFolder(`python-${packages.join("-").replaceAll("==", "")}`);
  const python = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const stamp = join(folder, "installed");
  if (existsSync(stamp)) return python;
  announce(`Installing ${packages.join(", ")}`);
  runPython("-m", "venv", folder);
  run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages]);
  writeFileSync(stamp, "");
  return python;
}

/** Returns the files that a page may fetch, from the site's root. */
export function copyPython(site: string): string[] {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
  const path = `python/${version}`;
  const folder = join(site, path);
  mkdirSync(folder, { recursive: true });
  cpSync("licenses/python", join(folder, "licenses"), { recursive: true });

  const wheel = numpyWheel();
  for (const file of PYODIDE_FILES) copyFileSync(join(PYODIDE, file), join(folder, file));
  if (wheel) copyFileSync(wheel, join(folder, basename(wheel)));
  // The lock file lists the packages on Pyodide's own host, of which none is to be had here.
  const { info } = JSON.parse(readFileSync(join(PYODIDE, LOCK), "utf8"));
  writeFileSync(join(folder, LOCK), JSON.stringify({ info, packages: {} }));

  const sizes = (names: string[]) =>
    Object.fromEntries(names.map((name) => [name, statSync(join(folder, name)).size]));
  const manifest: Manifest = {
    python: sizes([...PYODIDE_FILES, LOCK]),
    numpy: wheel ? sizes([basename(wheel)]) : undefined,
  };
  writeFileSync(join(folder, "files.json"), JSON.stringify(manifest));
  return ["files.json", ...Object.keys({ ...manifest.python, ...manifest.numpy })].map(
    (name) => `${path}/${name}`,
  );
}

/** Downloads the wheel once, into the user's cache. */
function numpyWheel(): string | undefined {
  const { version, platform, sha256 } = NUMPY;
  const folder = cacheFolder("wheels");
  const wheel = join(folder, `numpy-${version}-cp314-cp314-${platform}.whl`);
  const isGenuine = () =>
    existsSync(wheel) && createHash("sha256").update(readFileSync(wheel)).digest("hex") === sha256;
  if (isGenuine()) return wheel;

  rmSync(wheel, { force: true });
  const python = findPython();
  const flags = `--no-deps --only-binary=:all: --platform ${platform} --python-version 3.14 --retries 1`;
  if (python)
    output(python, [
      "-m",
      "pip",
      "download",
      ...flags.split(" "),
      "--dest",
      folder,
      `numpy==${version}`,
    ]);
  if (isGenuine()) return wheel;
  const cause = existsSync(wheel)
    ? "the wheel's hash is not the pinned one"
    : "pip is missing, or could not download it";
  announce(`Leaving NumPy out: ${cause}. Plain Python will still run.`);
  return undefined;
}
