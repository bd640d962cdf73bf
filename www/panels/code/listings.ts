// Gathers an author's listings and glue from the code fences inside the element.

import type { CodeLanguage } from "../../games/module.js";
import { fencesIn } from "../../games/shared/fences.js";

export interface Listing {
  /** Undefined if there is only glue. */
  code?: string;
  glue: string;
}

const NAMES: Record<string, CodeLanguage> = {
  python: "python",
  python3: "python",
  py: "python",
  javascript: "javascript",
  js: "javascript",
};

/** In the order of their first fences. Several fences of one language are one listing. */
export function listingsIn(element: Element): Map<CodeLanguage, Listing> {
  const listings = new Map<CodeLanguage, Listing>();
  for (const { language: label, text, isHidden } of fencesIn(element)) {
    const language = NAMES[label];
    if (!language) continue;
    const listing = listings.get(language) ?? { glue: "" };
    const part = isHidden ? "glue" : "code";
    listing[part] = [listing[part], text].filter(Boolean).join("\n");
    listings.set(language, listing);
  }
  return listings;
}
