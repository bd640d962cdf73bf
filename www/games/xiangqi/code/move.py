from plylab import Game

WORTH = {"pawn": 1, "advisor": 2, "elephant": 2, "horse": 4, "cannon": 4.5, "chariot": 9}


def choose_move(game: Game) -> str:
    me = game.turn

    def gains() -> dict[str, float]:
        board = game.state()["board"]
        found: dict[str, float] = {}
        for move in game.legal_moves():
            victim = board[(9 - int(move[3])) * 9 + "abcdefghi".index(move[2])]
            found[move] = WORTH[victim["kind"]] if victim else 0
        return found

    def worth(move: str) -> float:
        game.play(move)
        if game.over:
            score = 0.0 if game.winner is None else 1000 if game.winner == me else -1000
        else:
            replies = gains()
            score = mine[move] - max(replies.values()) - len(replies) / 100
        game.undo()
        return score

    mine = gains()
    return max(mine, key=worth)
