// Bundles www/ into dist/.

import { build, type InlineConfig } from "vite";
import { announce } from "./process.js";

const COMMON = { configFile: false, base: "./", logLevel: "warn", publicDir: false } as const;

function library(entry: string, fileName: string): InlineConfig {
  return {
    ...COMMON,
    build: {
      emptyOutDir: false,
      target: "es2022",
      lib: { entry, formats: ["es"], fileName: () => fileName },
      rolldownOptions: {
        output: {
          minify: true,
          assetFileNames: "assets/[name]-[hash][extname]",
          chunkFileNames: "assets/[name]-[hash].js",
        },
      },
    },
  };
}

export async function bundleEngine(): Promise<void> {
  announce("Bundling the engine");
  await build(library("www/engine/index.ts", "engine.js"));
}
