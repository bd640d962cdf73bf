const WORTH = {
  pawn: 100,
  advisor: 200,
  elephant: 200,
  horse: 400,
  cannon: 450,
  chariot: 900,
};

function evaluate(game) {
  let score = 0;
  for (const [i, piece] of game.state().board.entries()) {
    if (piece === null || piece.kind === "general") continue;
    const row = Math.floor(i / 9);
    const rank = piece.side === 0 ? 9 - row : row;
    let worth = WORTH[piece.kind] + 3 * Math.min(rank, 6);
    if (piece.kind === "pawn" && rank >= 5) worth += 100;
    score += piece.side === 0 ? worth : -worth;
  }
  return score;
}
