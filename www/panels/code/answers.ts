// The shapes of a right answer, which both the page and the sandbox test.

/** A network's first layer grows with them. */
const MOST_INPUTS = 2048;

export function isNumber(answer: unknown): answer is number {
  return typeof answer === "number" && !Number.isNaN(answer);
}

/** True and false count as 1 and 0. Without `length`, a list of any sensible length will do. */
export function isNumberList(answer: unknown, length?: number): answer is number[] {
  return (
    Array.isArray(answer) &&
    (length ? answer.length === length : answer.length > 0 && answer.length <= MOST_INPUTS) &&
    answer.every(
      (item) => typeof item === "boolean" || (isNumber(item) && Number.isFinite(Math.fround(item))),
    )
  );
}
