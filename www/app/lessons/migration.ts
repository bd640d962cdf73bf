// Brings the exercises' drafts from the library of figures without `storage` into the app's.

import { Store } from "../../engine/store.js";
import { exportLibrary, importLibrary } from "../../library/archive.js";
import { Library } from "../../library/library.js";
import { library, STORAGE } from "../storage.js";

export async function migrateExercises(): Promise<void> {
  const from = new Store("plylab::v2:", "localStorage");
  const to = new Store(`plylab:${STORAGE}:v2:`, "localStorage");
  const keys = from.keys().filter((key) => key.endsWith("-exercise") && to.get(key) === undefined);
  if (keys.length === 0) return;
  await importLibrary(library, await (await exportLibrary(Library.named(""))).text());
  for (const key of keys) to.set(key, from.get(key));
}
