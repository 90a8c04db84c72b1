"""Choosing a varied collection from all that was found."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import isqrt
from typing import NamedTuple

from fableboard_site.puzzles import Collection, Puzzle

MOST_ALIKE = 0.6  # the share of their pieces that two positions may have on the same squares
MOST_ALIKE_WITH_SAME_END = 0.4  # the same, if the solver's last two moves are the same too
MOST_SAME_FINISH = 5  # puzzles of a collection that may end with the same move

Board = frozenset[tuple[int, str]]


class Likeness(NamedTuple):
    """A puzzle as seen from one side of the board."""

    board: Board
    solution: tuple[Board, ...]  # what each of the solver's moves puts where
    finish: Board  # all that the last move changes


def likenesses(collection: Collection, puzzle: Puzzle) -> list[Likeness]:
    """The puzzle under each of the eight turnings and mirrorings of its board."""
    goal, table = collection.goal(puzzle["position"], puzzle["target"]), collection.table(puzzle["position"])
    for move in puzzle["line"]:
        table.play(move)
    boards = [goal.cells(moment.state) for moment in table.moments]
    found = []
    for order in _symmetries(isqrt(len(boards[0]))):
        seen = [frozenset(enumerate(board[square] for square in order)) for board in boards]
        changes = [after - before for before, after in pairwise(seen)] or seen
        found.append(Likeness(_pieces(seen[0]), tuple(map(_pieces, changes[::2])), changes[-1]))
    return found


def _pieces(cells: Board) -> Board:
    return frozenset(cell for cell in cells if cell[1])


def _symmetries(size: int) -> Iterator[list[int]]:
    ways = (range(size), range(size)[::-1])
    for rows, columns in product(ways, ways):
        yield [row * size + column for row in rows for column in columns]
        yield [row * size + column for column in columns for row in rows]


def are_twins(one: Likeness, others: Iterable[Likeness]) -> bool:
    for other in others:
        most = MOST_ALIKE_WITH_SAME_END if one.solution[-2:] == other.solution[-2:] else MOST_ALIKE
        alike = len(one.board & other.board) > most * len(one.board | other.board)
        if alike or one.solution[:2] == other.solution[:2]:
            return True
    return False


def choose(collection: Collection, games: Sequence[Sequence[Puzzle]]) -> list[Puzzle]:
    """At most one from a game, and no twins. Each pick is of the theme and grade that have had fewest."""
    waiting = [(number, puzzle) for number, found in enumerate(games) for puzzle in found]
    waiting = [item for item in waiting if item[1]["line"][1] != "pass"]  # a helpless enemy is dull
    chosen: list[Puzzle] = []
    seen: list[Likeness] = []
    had: Counter[object] = Counter()

    def need(item: tuple[int, Puzzle]) -> tuple[int, ...]:
        theme, grade = item[1]["theme"], item[1]["grade"]
        return (
            3 * had[theme] + had[grade] + 2 * had[theme, grade],
            len(item[1]["answers"]),
            -item[1]["within"],
        )

    while waiting and len(chosen) < collection.size:
        waiting.remove(best := min(waiting, key=need))
        number, puzzle = best
        views = likenesses(collection, puzzle)
        same_finish = sum(view.finish == views[0].finish for view in seen)
        if same_finish < MOST_SAME_FINISH and not are_twins(views[0], seen):
            chosen.append(puzzle)
            seen += views
            had.update([puzzle["theme"], puzzle["grade"], (puzzle["theme"], puzzle["grade"])])
            waiting = [item for item in waiting if item[0] != number]
    return sorted(chosen, key=lambda puzzle: (puzzle["grade"], puzzle["within"], puzzle["id"]))
