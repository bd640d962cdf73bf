// Runs every shell command of the manual in a fresh clone, with the long ones scaled down.

import { execSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { examples } from "../support/manual.js";
import {
  expectEngineAndTypes,
  expectViteBuildWorks,
  PLAIN_ENV,
  project,
} from "../support/project.js";
import { ROOT } from "../support/server.js";
import { expect, expectAiAnswers, test, widget } from "../support/test.js";

const LINES = examples("sh")
  .flatMap((block) => block.split("\n"))
  .map((line) => line.replace(/ +#.*/, ""))
  .filter(Boolean);

/** How to try each command, by how it starts. Later ones use what earlier ones made. */
const TRIALS = {
  async "npm start"(line, { clone, env, page }) {
    const options = {
      cwd: clone,
      env,
      shell: true,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    };
    const server = spawn(line, options);
    try {
      let [printed, address] = ["", undefined];
      for await (const text of server.stdout) {
        printed += text;
        address = /running at (http\S+)\s/.exec(printed)?.[1];
        if (address) break;
      }
      expect(address, printed).toBeDefined();
      await page.goto(address);
      await expectAiAnswers(widget(page));
    } finally {
      if (server.exitCode === null) process.kill(-server.pid);
    }
  },

  "npm test": (line, { run }) => expect(run(`${line} -- pinned`)).toContain("2 passed"),

  "npm pack": (line, { run }) => expect(run(line)).toMatch(/plylab-[\d.]+\.tgz\s*$/),

  "npm run release"(line, { run }) {
    expect(() => run(`${line} -- v0.0.0`)).toThrow(/The tag is v0.0.0/);
    run(line);
    expect(run("tar --list --file release/*.tgz")).toContain("package/dist/plylab.js");
    const zipped = run("python3 -m zipfile --list release/*-site.zip");
    for (const file of ["index.html", "plylab.js", "LICENSE-MIT"])
      expect(zipped).toContain(`plylab/${file} `);
  },

  async "npm install"(line, { clone, env, page }) {
    const user = project(env);
    user.install(line.replace("/path/to/plylab", clone).replace("path/to", clone));
    expectEngineAndTypes(user);
    await expectViteBuildWorks(page, user);
    rmSync(user.folder, { recursive: true });
  },

  "cargo run"(line, { clone, run }) {
    run(line.replace(/\d+:\d+:/g, "4:200:"));
    const size = (file) => statSync(join(clone, file)).size;
    const game = /train-(\w+)/.exec(line)[1];
    expect(size("network.bin")).toBe(size(`src/games/${game}/engine/network.bin`));
  },

  "cargo install": (line, { run }) => run(line),

  "plylab gomocup": (line, { run }) =>
    expect(run(line, "START 15\nBEGIN\nEND\n")).toMatch(/^OK\s+7,7\s*$/),

  "plylab uci": (line, { run }) =>
    expect(run(line, "uci\nposition startpos\ngo depth 2\n")).toMatch(/^bestmove [a-i]\d[a-i]\d/m),

  "npm run bench -- xiangqi"(line, { run }) {
    const filled = line.replace("path/to/engine", '"plylab uci"');
    expect(run(`${filled} --games 2 --ms 10`)).toMatch(/\+\d =\d −\d, 0 void/);
  },

  "npm run bench -- gomoku"(line, { clone, run }) {
    writeFileSync(join(clone, "openings.txt"), "h8i9j6\n");
    const filled = line.replace("path/to/engine", '"plylab gomocup"').replace("path/to/", "");
    expect(run(`${filled} --games 2 --ms 10`)).toMatch(/\+\d =\d −\d, 0 void/);
  },

  "npm run bench -- snake-planning": (line, { run }) =>
    expect(run(`${line} --largest 10`)).toContain("150/150"),
};

test("every shell command of the manual has a trial, and every trial a command", () => {
  const trials = LINES.map(
    (line) => Object.keys(TRIALS).find((start) => line.startsWith(start)) ?? line,
  );
  expect(new Set(trials)).toEqual(new Set(Object.keys(TRIALS)));
});

test("the manual's shell commands work in a fresh clone @slow", async ({ page }) => {
  test.setTimeout(2_400_000);
  const folder = mkdtempSync(join(tmpdir(), "plylab-newcomer-"));
  const clone = join(folder, "plylab");
  execSync(`git clone --quiet "${ROOT}" "${clone}"`);
  const env = {
    ...PLAIN_ENV,
    CARGO_INSTALL_ROOT: folder,
    CARGO_TARGET_DIR: join(folder, "target"),
    PATH: [join(folder, "bin"), process.env.PATH].join(delimiter),
  };
  const run = (command, input = "") =>
    execSync(command, { cwd: clone, env, input, encoding: "utf8", stdio: "pipe" });
  for (const [start, trial] of Object.entries(TRIALS)) {
    for (const line of LINES.filter((each) => each.startsWith(start)))
      await test.step(line, () => trial(line, { clone, env, run, page }));
  }
  rmSync(folder, { recursive: true });
});
