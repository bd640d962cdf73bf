// Imports run one way: a layer may use only itself and those before it.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "@playwright/test";
import { GAMES } from "../../www/games/index.js";
import { ROOT } from "../support/server.js";

/** Each import that runs the wrong way. `importsOf` gives the layers that a file uses. */
function wrongImports(folder, suffix, layers, importsOf) {
  const files = readdirSync(join(ROOT, folder), { recursive: true });
  const imports = files
    .filter((file) => file.endsWith(suffix) && file !== "lib.rs")
    .flatMap((file) => {
      const used = importsOf(readFileSync(join(ROOT, folder, file), "utf8"), file);
      return used.map((layer) => ({ file, layer }));
    });
  expect(imports.length).toBeGreaterThan(100);
  const rank = (path) => layers.indexOf(path.split(sep)[0].replace(suffix, ""));
  return imports.filter(({ file, layer }) => rank(layer) > rank(file));
}

test("in Rust", () => {
  const used = (text) => [...text.matchAll(/\bcrate::(\w+)/g)].map(([, layer]) => layer);
  const layers = ["game", "ai", "games", "lab", "bindings", "cli"];
  expect(wrongImports("src", ".rs", layers, used)).toEqual([]);
});

test("in the front end", () => {
  const used = (text, file) =>
    [...text.matchAll(/"(\.[^"]*\.js)"/g)].map(([, path]) => join(dirname(file), path));
  const layers = ["engine", "library", "locales", "games", "panels", "element", "app"];
  expect(wrongImports("www", ".ts", layers, used)).toEqual([]);
});

test("no line of the tools or the element names a game", () => {
  // "nim" is inside "minimax".
  const names = GAMES.flatMap(({ name, title }) => [name, title.en]).map(
    (name) => `(?<![a-z])${name}`,
  );
  const namesGame = new RegExp(names.join("|"), "i");
  const files = ["www", "src"]
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true }).map((file) => join(top, file)),
    )
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) =>
      /^(www\/(panels\/|element\/|app\/tools)|src\/lab\/).*\.(ts|css|rs)$/.test(file),
    );
  expect(files.length).toBeGreaterThan(60);
  const lines = files.flatMap((file) =>
    readFileSync(join(ROOT, file), "utf8")
      .split("\n")
      .filter((line) => namesGame.test(line))
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(lines).toEqual([]);
});
