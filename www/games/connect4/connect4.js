// Connect Four: drop a disc into a column. Four in a row, column or diagonal win.

const COLUMNS = ["a", "b", "c", "d", "e", "f", "g"];
const [WIDTH, HEIGHT] = [7, 6];
/** What a line of four is worth, by how many discs it holds of one side and none of the other. */
const WORTH = [0, 1, 4, 16];

/** Every line of four cells. Cells count row by row from the top left. */
const LINES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
].flatMap(([dx = 0, dy = 0]) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, cell) => [cell % WIDTH, Math.floor(cell / WIDTH)])
    .filter(([x = 0, y = 0]) => x + 3 * dx >= 0 && x + 3 * dx < WIDTH && y + 3 * dy < HEIGHT)
    .map(([x = 0, y = 0]) => [0, 1, 2, 3].map((step) => (y + step * dy) * WIDTH + x + step * dx)),
);
const LINES_THROUGH = Array.from({ length: WIDTH * HEIGHT }, (_, cell) =>
  LINES.filter((line) => line.includes(cell)),
);

/** @typedef {{ cells: (0 | 1 | null)[], turn: 0 | 1, four: number[] | null }} State */

/** @type {import("../../engine/index.js").GameDefinition<State>} */
export default {
  name: "connect4",
  start: () => ({ cells: Array.from({ length: WIDTH * HEIGHT }, () => null), turn: 0, four: null }),
  turn: (state) => state.turn,
  moves: ({ cells, four }) => (four ? [] : COLUMNS.filter((_, x) => cells[x] === null)),

  play({ cells: before, turn }, move) {
    let cell = COLUMNS.indexOf(move);
    while (cell + WIDTH < before.length && before[cell + WIDTH] === null) cell += WIDTH;
    const cells = before.slice();
    cells[cell] = turn;
    const four = LINES_THROUGH[cell]?.find((line) => line.every((each) => cells[each] === turn));
    return { cells, turn: turn ? 0 : 1, four: four ?? null };
  },

  winner: ({ four, turn }) => (four ? (turn ? 0 : 1) : null),

  evaluate({ cells }) {
    let total = 0;
    for (const line of LINES) {
      let [first, second] = [0, 0];
      for (const cell of line) {
        if (cells[cell] === 0) first++;
        if (cells[cell] === 1) second++;
      }
      if (first === 0 || second === 0) total += (WORTH[first] ?? 0) - (WORTH[second] ?? 0);
    }
    return total;
  },

  board: ({ cells, four }) =>
    Array.from({ length: HEIGHT }, (_, y) =>
      COLUMNS.map((move, x) => {
        const side = cells[y * WIDTH + x];
        return {
          move,
          side,
          piece: side === null ? "hole" : "disc",
          marked: four?.includes(y * WIDTH + x),
        };
      }),
    ),
};
