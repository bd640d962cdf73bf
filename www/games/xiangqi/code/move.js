const WORTH = {
  pawn: 1,
  advisor: 2,
  elephant: 2,
  horse: 4,
  cannon: 4.5,
  chariot: 9,
};

function chooseMove(game) {
  const me = game.turn;

  function gains() {
    const { board } = game.state();
    return game.legalMoves().map((move) => {
      const victim =
        board[(9 - Number(move[3])) * 9 + "abcdefghi".indexOf(move[2])];
      return victim ? WORTH[victim.kind] : 0;
    });
  }

  function worth(move, gain) {
    game.play(move);
    const replies = gains();
    let score = gain - Math.max(...replies) - replies.length / 100;
    if (game.over)
      score = game.winner === null ? 0 : game.winner === me ? 1000 : -1000;
    game.undo();
    return score;
  }

  const moves = game.legalMoves();
  const scores = gains().map((gain, i) => worth(moves[i], gain));
  return moves[scores.indexOf(Math.max(...scores))];
}
