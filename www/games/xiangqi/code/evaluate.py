from plylab import Game

WORTH = dict(pawn=1, advisor=2, elephant=2, horse=4, cannon=4.5, chariot=9)


def evaluate(game: Game) -> float:
    score = 0.0
    for i, piece in enumerate(game.state()["board"]):
        if piece is None or piece["kind"] == "general":
            continue
        is_red = piece["side"] == 0
        rank = 9 - i // 9 if is_red else i // 9
        worth = 100 * WORTH[piece["kind"]] + 3 * min(rank, 6)
        if piece["kind"] == "pawn" and rank >= 5:
            worth += 100
        score += worth if is_red else -worth
    return score
