"""A scene in words, for screen readers and the command line."""

from collections import Counter

from fableboard.core.scene import Scene
from fableboard.core.words import listed, sentence


def place_names(scene: Scene) -> dict[str, str]:
    """What is spoken at each place: its name, what stands there, and a graph's exits from it."""
    names = {place.id: place.name for place in scene.places}
    exits: dict[str, list[str]] = {}
    for link in scene.links:
        exits.setdefault(link.start, []).append(f"{link.name} to {names[link.end]}")
        if link.back:
            exits.setdefault(link.end, []).append(f"{link.back} to {names[link.start]}")
    for place, pieces in _standing(scene).items():
        names[place] += f": {listed(pieces)}"
    for place, ways in exits.items():
        names[place] += f". Exits: {'; '.join(ways)}"
    return names


def position(scene: Scene) -> str:
    """Every named piece and where it stands. Pieces of the same name are listed together."""
    names = {place.id: place.name for place in scene.places}
    where: dict[str, list[str]] = {}
    for piece in scene.pieces:
        if piece.name:
            where.setdefault(piece.name, []).append(names.get(piece.at, ""))
    lines = []
    for name, places in where.items():
        found = ", ".join(_tally([place for place in places if place]))
        lines.append(
            f"{sentence(name)}: {found}." if found else f"{sentence(_tally([name] * len(places))[0])}."
        )
    return " ".join(lines) or "The board is empty."


def _standing(scene: Scene) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for piece in scene.pieces:
        if piece.at and piece.name:
            found.setdefault(piece.at, []).append(piece.name)
    return {place: _tally(names) for place, names in found.items()}


def _tally(names: list[str]) -> list[str]:
    if len(names) == 1:  # as on nearly every point of a full board
        return names
    return [name if count == 1 else f"{name} ({count})" for name, count in Counter(names).items()]
