"""The hard opponent against GNU Go, and whether it knows when to stop."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from fableboard import Refused, Table, bots, ruleset
from fableboard.bots.selfplay import play_out
from fableboard.core.grid import DIAGONAL
from fableboard.games.go.board import STONES, Board, grid_of
from fableboard.games.go.rules import PASS
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.behaviour import behaviour
from fableboard_site.bench.sparring import Ask, partner

LEVEL, FIRST_SEED = 10, 5000
OPTIONS = {"counting": "area", "komi": 7.5}
COMMAND = "gnugo --mode gtp --komi 7.5 --chinese-rules --positional-superko --never-resign"


class Outcome(NamedTuple):
    won: bool
    eyes_filled: int
    ended: bool  # by two passes, on a board that both programs give to the same side


def is_own_eye(board: Board, point: int, colour: int) -> bool:
    """Walled in by one colour, with too few enemies on its diagonals to make it false."""
    grid = grid_of(board)
    corners = [board[near] for step in DIAGONAL for near in grid.ray(point, step)[:1]]
    walled = all(board[near] == STONES[colour] for near in grid.neighbours[point])
    return walled and corners.count(STONES[1 - colour]) < (2 if len(corners) == 4 else 1)


@contextmanager
def gnu_go(size: int, level: int, seed: int, flags: str = "") -> Iterator[Ask]:
    """Run GNU Go. An order is a line of the Go Text Protocol, and gives the answer in lower case."""
    command = f"{COMMAND} --boardsize {size} --level {level} --seed {seed} {flags}"
    with partner("GNU Go", command, ("=", "?")) as ask:

        def order(line: str) -> str:
            if (answer := ask(line)).startswith("?"):
                raise Refused(f"GNU Go refused “{line}”: {answer[1:].strip()}.")
            return answer[1:].strip().lower()

        yield order


def play(number: int, size: int = 9) -> Outcome:
    table, seat, eyes = Table(ruleset("go"), {**OPTIONS, "size": size}), number % 2, 0
    rng, mind = Random(number), bots.Mind()
    with gnu_go(size, LEVEL, number + 1, "--capture-all-dead") as order:
        while (state := table.state).phase == "playing" and table.cursor < 2 * size**2:
            if state.colour == seat:
                move = bots.choose(table, "hard", rng, mind=mind)
                eyes += move != PASS and is_own_eye(state.board, grid_of(state.board).squares[move[0]], seat)
                order(f"play {'bw'[seat]} {move[0]}")
            else:
                move = (order(f"genmove {'bw'[state.colour]}"),)
            table.play(move)
        winner = "bw".index(order("final_score")[0])
    while table.state.phase not in ("playing", "counted"):
        table.play("agree")
    return Outcome(winner == seat, eyes, table.result is not None and table.result.winners == (winner,))


def sample(options: Mapping[str, object], levels: Sequence[str]) -> Iterator[object]:
    """Play before the counting, and one game's result. How dead stones are marked is left out."""
    yield from behaviour("go", options, levels, 60)
    table = play_out(Table(ruleset("go"), options), ["easy"], Random(0))
    yield table.state.board, table.result and table.result.winners


def study(size: int, games: int, target: float | None = None) -> Study:
    name = f"{size}×{size} Go"

    def run() -> dict[str, Result]:
        outcomes = (play(FIRST_SEED + number, size) for number in range(games))
        won, eyes, ended = map(sum, zip(*outcomes, strict=True))
        return {
            "gnu-go": share(f"{name}: hard against GNU Go", won, games, target),
            "eyes": Result(
                f"{name}: own eyes filled", eyes, "eyes", games=games, target="none", met=not eyes
            ),
            "passing": share(f"{name}: games properly ended by passing", ended, games, 100),
        }

    return Study(
        f"{name}: against GNU Go",
        f"The hard opponent, at the budget that the page gets, against Debian's GNU Go at level {LEVEL}, in "
        "seeded games with colours swapped, area counting and 7.5 komi. Neither thinks on the other's time. "
        "GNU Go's count names the winner. A game has ended properly if both sides pass within "
        f"{2 * size**2} moves and our count names the same winner. Intervals are 95% Wilson intervals.",
        run,
        lambda: sample({**OPTIONS, "size": size}, ["hard"]),
        benchmark=True,
    )
