// Scenarios for the browser tests of tactics.

/** A knight and a mage, within reach of two soldiers. */
export const DUEL = {
  version: 1,
  title: "Duel",
  map: ["......", "..f...", "......"],
  units: [
    { side: 0, at: "a2", class: "knight" },
    { side: 0, at: "b1", class: "mage" },
    { side: 1, at: "d2", class: "soldier" },
    { side: 1, at: "e2", class: "soldier" },
  ],
};

/** As large as a scenario may be: 64 × 64, with 200 units. */
export const LARGEST = {
  version: 1,
  map: Array.from({ length: 64 }, (_, y) =>
    Array.from({ length: 64 }, (_, x) => "f..^.,......="[(x * x + y * 7 + x * y) % 13]).join(""),
  ),
  units: Array.from({ length: 200 }, (_, index) => ({
    side: index % 2,
    at: `${index % 2 ? "b" : ""}${"abcdefghij"[(index >> 1) % 10]}${1 + 6 * Math.floor(index / 20)}`,
    class: ["soldier", "archer", "knight", "mage", "rider"][index % 5],
  })),
};

/** A tag for a scenario, which is a name or an object. */
export function battle(scenario, attributes = "") {
  if (typeof scenario === "string")
    return `<plylab-game game="tactics" scenario="${scenario}" ${attributes}></plylab-game>`;
  const json = JSON.stringify(scenario).replaceAll("<", "\\u003c");
  return `<plylab-game game="tactics" ${attributes}><script type="application/json">${json}</script></plylab-game>`;
}
