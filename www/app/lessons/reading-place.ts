// Where a tab is in each lesson. The browser cannot find it again, as a lesson arrives after the page.

import { Store } from "../../engine/store.js";
import { STORAGE } from "../storage.js";

const places = new Store(`plylab:${STORAGE}:v2:lesson:`, "sessionStorage");

/** Figures grow as they load, so a place is a part of the lesson, and no count of pixels. */
const parts = () => [...document.querySelectorAll(".lesson > *")];

export function keepPlace(lesson: string): void {
  places.set(
    lesson,
    parts().findIndex((part) => part.getBoundingClientRect().bottom > 0),
  );
}

export function returnToPlace(lesson: string): void {
  showPart(parts()[Number(places.get(lesson)) || -1]);
}

export async function showPart(part: Element | null | undefined): Promise<void> {
  const article = part?.closest("article");
  if (!part || !article) return;
  // Until the figures have their height, the page may be too short to scroll there.
  article.style.paddingBottom = "100vh";
  part.scrollIntoView();
  await Promise.allSettled([...article.querySelectorAll("plylab-game")].map(({ ready }) => ready));
  article.style.paddingBottom = "";
}
