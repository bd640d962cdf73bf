import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";

test("a seeded match repeats, and its games replay to their results", async () => {
  const lab = await load();
  const settings = { agents: ["alphabeta", "random"], games: 6, seed: 3 };
  const { games, standings } = lab.runMatch("tictactoe", settings);
  expect(standings[0].losses).toBe(0);
  expect(lab.runMatch("tictactoe", settings).games.map(({ moves }) => moves)).toEqual(
    games.map(({ moves }) => moves),
  );
  for (const { moves, players, winner } of games) {
    const game = lab.newGame("tictactoe");
    for (const move of moves) game.play(move);
    expect(players[game.winner] ?? null).toBe(winner);
  }
});

test("a function plays in a match, and its illegal move is named", async () => {
  const lab = await load();
  const against = (chooseMove) =>
    lab.runMatch("tictactoe", { agents: [{ label: "Mine", chooseMove }, "alphabeta"], games: 2 });
  expect(against((game) => game.legalMoves()[0]).standings[0]).toMatchObject({
    label: "Mine",
    wins: 0,
    games: 2,
  });
  expect(() => against(() => "z9")).toThrow(/z9/);
});
