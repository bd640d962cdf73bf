from dataclasses import dataclass
from math import inf, log, sqrt


@dataclass
class Node:
    wins: float = 0
    visits: int = 0


def select(parent: Node, children: list[Node], c: float = sqrt(2)) -> Node:
    def ucb(child: Node) -> float:
        if child.visits == 0:
            return inf
        bonus = c * sqrt(log(parent.visits) / child.visits)
        return child.wins / child.visits + bonus

    return max(children, key=ucb)
