from plylab import Game

WORTH = dict(pawn=1, advisor=2, elephant=2, horse=4, cannon=4.5, chariot=9)


def material(game: Game) -> float:
    return sum(
        WORTH.get(piece["kind"], 0) * (1 if piece["side"] == game.turn else -1)
        for piece in game.state()["board"]
        if piece
    )


def quiesce(game: Game, alpha: float, beta: float) -> float:
    best = material(game)
    board = game.state()["board"]
    for move in game.legal_moves():
        if best >= beta:
            break
        if board[(9 - int(move[3])) * 9 + "abcdefghi".index(move[2])]:
            game.play(move)
            best = max(best, -quiesce(game, -beta, -max(alpha, best)))
            game.undo()
    return best
