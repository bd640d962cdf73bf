"""Prints the CPU seconds of one search: open_spiel_mcts.py GAME SIMULATIONS SEED."""

import importlib
import math
import sys
import time

MEGABYTES = 4000


def main(name: str, simulations: int, seed: int) -> None:
    pyspiel = importlib.import_module("pyspiel")
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    # Its results run from -1 to 1, so this is the constant that Plylab uses.
    exploration = 2 * math.sqrt(2)
    bot = pyspiel.MCTSBot(game, evaluator, exploration, simulations, MEGABYTES, False, seed, False)
    started = time.process_time()
    bot.step(game.new_initial_state())
    print(time.process_time() - started)


main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
