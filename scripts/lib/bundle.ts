// Bundles www/ into dist/: the engine, the element in two forms, and the site.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from "vite";
import { announce, runPackage } from "./process.js";
import { copyPython } from "./python.js";
import { traditional } from "./traditional.js";

/** Gzipped. */
const HEAVY_BYTES = 64_000;

/** Serves `import text from "./module.js?script"`, for code that runs where nothing can be fetched. */
const scriptText: Plugin = {
  name: "script-text",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?script")) return;
    const config = classicScript(id.replace("?script", ""), "script.js");
    const built = await bundle(mergeConfig(config, { build: { write: false } }));
    const [{ output }] = built as [Rolldown.RolldownOutput];
    for (const module of output[0].moduleIds.filter(existsSync)) this.addWatchFile(module);
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

/**
 * uPlot 1.6.32 makes a number format of the browser's language on import, which throws if that is
 * `C` or `en-US@posix`. The charts bring their own formats.
 */
const uplotLanguage: Plugin = {
  name: "uplot-language",
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler: (code) => code.replace("nav.language", '"en"'),
  },
};

/**
 * A browser reads a classic script in its page's encoding, and only ASCII is the same in all.
 * The minifier's own option passes over tagged templates, which lit-html is made of.
 */
const asciiOnly: Plugin = {
  name: "ascii-only",
  generateBundle(_, files) {
    const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(files)) {
      if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
    }
  },
};

/** Vite's helper fetches the style sheets of a lazy chunk. Ours carry their styles inside. */
const noPreload: Plugin = {
  name: "no-preload",
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

export const COMMON: InlineConfig = {
  configFile: false,
  base: "./",
  logLevel: "warn",
  publicDir: false,
  plugins: [scriptText, uplotLanguage, traditional()],
  resolve: {
    // This build of lit-html is the same in a browser, and can also be imported on a server.
    alias: [
      { find: /^lit-html$/, replacement: resolve("node_modules/lit-html/node/lit-html.js") },
      { find: /^lit-html\/(.+)/, replacement: `${resolve("node_modules/lit-html/node")}/$1` },
    ],
  },
  build: {
    emptyOutDir: false,
    target: ["es2022", "chrome117", "firefox121", "safari16.4", "ios16.4"],
    modulePreload: false,
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: true,
        assetFileNames: "assets/[name]-[hash][extname]",
        chunkFileNames: "assets/[name]-[hash].js",
      },
    },
  },
};

function bundle(config: InlineConfig): Promise<unknown> {
  return build(mergeConfig(COMMON, config));
}

function esModule(entry: string, file: string): InlineConfig {
  return { build: { lib: { entry, formats: ["es"], fileName: () => file } } };
}

/** One file with everything inside. */
function classicScript(entry: string, file: string): InlineConfig {
  return {
    plugins: [asciiOnly],
    resolve: {
      alias: [
        { find: /^.*\/wasm-files\.js$/, replacement: resolve("www/engine/wasm-files.inline.ts") },
        { find: /\.js\?url&no-inline$/, replacement: ".js?url&inline" },
      ],
    },
    build: { lib: { entry, formats: ["iife"], name: "plylab", fileName: () => file } },
  };
}

export async function bundleEngine(): Promise<void> {
  announce("Bundling the engine");
  await bundle(esModule("www/engine/index.ts", "engine.js"));
  for (const game of ["connect4", "nim"])
    cpSync(`www/games/${game}/${game}.js`, `dist/examples/${game}.js`);
}

export async function bundleElement(): Promise<void> {
  announce("Bundling the element");
  await bundle(esModule("www/element/index.ts", "plylab.js"));
  await bundle(classicScript("www/element/standalone.ts", "plylab.standalone.js"));
  runPackage("typescript", "tsc", ["--project", "tsconfig.types.json"]);
}

/** What the offline cache takes only once it is used. Every game must play offline. */
function isHeavyAndOptional(asset: string): boolean {
  const playsAGame = /\.play-|custom\.tools-/.test(asset);
  return !playsAGame && gzipSync(readFileSync(`dist/${asset}`)).length > HEAVY_BYTES;
}

export async function bundleSite(): Promise<void> {
  announce("Bundling the site");
  const site = await bundle({
    plugins: [noPreload],
    build: { assetsInlineLimit: 0, rolldownOptions: { input: ["index.html", "embed.html"] } },
  });
  await bundle(classicScript("www/app/embed.ts", "embed.js"));
  copyFileSync("bot.html", "dist/bot.html");

  const assets = (site as Rolldown.RolldownOutput).output
    .map(({ fileName }) => fileName)
    .filter((name) => name.startsWith("assets/"))
    .sort();
  const optional = [...assets.filter(isHeavyAndOptional), ...copyPython("dist")];
  const files = ["index.html", "bot.html", ...assets.filter((name) => !optional.includes(name))];
  const id = createHash("sha256")
    .update([...assets, ...optional].join())
    .update(readFileSync("dist/bot.html"))
    .update(readFileSync("dist/index.html"))
    .digest("hex")
    .slice(0, 12);
  const worker = classicScript("www/app/service-worker.ts", "service-worker.js");
  await bundle(
    mergeConfig(worker, { define: { RELEASE: JSON.stringify({ id, files, optional }) } }),
  );
}
