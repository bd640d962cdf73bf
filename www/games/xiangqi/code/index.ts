import type { CodeKit } from "../../module.js";

const RANDOM = { name: "random", options: {}, limits: {} };
const level = (level: number) => ({ name: "alphabeta", options: { level }, limits: {} });

export const kit: CodeKit = {
  examples: import.meta.glob("./*.{py,js}", { query: "?raw", import: "default", eager: true }),
  rivals: [RANDOM, level(1), level(2)],
  games: 4,
};
