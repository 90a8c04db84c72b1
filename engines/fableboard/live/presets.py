"""Presets as the table treats them: what the reader has typed, such as a roster, is no part of one."""

from functools import lru_cache

from fableboard.core.game import Preset, Ruleset
from fableboard.core.options import Value, configure, options_of
from fableboard.core.table import Table


def values_of(rules: Ruleset, preset: Preset) -> dict[str, Value]:
    """The options that choosing this preset sets."""
    game = configure(rules.game, preset.options)
    values = {name: (getattr(game, name), option) for name, option in options_of(game).items()}
    return {
        name: value
        for name, (value, option) in values.items()
        if name in preset.options or option.choices or option.in_presets or not isinstance(value, str)
    }


@lru_cache(maxsize=1)  # each frame asks, and so does its save
def preset_of(table: Table) -> Preset | None:
    def fits(preset: Preset) -> bool:
        values = values_of(table.ruleset, preset)
        return all(getattr(table.game, name, value) == value for name, value in values.items())

    # Of two that fit, the one that also sets the texts is the closer.
    fitting = filter(fits, table.ruleset.presets)
    return max(fitting, key=lambda preset: len(values_of(table.ruleset, preset)), default=None)
