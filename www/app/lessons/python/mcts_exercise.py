import random

from plylab import Game


def winning_or_random(game: Game) -> str:
    moves = game.legal_moves()
    game.play(moves[-1])
    is_won = game.over
    game.undo()
    return moves[-1] if is_won else random.choice(moves)


def play_out(game: Game) -> int | None:
    played = 0
    while not game.over:
        game.play(winning_or_random(game))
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
