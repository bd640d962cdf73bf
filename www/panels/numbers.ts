import type { Words } from "../locales/index.js";

const formats = new Map<string, Intl.NumberFormat>();

/** A measured number, to a few significant digits however small it is. */
export function figure(value: number, { language }: Words, digits = 3): string {
  const key = `${language} ${digits}`;
  const format =
    formats.get(key) ?? new Intl.NumberFormat(language, { maximumSignificantDigits: digits });
  formats.set(key, format);
  const isTiny = value !== 0 && Math.abs(value) < 1e-4;
  return (isTiny ? value.toExponential(1) : format.format(value + 0)).replaceAll("-", "−");
}
