import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PLAIN_ENV } from "../support/project.js";
import { ROOT } from "../support/server.js";

const CONFIG = `
  import config from "../../tests/playwright.config.js";
  export default { ...config, outputDir: "output", reporter: config.reporter.map(([name]) => [name.replace("./", "../../tests/")]) };`;
const SPEC = `
  import { test } from "@playwright/test";
  test("steady", () => {});
  test("unsteady", () => {
    if (test.info().retry === 0) throw new Error("the first cause");
  });`;

test("CI's output ends with each flaky test and its first error @slow", () => {
  const config = test.info().outputPath("playwright.config.ts");
  writeFileSync(config, CONFIG);
  writeFileSync(test.info().outputPath("example.spec.ts"), SPEC);
  const program = join(ROOT, "node_modules/@playwright/test/cli.js");
  const { stdout } = spawnSync(process.execPath, [program, "test", "--config", config], {
    env: { ...PLAIN_ENV, CI: "true" },
    encoding: "utf8",
  });
  const [, ...reports] = stdout.split("✗ FLAKY: ");
  expect(reports).toEqual([
    expect.stringMatching(/^example.spec.ts › unsteady\n.*the first cause/s),
  ]);
});
