"""A large board is mostly the same from one frame to the next, so a page may ask for the changes alone."""

from fableboard.live.protocol import Frame, Keyed


class Sent:
    """The layers that a page was last given, under the number that it asked for them by."""

    def __init__(self) -> None:
        self.serial = 0
        self.layers: dict[str, Keyed] = {}

    def thin(self, frame: Frame, serial: int, since: int) -> None:
        """Blank the markup that the page has already. If it holds some other frame, it gets all of this."""
        held = self.layers if since == self.serial else {}
        self.serial, self.layers = serial, frame["layers"]
        frame["layers"] = {name: _changed(items, held.get(name, [])) for name, items in self.layers.items()}


def _changed(items: Keyed, held: Keyed) -> Keyed:
    known = dict(held)
    return [(key, "" if known.get(key) == markup else markup) for key, markup in items]
