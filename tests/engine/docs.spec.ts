import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/server.js";
import { expect, test, widget } from "../support/test.js";

function examples(page, language) {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = [...text.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))];
  expect(blocks.length).toBeGreaterThan(0);
  return blocks.map(([, code]) => code);
}

test("the engine's examples print what their comments say", () => {
  const pages = ["engine", "learning", "gomoku-records"];
  for (const code of pages.flatMap((page) => examples(`docs/${page}.md`, "js"))) {
    const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, line]) => line);
    const env = { ...process.env, FORCE_COLOR: "0" };
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      cwd: ROOT,
      env,
      input: code,
      encoding: "utf8",
    });
    expect(printed.trim().split("\n")).toEqual(promised);
  }
});

test("the embedding examples each show a board and no error", async ({ page, site, embed }) => {
  const html = ["README.md", "docs/embedding.md"]
    .flatMap((file) => examples(file, "html"))
    .join("");
  await embed(html.replaceAll('src="/plylab/', `src="${site.url}`));
  await expect(page.locator("plylab-game canvas")).toHaveCount(
    html.split("</plylab-game>").length - 1,
  );
  expect(await widget(page).events("plylab-error")).toEqual([]);
});
