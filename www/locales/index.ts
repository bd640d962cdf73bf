// Words for the interface. Each language is a folder of JSON files with flat keys.
//
// In a message, `{name}` is an argument and `{name:prefix}` is the message `prefix.<argument>`.
// A message with plural forms is chosen by the argument `count`.

import type { Failure } from "../engine/error.js";

type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
type Messages = Record<string, Message>;
type Args = Record<string, unknown>;

const english: Messages = Object.assign(
  {},
  ...Object.values(import.meta.glob<Messages>("./en/*.json", { eager: true, import: "default" })),
);

export class Words {
  readonly #messages = english;
  readonly #plurals: Intl.PluralRules;
  readonly #numbers: Intl.NumberFormat;

  /** The language of the messages. */
  readonly language = "en";

  constructor() {
    this.#plurals = new Intl.PluralRules(this.language);
    this.#numbers = new Intl.NumberFormat(this.language, { maximumFractionDigits: 2 });
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#messages, key);
  }

  /** The message for a key. A missing one shows as its key. */
  readonly t = (key: string, args: Args = {}): string => {
    const message = this.has(key) ? this.#messages[key] : key;
    const template =
      typeof message === "string"
        ? message
        : (message?.[this.#plurals.select(Number(args.count))] ?? message?.other ?? key);
    return template.replace(/\{(\w+)(?::([\w.-]+))?\}/g, (_, name: string, prefix?: string) =>
      prefix ? this.t(`${prefix}.${args[name]}`) : this.#argument(args[name]),
    );
  };

  readonly number = (value: number): string => this.#numbers.format(value + 0).replace("-", "−");

  /** A number with its sign, as for a score. */
  readonly signed = (value: number): string => (value > 0 ? "+" : "") + this.number(value);

  readonly error = ({ code, args, message }: Failure): string =>
    this.has(`error.${code}`) ? this.t(`error.${code}`, args) : message;

  #argument(value: unknown): string {
    if (typeof value === "number") return this.number(value);
    if (Array.isArray(value)) return value.map((item) => this.#argument(item)).join(", ");
    if (typeof value === "object" && value !== null) return this.error(value as Failure);
    return String(value ?? "");
  }
}
