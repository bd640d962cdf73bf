import type { CodeKit } from "../../module.js";
import { rival } from "../../shared/rivals.js";

export const kit: CodeKit = {
  examples: import.meta.glob("./*.{py,js}", { query: "?raw", import: "default", eager: true }),
  rivals: [rival("greedy")],
  games: 10,
  training: { settings: { preset: "rays", seed: 1 }, presets: ["rays", "space"], updates: 15_000 },
};
