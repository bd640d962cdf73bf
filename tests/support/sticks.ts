/** The manual's example, as the text of a module. `changes` are members that replace its own. */
export function sticksModule(changes = "") {
  return `export default {
    name: "sticks",
    start: () => ({ left: 10, turn: 0 }),
    turn: (state) => state.turn,
    moves: (state) => ["1", "2", "3"].slice(0, state.left),
    play: (state, move) => ({ left: state.left - Number(move), turn: 1 - state.turn }),
    winner: (state) => 1 - state.turn,
    ${changes}
  };`;
}
