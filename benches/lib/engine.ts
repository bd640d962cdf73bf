// The built engine, which is what every benchmark measures.

import { cpus } from "node:os";
import type * as Engine from "../../www/engine/index.js";

const built: typeof Engine = await import(new URL("../../dist/engine.js", import.meta.url).href);

export const lab = await built.load();

/** One of the games that come as a definition in JavaScript. */
export async function defineExample(name: string): Promise<void> {
  const { href } = new URL(`../../dist/examples/${name}.js`, import.meta.url);
  lab.define((await import(href)).default);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
