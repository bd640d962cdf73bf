import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  // Installing from git compiles everything afresh, which takes minutes.
  grepInvert: process.env.PLYLAB_SLOW_TESTS ? undefined : /@slow/,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1100, height: 800 },
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.PLYLAB_CHROMIUM, args: ["--disable-gpu"] },
  },
});
