// The embed page: one widget, driven by the link in the page's fragment.

import "../element/standalone.js";

function followLink(): void {
  const game = document.querySelector("plylab-game");
  if (game) game.link = location.hash.slice(1) || null;
}

addEventListener("hashchange", followLink);
followLink();
