// Runs the tools that the scripts are made of, without a shell, so that they work on Windows too.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export function announce(step: string): void {
  console.log(`▸ ${step}`);
}

export function fail(message: string): never {
  console.error(`✗ ${message}`);
  process.exit(1);
}

/** Runs a command with its output shown, and says whether it succeeded. */
export function attempt(command: string, args: string[]): boolean {
  const { status, error } = spawnSync(command, args, { stdio: "inherit" });
  if (error) console.error(`${command} could not be started: ${error.message}`);
  return status === 0;
}

export function run(command: string, args: string[]): void {
  if (!attempt(command, args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** Like `run`, but others can run meanwhile. */
export async function runAside(command: string, args: string[]): Promise<void> {
  const [status] = await once(spawn(command, args, { stdio: "inherit" }), "exit");
  if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** What a command prints, or nothing if it fails or does not exist. */
export function output(command: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** The script behind one of an npm package's programs. */
export function packageProgram(name: string, program: string): string {
  const folder = join("node_modules", name);
  const manifest: { bin: Record<string, string> } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  return join(folder, manifest.bin[program] ?? program);
}

export function runPackage(name: string, program: string, args: string[]): void {
  run(process.execPath, [packageProgram(name, program), ...args]);
}

/** The first of these programs that is on the PATH. */
export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find(existsSync);
}
