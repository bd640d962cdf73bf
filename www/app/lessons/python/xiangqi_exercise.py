from math import inf

from plylab import Game

WORTH = dict(pawn=1, advisor=2, elephant=2, horse=4, cannon=4.5, chariot=9)


def gain(game: Game, move: str) -> float:
    x, y = "abcdefghi".index(move[2]), 9 - int(move[3])
    victim, me = game.state()["board"][9 * y + x], game.turn
    game.play(move)
    loss = -inf if game.winner == me else recapture(game, move[2:])
    game.undo()
    return (WORTH[victim["kind"]] if victim else 0) - loss


def recapture(game: Game, point: str) -> float:
    moves = [move for move in game.legal_moves() if move[2:] == point]
    gains = [gain(game, move) for move in moves]
    return max(gains, default=0)


def choose_move(game: Game) -> str:
    return max(game.legal_moves(), key=lambda move: gain(game, move))
