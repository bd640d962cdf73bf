// Nim: take any number of sticks from one heap. Whoever takes the last stick wins.

const HEAPS = ["a", "b", "c"];
const WIDTH = 5;

/** @typedef {{ heaps: number[], turn: 0 | 1 }} State */

/** @type {import("../../engine/index.js").GameDefinition<State>} */
export default {
  name: "nim",
  start: () => ({ heaps: [1, 3, 5], turn: 0 }),
  turn: (state) => state.turn,

  // "b-2" takes two sticks from heap b.
  moves: (state) =>
    state.heaps.flatMap((size, heap) =>
      Array.from({ length: size }, (_, index) => `${HEAPS[heap]}-${index + 1}`),
    ),

  play(state, move) {
    const [name, count] = move.split("-");
    const heaps = state.heaps.map((size, heap) =>
      HEAPS[heap] === name ? size - Number(count) : size,
    );
    return { heaps, turn: state.turn ? 0 : 1 };
  },

  winner: (state) => (state.turn ? 0 : 1),

  // A stick is taken together with all those to its right.
  board: (state) =>
    state.heaps.map((size, heap) => [
      HEAPS[heap] ?? "",
      ...Array.from({ length: WIDTH }, (_, place) =>
        place < size
          ? { piece: /** @type {const} */ ("stick"), move: `${HEAPS[heap]}-${size - place}` }
          : null,
      ),
    ]),
};
