import type { Candidate, Term } from "../../engine/types/decision.js";
import type { Words } from "../../locales/index.js";

const BOUND_SIGNS = { exact: "", upper: "≤ ", lower: "≥ " };
/** A forced result's score can be a huge number that says nothing to a reader. */
const LARGEST_TELLING_SCORE = 1000;
const TWO_DECIMALS = { maximumFractionDigits: 2, useGrouping: false };

/** A candidate's score for a reader, with "≤" or "≥" where it is only a bound. */
export function scoreText({ score, bound, winIn, visits }: Candidate, words: Words): string {
  if (visits) return `${Math.round(100 * score)}%`;
  if (winIn !== null && Math.abs(score) > LARGEST_TELLING_SCORE) {
    return words.t(winIn > 0 ? "score.win" : "score.loss");
  }
  return BOUND_SIGNS[bound] + words.signed(score);
}

/** The score without what a level adds to it at random. */
export function judgementOf({ score, terms }: Candidate): number {
  return score - (terms.find(({ name }) => name === "noise")?.value ?? 0);
}

/** From 0 to 1, a draw counting half. At a score of `scale`, the odds are e to 1. */
export function chanceOf(candidate: Candidate, scale = 1): number {
  if (candidate.winIn !== null) return Number(candidate.winIn > 0);
  return 1 / (1 + Math.exp(-judgementOf(candidate) / scale));
}

/** Only a forced result is certain, and that is given as a word. */
export function chanceText(candidate: Candidate, words: Words, scale: number | undefined): string {
  const { winIn, bound } = candidate;
  if (winIn !== null) return words.t(winIn > 0 ? "score.win" : "score.loss");
  if (scale === undefined) return words.t("score.draw");
  const percent = Math.min(99, Math.max(1, Math.round(100 * chanceOf(candidate, scale))));
  return `${BOUND_SIGNS[bound]}${percent}%`;
}

/** The terms to two decimals. The largest takes up the rounding, so that they add up as shown. */
export function roundedTerms({ terms, score }: Candidate): Term[] {
  const round = (value: number) =>
    Math.round(100 * Number(value.toLocaleString("en", TWO_DECIMALS)));
  const rest = terms.reduce((rest, { value }) => rest - round(value), round(score));
  const [largest] = terms.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  return terms.map((term) => ({
    ...term,
    value: (round(term.value) + (term === largest ? rest : 0)) / 100,
  }));
}
