// The named scenarios, in the order in which they are offered.

export const BATTLES = [
  "first-steps",
  "the-bridge",
  "crossfire",
  "the-warlock",
  "the-last-word",
  "bitter-marsh",
  "two-fords",
];

export const PUZZLES = [
  "scoring",
  "out-of-reach",
  "clean-kill",
  "resupply",
  "choke-point",
  "careful-leader",
  "running-buff",
  "no-stalling",
];
