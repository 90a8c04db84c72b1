"""Written by `fableboard tune`."""

WEIGHTS: dict[str, dict[str, float]] = {}
