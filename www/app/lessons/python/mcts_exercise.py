import random

from plylab import Game


def play_out(game: Game) -> int | None:
    played = 0
    while not game.over:
        game.play(random.choice(game.legal_moves()))
        played += 1
    winner = game.winner
    for _ in range(played):
        game.undo()
    return winner


def wins(game: Game, move: str) -> int:
    game.play(move)
    me = game.turn
    count = sum(play_out(game) == me for _ in range(60))
    game.undo()
    return count


def choose_move(game: Game) -> str:
    return max(game.legal_moves(), key=lambda move: wins(game, move))
