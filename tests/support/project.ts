// Another project, in an empty folder outside this checkout, that uses Plylab as a package.

import { execSync } from "node:child_process";
import { mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { ROOT, serve } from "./server.js";
import { article, expect, expectAiAnswers, widget } from "./test.js";

const REACT_APP = `
  import "plylab";
  import { createElement, StrictMode, useState } from "react";
  import { createRoot } from "react-dom/client";

  function Lesson() {
    const [last, setLast] = useState("none");
    const game = createElement("plylab-game", { level: 5, autoplay: false, "ai-options": '{"textbook":true}', "onplylab-move": (event) => setLast(event.detail.move) });
    return createElement("div", null, game, createElement("output", null, last));
  }
  createRoot(document.querySelector("#root")).render(createElement(StrictMode, null, createElement(Lesson)));`;

const TYPED_USE = `
  import "plylab";
  import "plylab/standalone";
  import { type Decision, load } from "plylab/engine";

  const lab = await load();
  const game = lab.newGame("snake", { columns: 10 });
  const head: [number, number] | undefined = game.state().body[0];
  const decision: Decision = lab.newAgent("snake", "greedy").think(game, { nodes: 10 });
  const element = document.createElement("plylab-game");
  element.addEventListener("plylab-move", (event) => element.play(event.detail.move));
  element.level = String([head, decision].length);
  // @ts-expect-error A move is text.
  game.play(7);`;

const SERVER_USE = `
  import "plylab";
  import "plylab/standalone";
  import { load } from "plylab/engine";

  const lab = await load();
  console.log(lab.newAgent("tictactoe").think(lab.open("v=1&game=tictactoe&moves=a1")).move);`;

/** The variables of `npm test` would point npm and Playwright back at this run. */
export const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_OPTIONS|TEST_|PW_|FORCE_COLOR)/.test(name),
  ),
);

export function project(env = PLAIN_ENV) {
  const folder = mkdtempSync(join(tmpdir(), "plylab-user-"));
  const files = {
    "package.json": '{ "type": "module", "private": true }',
    "index.html": article('<div id="root"></div><script type="module" src="./main.js"></script>'),
    "main.js": REACT_APP,
    "server.js": SERVER_USE,
    "typed.ts": TYPED_USE,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const run = (command) =>
    execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
  const install = (command) => {
    run(command);
    for (const name of ["react", "react-dom"])
      symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  };
  return { folder, run, install };
}

export function expectEngineAndTypes({ run }) {
  expect(run("node server.js")).toBe("b2");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(run(`node "${tsc}" typed.ts --noEmit --strict --module nodenext --target es2022`)).toBe(
    "",
  );
}

export async function expectLessonWorks(page, url) {
  await page.goto(url);
  await expectAiAnswers(widget(page));
  await expect(page.locator("output")).toHaveText("b2");
}

export async function expectViteBuildWorks(page, { folder }) {
  await build({ root: folder, base: "./", configFile: false, logLevel: "error" });
  const site = await serve({ folder: join(folder, "dist") });
  await expectLessonWorks(page, site.url);
  site.close();
}
