"""The command that tunes an opponent by self-play."""

import json
import textwrap
from importlib import import_module
from pathlib import Path

import click

from fableboard.games import family_of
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
    """Improve an opponent's weights by quick games against itself, and write them."""
    tuner = Tuner(game_id)
    played = [tuner.play(f"{seed} {number}") for number in range(games)]
    module = import_module(f"fableboard.bots.{family_of(game_id)}.weights")
    out = out or Path(str(module.__file__))
    out.write_text(source(module.WEIGHTS | tuner.weights(played)), "utf-8")
    click.echo(f"Fitted to {sum(len(game.samples) for game in played):,} positions, and written to {out}.")
