"""The command that tunes an opponent."""

import json
import textwrap
from importlib import import_module
from pathlib import Path
from types import ModuleType

import click

from fableboard.games import family_of
from fableboard_site import families
from fableboard_site.bench.tuning import Tuner, Weights

_HEADING = '''"""What each term of a position is worth. `fableboard tune` writes this file."""

WEIGHTS: dict[str, dict[str, float]] = {
'''


def source(weights: Weights) -> str:
    tables = []
    for key, terms in sorted(weights.items()):
        pairs = " ".join(
            f"{json.dumps(name)}: {worth:g},".replace(" ", "\0") for name, worth in terms.items()
        )
        lines = textwrap.indent(textwrap.fill(pairs, 100, break_on_hyphens=False), " " * 8).replace("\0", " ")
        tables.append(f"    {json.dumps(key)}: {{\n{lines}\n    }},\n")
    return f"{_HEADING}{''.join(tables)}}}  # fmt: skip\n"


@click.command()
@click.argument("game_id", metavar="ID")
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="By default, the engine's own file."
)
def tune(game_id: str, games: int, seed: int, out: Path | None) -> None:
    """Fit an opponent's weights to its own quick games, or at Go to GNU Go's, and write them."""
    text, report = families.tuner(family_of(game_id), _practise)(game_id, games, seed)
    out = out or Path(str(_weights(game_id).__file__))
    out.write_text(text, "utf-8")
    click.echo(f"{report}, and written to {out}.")


def _weights(game_id: str) -> ModuleType:
    return import_module(f"fableboard.bots.{family_of(game_id)}.weights")


def _practise(game_id: str, games: int, seed: int) -> tuple[str, str]:
    tuner = Tuner(game_id)
    played = [tuner.play(f"{seed} {number}") for number in range(games)]
    report = f"Fitted to {sum(len(game.samples) for game in played):,} positions"
    return source(_weights(game_id).WEIGHTS | tuner.weights(played)), report
