"""What each term of a position is worth. `fableboard tune` writes this file."""

WEIGHTS: dict[str, dict[str, float]] = {
    "pariah": {
        "mover: one way out": 74.6, "mover: a second": 94.5, "mover: a third": 7.9, "mover: a fourth": 0.3,
        "mover: steps beyond them": 16.3, "mover: sides": 70.1, "mover: spare columns": -63.7,
        "mover: any spare column": 5.8, "mover: level": 8, "mover: ways a column would close": -11.1,
        "mover: ways that can be taken from under": 1.8, "mover: ways over an enemy column": -36.3,
        "mover: on an enemy column": -48, "mover: on its own column": 49.9,
        "mover: sides at the wrong height": -3.8, "mover: sides a column would open": -2.8,
        "other: one way out": -65.4, "other: a second": -58.6, "other: a third": -26.2,
        "other: a fourth": -5.2, "other: steps beyond them": -11, "other: sides": -91.7,
        "other: spare columns": 65.6, "other: any spare column": 1.4, "other: level": 8.2,
        "other: ways a column would close": 8.1, "other: ways that can be taken from under": 6.4,
        "other: ways over an enemy column": 45.5, "other: on an enemy column": 65.6,
        "other: on its own column": -69.5, "other: sides at the wrong height": 18.8,
        "other: sides a column would open": 7.3, "to move": 4.6,
    },
}  # fmt: skip
