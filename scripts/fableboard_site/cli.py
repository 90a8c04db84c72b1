"""The `fableboard` command."""

import io
import sys

import click

from fableboard import Refused
from fableboard_site.commands import (
    addresses,
    figures,
    freeze,
    picture,
    play,
    puzzles,
    replay,
    review,
    site,
    tune,
)


@click.group()
def cli() -> None:
    """Games from fiction and their real-world kin: build the site, or play its engines."""


for command in (
    site.serve,
    site.build,
    addresses.addresses,
    freeze.freeze,
    play.games,
    replay.replay,
    review.review,
    picture.picture,
    play.perft,
    play.simulate,
    puzzles.puzzles,
    figures.odds,
    figures.study,
    figures.bench,
    tune.tune,
):
    cli.add_command(command)


def main() -> None:
    """Run a command. Whatever is refused is told in one line, with a non-zero exit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a player's name may not fit the console's encoding
    try:
        sys.exit(cli.main(prog_name="fableboard", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (Refused, OSError) as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("Stopped.", 130)


def _fail(message: str, code: int) -> None:
    click.echo(f"fableboard: {' '.join(message.split())}", err=True)
    sys.exit(code)
