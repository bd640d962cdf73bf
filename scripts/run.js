// Starts a TypeScript script, first installing the npm packages if they are missing or stale.
// It is the one file in plain JavaScript, because it runs before anything is installed.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
const npmJustInstalled =
  process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/tsx");
if (!npmJustInstalled && (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock)) {
  console.log("▸ Installing npm packages");
  const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false";
  if (spawnSync(install, { shell: true, stdio: "inherit" }).status !== 0) process.exit(1);
  writeFileSync(stamp, lock);
}

const { register } = await import("tsx/esm/api");
register();
const [script = ""] = process.argv.splice(2, 1);
await import(pathToFileURL(script).href);
