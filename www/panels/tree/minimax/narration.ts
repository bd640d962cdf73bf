// Puts values, nodes and steps into words.

import type { Words } from "../../../locales/index.js";
import { pathTo, walk } from "../tree.js";
import type { SearchEvent, Stage, Trace, TraceNode, Value } from "./trace.js";

const SIGNS = { exact: "", upper: "≤", lower: "≥" };
/** More skipped leaves than this are counted, not listed. */
const LONGEST_LIST = 12;
const DENOMINATORS = Array.from({ length: 100 }, (_, index) => index + 1);

export class Narrator {
  constructor(
    readonly words: Words,
    private readonly trace: Trace,
    /** A tree of numbers has none. */
    private readonly game: string | undefined,
    /** Writes a move that follows `line` from the root. */
    private readonly moveLabel: (move: string, line: string[]) => string,
  ) {}

  readonly number = (score: number): string =>
    Number.isFinite(score) ? this.words.number(score) : score > 0 ? "+∞" : "−∞";

  value({ score, bound }: Value): string {
    return SIGNS[bound] + this.number(score);
  }

  list(scores: number[]): string {
    const numbers = scores.map(this.number);
    const hasCommas = numbers.some((each) => each.includes(","));
    return hasCommas
      ? numbers.join("; ")
      : new Intl.ListFormat(this.words.language).format(numbers);
  }

  /** The probability of reaching a node, as a fraction where decimals would not end. */
  chanceOf({ probability }: TraceNode): string | undefined {
    if (probability === undefined) return undefined;
    const fits = (whole: number) =>
      Math.abs(probability * whole - Math.round(probability * whole)) < 1e-6;
    const whole = fits(100) ? undefined : DENOMINATORS.find(fits);
    return whole ? `${Math.round(probability * whole)}/${whole}` : this.words.number(probability);
  }

  window(node: TraceNode, step: number) {
    const { alpha, beta } = node.variablesAt(step);
    return { alpha: this.number(alpha), beta: this.number(beta), relation: this.#relation };
  }

  /** The test that cuts, with its numbers: "3 ≥ 2". */
  inequality(node: TraceNode): string {
    const { alpha, beta } = node.variablesAt(Infinity);
    return `${this.number(alpha)} ${this.#relation} ${this.number(beta)}`;
  }

  /** Which side of the game is MAX, and how its positions are scored. */
  get legend(): string | undefined {
    if (!this.game) return undefined;
    const { t } = this.words;
    const { side, player } = this.trace.root;
    const names = [side, 1 - side].map((each) => t(`${this.game}.side.${each}`));
    const [max, min] = player === "max" ? names : names.reverse();
    return [t("tree.sides", { max, min }), this.#gameSays("about")].filter(Boolean).join(" ");
  }

  /** What a step does, in a few sentences. */
  step(event: SearchEvent, step: number): string {
    const { name } = event.node;
    const sentences = this.#sentences(event, step).filter(Boolean).join(" ");
    return name && step > 0 && step < this.trace.lastStep ? `${name}: ${sentences}` : sentences;
  }

  /** A node's name, for a screen reader and a tooltip. */
  node(node: TraceNode, stage: Stage, value: Value | undefined): string {
    const { t } = this.words;
    const { player, parent } = node;
    const kind = !parent ? "root" : this.game ? "move" : node.isLeaf ? "leaf" : "inner";
    const name = t(`tree.node.${kind}`, { player, ...this.#move(node) });
    const worth = value && t(`tree.node.${value.bound}`, { score: this.number(value.score) });
    const cut = pathTo(node).find(({ isSkipped }) => isSkipped)?.parent;
    const progress =
      stage === "skipped" && cut
        ? t("tree.node.skipped", this.window(cut, Infinity))
        : stage !== "done" && t(`tree.node.${stage}`);
    return [node.name && `${node.name}:`, name, worth, progress].filter(Boolean).join(" ");
  }

  /** The move that leads to a node, as a reader should see it. */
  protected moveTo(node: TraceNode): string | undefined {
    const line = pathTo(node).flatMap(({ move }) => move ?? []);
    return node.move && this.moveLabel(node.move, line.slice(0, -1));
  }

  get #relation(): string {
    return this.trace.summary.settings.pruneOnEqual ? "≥" : ">";
  }

  #sentences({ kind, node, child }: SearchEvent, step: number): (string | false)[] {
    const { t } = this.words;
    const { pruning, hideValues } = this.trace.summary.settings;
    const { player } = node;
    switch (kind) {
      case "start":
        return [
          t(this.trace.hasChance ? "tree.start.chance" : "tree.start", { player }),
          t(hideValues ? "tree.start.hidden" : "tree.start.how"),
        ];
      case "enter": {
        const move = node.side === node.parent?.side ? "again" : "move";
        const how =
          player === "chance" ? player : !node.parent ? "root" : this.game ? move : "inner";
        return [
          t(`tree.enter.${how}`, { player, count: node.children.length, ...this.#move(node) }),
          pruning &&
            t(`tree.window.${node.parent ? "inherited" : "root"}`, this.window(node, step)),
        ];
      }
      case "leaf":
        return [this.#leaf(node)];
      case "back-up":
        return this.#backUp(node, child, step);
      case "cut": {
        const count = node.children.filter(({ isSkipped }) => isSkipped).length;
        const window = this.window(node, step);
        return [t(`tree.cut.${player}`, window), t("tree.cut.skips", { count, ...window })];
      }
      case "return": {
        if (!node.parent) return this.#conclusion(node);
        const score = this.number(node.score);
        if (player === "chance") return [t("tree.return.chance", { score })];
        return [t(`tree.return.${node.valueAt(step)?.bound}`, { player, score })];
      }
    }
  }

  #leaf(node: TraceNode): string {
    const args = { score: this.number(node.score), ...this.#move(node) };
    if (!this.game) return this.words.t("tree.leaf.number", args);
    if (!node.isFinal)
      return this.#gameSays("leaf", args) ?? this.words.t("tree.leaf.estimate", args);
    const gain = args.mover === "max" ? node.score : -node.score;
    return this.words.t(`tree.leaf.${gain > 0 ? "win" : gain < 0 ? "loss" : "draw"}`, args);
  }

  /** What a game has to say of its own evaluation, if anything. */
  #gameSays(topic: "about" | "leaf", args = {}): string | undefined {
    const key = `${this.game}.tree.${topic}`;
    return this.words.has(key) ? this.words.t(key, args) : undefined;
  }

  #backUp(node: TraceNode, child: TraceNode, step: number): (string | false)[] {
    const { t } = this.words;
    const [before, after] = [node.variablesAt(step - 1), node.variablesAt(step)];
    const [score, best] = [this.number(child.score), this.number(after.best)];
    const chance = this.chanceOf(child);
    if (chance) return [t("tree.back-up.chance", { score, chance, best })];
    const outcome = after.best === before.best ? "kept" : "better";
    return [
      t(`tree.back-up.${outcome}`, { player: node.player, score, best }),
      after.alpha !== before.alpha && t("tree.back-up.alpha", { score }),
      after.beta !== before.beta && t("tree.back-up.beta", { score }),
    ];
  }

  #conclusion(root: TraceNode): (string | false)[] {
    const { t } = this.words;
    const [score, count] = [this.number(root.score), this.trace.summary.visited];
    if (this.game) {
      const move = this.#move(root.bestChild ?? root);
      return [t("tree.end.move", { score, ...move }), t("tree.end.visited", { count })];
    }
    if (this.trace.hasChance) return [t("tree.end.expected", { score })];
    const skipped = [...walk(root)].filter(({ isLeaf, isSkipped }) => isLeaf && isSkipped);
    const leaves = this.list(skipped.map((leaf) => leaf.score));
    const how = skipped.length === 0 ? "none" : skipped.length > LONGEST_LIST ? "many" : "listed";
    return [
      t("tree.end.value", { score }),
      t("tree.end.visited-of", { count: root.descendants + 1, visited: count }),
      t(`tree.end.pruned.${how}`, { count: skipped.length, leaves }),
    ];
  }

  /** The move that leads to a node, and who makes it. */
  #move(node: TraceNode) {
    return { move: this.moveTo(node), mover: node.parent?.player };
  }
}
