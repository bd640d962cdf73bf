// Uses Plylab as other projects do: installed into an empty folder outside this checkout.

import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import webpack from "webpack";
import { ROOT, serve } from "../support/server.js";
import { article, expect, expectAiAnswers, test, widget } from "../support/test.js";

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

function project() {
  const folder = mkdtempSync(join(tmpdir(), "plylab-user-"));
  const files = {
    "package.json": '{ "type": "module", "private": true }',
    "index.html": article('<div id="root"></div><script type="module" src="./main.js"></script>'),
    "main.js": REACT_APP,
    "server.js": SERVER_USE,
    "typed.ts": TYPED_USE,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // The variables of `npm test` would point npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_OPTIONS)/.test(name)),
  );
  const run = (command) =>
    execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
  const install = (source) => {
    run(`npm install ${source}`);
    for (const name of ["react", "react-dom"])
      symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  };
  return { folder, run, install };
}

function expectEngineAndTypes({ run }) {
  expect(run("node server.js")).toBe("b2");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(run(`node "${tsc}" typed.ts --noEmit --strict --module nodenext --target es2022`)).toBe(
    "",
  );
}

async function expectLessonWorks(page, url) {
  await page.goto(url);
  await expectAiAnswers(widget(page));
  await expect(page.locator("output")).toHaveText("b2");
}

async function expectViteBuildWorks(page, { folder }) {
  await build({ root: folder, base: "./", configFile: false, logLevel: "error" });
  const site = await serve({ folder: join(folder, "dist") });
  await expectLessonWorks(page, site.url);
  site.close();
}

test.describe("from the tarball", () => {
  test.describe.configure({ mode: "default" });
  let user = {};

  test.beforeAll(() => {
    user = project();
    const tarball = user.run(`npm pack "${ROOT}" --ignore-scripts --silent`).split("\n").at(-1);
    user.install(`./${tarball} --offline`);
  });
  test.afterAll(() => rmSync(user.folder, { recursive: true }));

  test("the engine runs in Node, the element imports on a server, and both have types", () => {
    expectEngineAndTypes(user);
  });

  test("a React page works in Vite's build and in its development server", async ({ page }) => {
    await expectViteBuildWorks(page, user);
    const server = await createServer({
      root: user.folder,
      configFile: false,
      logLevel: "error",
      server: { host: "127.0.0.1" },
    });
    await server.listen();
    await expectLessonWorks(page, server.resolvedUrls.local[0]);
    await server.close();
  });

  test("a React page works in webpack's build", async ({ page }) => {
    const folder = join(user.folder, "webpack");
    const options = {
      mode: "development",
      devtool: false,
      context: user.folder,
      entry: "./main.js",
      output: { path: folder },
    };
    const stats = await new Promise((resolve) => webpack(options, (_, stats) => resolve(stats)));
    expect([...stats.compilation.errors, ...stats.compilation.warnings].map(String)).toEqual([]);
    writeFileSync(
      join(folder, "index.html"),
      article('<div id="root"></div><script src="main.js"></script>'),
    );
    const site = await serve({ folder });
    await expectLessonWorks(page, site.url);
    await widget(page).set({ game: "tactics", aiOptions: null });
    await expect(widget(page).element.locator("canvas")).toBeVisible();
    site.close();
  });
});

test("an install from a git URL builds itself and works @slow", async ({ page }) => {
  test.setTimeout(1_200_000);
  const user = project();
  user.install(`git+${pathToFileURL(ROOT)} --allow-git=all`);
  expectEngineAndTypes(user);
  await expectViteBuildWorks(page, user);
  rmSync(user.folder, { recursive: true });
});
