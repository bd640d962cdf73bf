import { partNotLoaded } from "../error.js";
import type { Lab } from "../lab.js";

export async function importWhole(): Promise<typeof import("./whole.js")> {
  try {
    return await import("./whole.js");
  } catch (thrown) {
    throw partNotLoaded("engine", thrown);
  }
}

export async function loadWhole(): Promise<Lab> {
  return (await importWhole()).load();
}
