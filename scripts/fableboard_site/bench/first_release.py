"""Today's hard opponent against that of the first release, which is taken from the project's history."""

import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from fableboard import Refused, bots, new_game
from fableboard.bots.selfplay import play_out
from fableboard_site.bench import Result, Study, share
from fableboard_site.bench.behaviour import behaviour
from fableboard_site.bench.sparring import Ask, talking

COMMIT, TARGET, FIRST_SEED, OPENING = "48aa7a2", 70, 1000, 4

_RIVAL = """
import sys
from random import Random
sys.path.insert(0, sys.argv[1] + "/engines")
from fableboard import bots, new_game

for line in sys.stdin:
    game_id, seed, *moves = line.split()
    table = new_game(game_id)
    for move in moves:
        table.play(tuple(move.split(",")))
    print("=", *bots.choose(table, "hard", Random(f"{seed} {len(moves)}")), flush=True)
"""


@contextmanager
def rival() -> Iterator[Ask]:
    with TemporaryDirectory() as folder:
        archive = f"{folder}/old.zip"
        command = ["git", "archive", f"--output={archive}", COMMIT, "engines"]
        if subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True).returncode:
            raise Refused(f"This study needs a clone of the project that has commit {COMMIT}.")
        with talking("The first release", [sys.executable, "-c", _RIVAL, archive], ("=",)) as ask:
            yield ask


def points(ask: Ask, game_id: str, number: int) -> float:
    """Today's score in one game. Each opening is played from both sides."""
    seat, rng, mind = number % 2, Random(number), bots.Mind()
    table = play_out(new_game(game_id), ["medium"], Random(number // 2), OPENING)
    while not (over := table.result):
        if table.cursor % 2 == seat:
            table.play(bots.choose(table, "hard", rng, mind=mind))
        else:
            moves = (",".join(moment.move) for moment in table.moments[1:])
            table.play(tuple(ask(" ".join([game_id, str(number), *moves])).split()[1:]))
    return float(seat in over.winners) if over.winners else 0.5


def against_first_release(name: str, games: Mapping[str, int]) -> Study:
    """`games` says how many to play of each ruleset."""

    def run() -> dict[str, Result]:
        with rival() as ask:
            scores = {
                game_id: sum(points(ask, game_id, FIRST_SEED + number) for number in range(count))
                for game_id, count in games.items()
            }
        label = f"{name}: hard against the first release"
        parts = {key: share(f"At {new_game(key).ruleset.name}", scores[key], games[key]) for key in games}
        return {"all": share(label, sum(scores.values()), sum(games.values()), TARGET)} | (
            parts if len(games) > 1 else {}
        )

    return Study(
        f"{name}: against the first release",
        f"The hard opponent against that of commit {COMMIT}, each at its own page's budget, with no thinking "
        "on the other's time. The medium opponent makes the first two moves of each side, and each such "
        "opening is played from both sides. A draw counts as half a win. Intervals are 95% Wilson intervals.",
        run,
        lambda: (seen for game_id in games for seen in behaviour(game_id, {}, ["hard"], 30)),
        benchmark=True,
    )
