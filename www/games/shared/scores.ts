import type { Candidate } from "../../engine/types/decision.js";
import type { Words } from "../../locales/index.js";

const BOUND_SIGNS = { exact: "", upper: "≤ ", lower: "≥ " };
/** A forced result's score can be a huge number that says nothing to a reader. */
const LARGEST_TELLING_SCORE = 1000;

/** A candidate's score for a reader, with "≤" or "≥" where it is only a bound. */
export function scoreText({ score, bound, winIn }: Candidate, words: Words): string {
  if (winIn !== null && Math.abs(score) > LARGEST_TELLING_SCORE) {
    return words.t(winIn > 0 ? "score.win" : "score.loss");
  }
  return BOUND_SIGNS[bound] + words.signed(score);
}
