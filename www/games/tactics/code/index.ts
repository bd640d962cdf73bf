import type { CodeKit } from "../../module.js";
import { rival } from "../../shared/rivals.js";

export const kit: CodeKit = {
  examples: import.meta.glob("./*.{py,js}", { query: "?raw", import: "default", eager: true }),
  rivals: [rival("nearest"), rival("tactician", 1)],
  games: 2,
};
