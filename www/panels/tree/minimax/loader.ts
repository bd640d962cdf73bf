import { asPlylabError, type PlylabError } from "../../../engine/error.js";
import type { Recording, Subject } from "../../../engine/trace.js";
import type { Order, Settings } from "../../../engine/types/trace.js";
import type { Fault } from "../../panel.js";
import { ToolClient } from "../../tool-client.js";
import { parseOptions } from "./options.js";
import { Trace } from "./trace.js";
import type { Question } from "./worker.js";
import TraceWorker from "./worker.js?worker&inline";

export const ORDERS: readonly Order[] = ["given", "best", "worst"];

/** The ways of pruning that are compared. */
export const METHODS = {
  minimax: { pruning: false },
  strict: { pruning: true, pruneOnEqual: false },
  equal: { pruning: true, pruneOnEqual: true },
} satisfies Record<string, Partial<Settings>>;

export type Method = keyof typeof METHODS;

export function methodOf({ pruning, pruneOnEqual }: Settings): Method {
  return pruning ? (pruneOnEqual ? "equal" : "strict") : "minimax";
}

/** What the game and the attributes ask for. */
export interface Query {
  subject: Subject;
  /** The text of `tree-options`. */
  options: string;
}

export interface Search {
  subject: Subject;
  trace: Trace;
}

/** Keeps a recorded search, and the counts to compare it with, in line with a changing query. */
export class SearchLoader {
  /** The last search that could be made. */
  search: Search | undefined;
  fault: Fault | undefined;
  /** Whether `search` is yet to catch up with the query. */
  isLoading = false;
  readonly #client: ToolClient<Question>;
  #wanted: Query | undefined;
  #isWorking = false;
  #counts = { key: "", nodes: new Map<string, number>() };

  constructor(
    game: string,
    private readonly changed: () => void,
  ) {
    this.#client = new ToolClient(game, TraceWorker);
  }

  /** Takes up a query, or none, and says whether it is a new one. */
  follow(query: Query | undefined): boolean {
    if (JSON.stringify(query) === JSON.stringify(this.#wanted)) return false;
    if (!query || gameOf(query) !== gameOf(this.#wanted)) this.search = undefined;
    this.#wanted = query;
    this.fault = undefined;
    this.isLoading = query !== undefined;
    this.#work();
    return true;
  }

  /** The nodes that this search visits with other switches, once they have been counted. */
  nodes(method: Method, order: Order): number | undefined {
    return this.#counts.nodes.get(countName(method, order));
  }

  /** Rejects if the text is not a tree of numbers. */
  async check(numbers: string): Promise<void> {
    await this.#client.ask({ type: "count", subject: { numbers }, options: {} });
  }

  dispose(): void {
    this.#wanted = undefined;
    this.#client.stop();
  }

  /** One search at a time, so that a query that is soon replaced is never asked. */
  async #work(): Promise<void> {
    const wanted = this.#wanted;
    if (this.#isWorking || !wanted) return;
    this.#isWorking = true;
    const isCurrent = () => this.#wanted === wanted;
    try {
      const { trace, fault } = await this.#trace(wanted);
      if (isCurrent()) {
        this.search = { subject: wanted.subject, trace };
        this.#settle(fault);
        await this.#compare(this.search, isCurrent);
      }
    } catch (thrown) {
      if (isCurrent()) this.#settle(blame(asPlylabError(thrown)));
    }
    this.#isWorking = false;
    if (!isCurrent()) this.#work();
  }

  #settle(fault: Fault | undefined): void {
    this.fault = fault;
    this.isLoading = false;
    this.changed();
  }

  /** Wrong options are reported, and the defaults used meanwhile. */
  async #trace({ subject, options }: Query): Promise<{ trace: Trace; fault?: Fault }> {
    try {
      const request = { type: "trace", subject, options: parseOptions(options) } as const;
      const { nodes, summary } = await this.#client.ask<Recording>(request);
      return { trace: new Trace(nodes, summary) };
    } catch (thrown) {
      const fault = blame(asPlylabError(thrown));
      if (fault.attribute !== "tree-options" || !options) throw thrown;
      return { ...(await this.#trace({ subject, options: "" })), fault };
    }
  }

  async #compare({ subject, trace }: Search, isCurrent: () => boolean) {
    const { settings, visited } = trace.summary;
    const key = JSON.stringify([subject, settings.root, settings.depth]);
    if (key !== this.#counts.key) this.#counts = { key, nodes: new Map() };
    const { nodes } = this.#counts;
    nodes.set(countName(methodOf(settings), settings.order), visited);
    for (const method of ["equal", "minimax", "strict"] as const) {
      for (const order of ORDERS) {
        const name = countName(method, order);
        if (nodes.has(name) || !isCurrent()) continue;
        const options = { ...settings, ...METHODS[method], order };
        nodes.set(name, await this.#client.ask<number>({ type: "count", subject, options }));
        this.changed();
      }
    }
  }
}

/** A tree of numbers has no game. */
export function gameOf(about: { subject: Subject } | undefined): string | undefined {
  return about && "game" in about.subject ? about.subject.game : undefined;
}

/** Without pruning, the order makes no difference. */
function countName(method: Method, order: Order): string {
  return method === "minimax" ? method : `${method} ${order}`;
}

function blame(error: PlylabError): Fault {
  if (error.code.startsWith("tree-")) return { attribute: "tree", error };
  const isOption = error.code.includes("option") || error.code === "wrong-type";
  return isOption ? { attribute: "tree-options", error } : { error };
}
