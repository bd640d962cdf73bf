import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { load } from "../../dist/engine.js";
import { examples, PAGES, read } from "../support/manual.js";
import { ROOT } from "../support/server.js";
import { expect, test, widget } from "../support/test.js";

test("the scripts print what their comments say", () => {
  for (const input of examples("js")) {
    const promised = [...input.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, line]) => line);
    const options = {
      cwd: ROOT,
      env: { ...process.env, FORCE_COLOR: "0" },
      input,
      encoding: "utf8",
    };
    const printed = execFileSync(process.execPath, ["--input-type=module"], options);
    expect(printed.trim().split("\n")).toEqual(promised);
  }
});

test("the scenarios, positions and links open", async () => {
  const lab = await load();
  for (const scenario of examples("jsonc"))
    expect(lab.newGame("tactics", { scenario }).over).toBe(false);
  const [marks, snake, link] = [...read("docs/formats.md").matchAll(/```text\n(.*)\n/g)].map(
    ([, text]) => text,
  );
  expect(lab.newGame("tictactoe", { position: marks }).legalMoves()).toHaveLength(7);
  expect(lab.newGame("snake", { position: snake }).state().body).toHaveLength(6);
  expect(lab.readLink(link).at).toBe(2);
});

test("the figures each show a board or a tree, and no error", async ({ page, site, embed }) => {
  for (const html of examples("html")) {
    const placed = html.replaceAll('src="/plylab/', `src="${site.url}`);
    if (html.startsWith("<iframe")) {
      await embed(`<plylab-game></plylab-game>${placed}`);
      await expect(page.frameLocator("iframe").locator(".stage canvas")).toBeVisible();
      continue;
    }
    await embed(placed);
    for (const figure of await page.locator("plylab-game").all())
      await expect(figure.locator(".stage canvas, .tree-caption").first()).toBeVisible();
    expect(await widget(page).events("plylab-error"), html).toEqual([]);
  }
});

test("every link leads to a file, and to a heading in it", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of PAGES) {
    for (const [, file, heading] of read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const headings = read(file ? join(dirname(page), file) : page).match(/(?<=^#+ ).*/gm) ?? [];
      if (heading) expect(headings.map(anchor), `${page}: ${file}`).toContain(heading);
    }
  }
});
