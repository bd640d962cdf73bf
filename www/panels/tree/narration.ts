// Puts values, nodes and steps into words.

import type { Words } from "../../locales/index.js";
import type { Tree } from "./study.js";
import type { Moment, Stage, TreeNode, Value } from "./trace.js";

const SIGNS = { exact: "", upper: "≤", lower: "≥" };
/** More skipped leaves than this are counted, not listed. */
const LONGEST_LIST = 12;

export class Narrator {
  constructor(
    readonly words: Words,
    private readonly tree: Tree,
  ) {}

  readonly number = (score: number): string =>
    Number.isFinite(score) ? this.words.number(score) : score > 0 ? "+∞" : "−∞";

  value({ score, bound }: Value): string {
    return SIGNS[bound] + this.number(score);
  }

  /** The test that cuts, with its numbers: "3 ≥ 2". */
  inequality(node: TreeNode): string {
    const { alpha, beta } = node.variablesAt(Infinity);
    return `${this.number(alpha)} ${this.#relation} ${this.number(beta)}`;
  }

  /** What a step does, in a few sentences. */
  step(moment: Moment, step: number): string {
    return this.#sentences(moment, step).filter(Boolean).join(" ");
  }

  /** A node's name, for a screen reader and a tooltip. */
  node(node: TreeNode, stage: Stage, value: Value | undefined): string {
    const { t } = this.words;
    const { boards } = this.tree;
    const { player, parent } = node;
    const kind = !parent ? "root" : boards ? "move" : node.isLeaf ? "leaf" : "inner";
    const name = t(`tree.node.${kind}`, { player, ...this.#move(node) });
    const worth = value && t(`tree.node.${value.bound}`, { score: this.number(value.score) });
    const cut = node.path.find(({ isSkipped }) => isSkipped)?.parent;
    const progress =
      stage === "skipped" && cut
        ? t("tree.node.skipped", this.#window(cut, Infinity))
        : stage !== "done" && t(`tree.node.${stage}`);
    return [name, worth, progress].filter(Boolean).join(" ");
  }

  get #relation(): string {
    return this.tree.trace.summary.settings.pruneOnEqual ? "≥" : ">";
  }

  #sentences({ kind, node, child }: Moment, step: number): (string | false)[] {
    const { t } = this.words;
    const { pruning, hideValues } = this.tree.trace.summary.settings;
    const { player } = node;
    switch (kind) {
      case "start":
        return [
          t("tree.start", { player }),
          t(hideValues ? "tree.start.hidden" : "tree.start.how"),
        ];
      case "enter": {
        const how = !node.parent ? "root" : this.tree.boards ? "move" : "inner";
        return [
          t(`tree.enter.${how}`, { player, count: node.children.length, ...this.#move(node) }),
          pruning &&
            t(`tree.window.${node.parent ? "inherited" : "root"}`, this.#window(node, step)),
        ];
      }
      case "leaf":
        return [this.#leaf(node)];
      case "back-up":
        return this.#backUp(node, child, step);
      case "cut": {
        const count = node.children.filter(({ isSkipped }) => isSkipped).length;
        const window = this.#window(node, step);
        return [t(`tree.cut.${player}`, window), t("tree.cut.skips", { count, ...window })];
      }
      case "return": {
        if (!node.parent) return this.#conclusion(node);
        const score = this.number(node.score);
        return [t(`tree.return.${node.valueAt(step)?.bound}`, { player, score })];
      }
    }
  }

  #leaf(node: TreeNode): string {
    const game = this.tree.boards?.position.game;
    const ending = node.isFinal ? (node.score === 0 ? "draw" : "win") : game;
    const score = this.number(node.score);
    return this.words.t(`tree.leaf.${game ? ending : "number"}`, { score, ...this.#move(node) });
  }

  #backUp(node: TreeNode, child: TreeNode, step: number): (string | false)[] {
    const { t } = this.words;
    const [before, after] = [node.variablesAt(step - 1), node.variablesAt(step)];
    const [score, best] = [this.number(child.score), this.number(after.best)];
    const outcome = after.best === before.best ? "kept" : "better";
    return [
      t(`tree.back-up.${outcome}`, { player: node.player, score, best }),
      after.alpha !== before.alpha && t("tree.back-up.alpha", { score }),
      after.beta !== before.beta && t("tree.back-up.beta", { score }),
    ];
  }

  #conclusion(root: TreeNode): (string | false)[] {
    const { t, language } = this.words;
    const { boards, trace } = this.tree;
    const [score, count] = [this.number(root.score), trace.summary.visited];
    if (boards) {
      const move = this.#move(root.bestChild ?? root);
      return [t("tree.end.move", { score, ...move }), t("tree.end.visited", { count })];
    }
    const skipped = [...root.walk()].filter(({ isLeaf, isSkipped }) => isLeaf && isSkipped);
    const leaves = new Intl.ListFormat(language).format(skipped.map((s) => this.number(s.score)));
    const how = skipped.length === 0 ? "none" : skipped.length > LONGEST_LIST ? "many" : "listed";
    return [
      t("tree.end.value", { score }),
      t("tree.end.visited-of", { count: root.descendants + 1, visited: count }),
      t(`tree.end.pruned.${how}`, { count: skipped.length, leaves }),
    ];
  }

  #window(node: TreeNode, step: number) {
    const { alpha, beta } = node.variablesAt(step);
    return { alpha: this.number(alpha), beta: this.number(beta), relation: this.#relation };
  }

  /** The move that leads to a node, and who makes it. */
  #move(node: TreeNode) {
    return { move: this.tree.boards?.moveName(node), mover: node.parent?.player };
  }
}
