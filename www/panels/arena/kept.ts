// A figure's form and last match outlast a change of tool or game. With `storage`, they last as long as the tab.

import { Store, shortHash } from "../../engine/store.js";
import type { PanelHost } from "../panel.js";

export type KeptHost = Pick<PanelHost, "module" | "figure" | "attribute">;

const stores = new Map<string | undefined, Store>();

export class Kept<Value> {
  readonly #store: Store;
  readonly #key: string;

  constructor(host: KeptHost, what: "match" | "form" | "class-form") {
    const name = host.attribute("storage");
    this.#store =
      stores.get(name) ??
      new Store(`plylab:${name}:v2:`, name === undefined ? undefined : "sessionStorage");
    stores.set(name, this.#store);
    this.#key = `${what}:${host.module.name}:${shortHash(host.attribute("link") ?? "")}:${host.figure}`;
  }

  get(): Value | undefined {
    return this.#store.get(this.#key) as Value | undefined;
  }

  set(value: Value): void {
    this.#store.set(this.#key, value);
  }
}
