// The tools' words. Even the list of their files would add to every first download.

import type { Files, Messages } from "./languages.js";

export const FILES: Files = import.meta.glob<Messages>(
  ["./*/on-demand/*.json", "../games/*/locales/{tools,code}/*.json"],
  { import: "default" },
);
