from plylab import Game

WORTH = dict(pawn=1, advisor=2, elephant=2, horse=4, cannon=4.5, chariot=9)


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
            score: float = {me: 1000, None: 0}.get(game.winner, -1000)
        else:
            replies = gains()
            score = mine[move] - max(replies.values()) - len(replies) / 100
        game.undo()
        return score

    mine = gains()
    return max(mine, key=worth)
