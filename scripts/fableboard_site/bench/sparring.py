"""Other programs for the opponents to play against, spoken to a line at a time."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from fableboard import Refused

DEBIAN_GAMES = "/usr/games"  # not on every PATH

Ask = Callable[[str], str]


def partner(name: str, command: str, answers: tuple[str, ...]) -> AbstractContextManager[Ask]:
    """Run a program whose Debian package has its name."""
    package, *arguments = command.split()
    program = shutil.which(package, path=os.pathsep.join([*os.get_exec_path(), DEBIAN_GAMES]))
    if program is None:
        raise Refused(f"This study needs {name}. Install the Debian package “{package}”.")
    return talking(name, [program, *arguments], answers)


@contextmanager
def talking(name: str, command: list[str], answers: tuple[str, ...]) -> Iterator[Ask]:
    """Asking the program something gives the next line that starts with one of `answers`."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(question: str) -> str:
            print(question, file=process.stdin, flush=True)
            for line in process.stdout or ():
                if line.startswith(answers):
                    return line.strip()
            raise Refused(f"{name} stopped in the middle of a game.")

        try:
            yield ask
        finally:
            process.kill()
