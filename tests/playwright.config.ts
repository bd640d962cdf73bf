import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  // The tour and the fresh clone take minutes.
  grepInvert: process.env.PLYLAB_SLOW_TESTS || process.env.PLYLAB_TOUR ? undefined : /@slow/,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Headless Chromium can stall on a busy machine. A test that needs its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1100, height: 800 },
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.PLYLAB_CHROMIUM, args: ["--disable-gpu"] },
  },
});
