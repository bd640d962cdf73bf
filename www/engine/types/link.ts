// This file was generated from src/lab/link/mod.rs. Do not edit it manually.

/** Attributes that a link can carry: how a game is played and shown. */
export const SETTINGS = [
    "human",
    "ai",
    "level",
    "ai-options",
    "train-options",
    "autoplay",
    "loop",
    "speed",
    "readonly",
    "show",
    "only",
    "controls",
    "task",
    "tree",
    "tree-options",
    "tree-step",
    "marks",
    "coords",
    "lang",
    "theme",
] as const;
