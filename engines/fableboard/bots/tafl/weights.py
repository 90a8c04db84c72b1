"""What each term of a position is worth. `fableboard tune` writes this file."""

WEIGHTS: dict[str, dict[str, float]] = {
    "brandubh corner two": {
        "lead": -6.9, "to move": 11.5, "attackers": 140.3, "defenders": -137.7, "attackers' moves": -2.8,
        "defenders' moves": -1.3, "attackers on the edge": -18, "attackers on the second ring": -3.1,
        "attackers on the third ring": -2.7, "attackers beside a corner": 47.2,
        "attackers barring a corner": 19.9, "attackers before a corner": 24, "defenders on the edge": 12.6,
        "defenders outside": -0.8, "lines with no attacker": -10.9, "attackers' captures, to move": 15.5,
        "attackers' captures, to come": 6.4, "defenders' captures, to move": -41,
        "defenders' captures, to come": -38.3, "attackers beside the king": 1.2,
        "two beside the king": 30.2, "defenders beside the king": -15.4, "king on the throne": -14.5,
        "king on the edge": -17.7, "king's distance": 1.3, "king's moves": 1.7, "king's next moves": -10.7,
        "road to block": -120, "roads next, to move": -33.1, "roads next, to come": -5.8,
        "roads after that": 0.6, "fork, to move": -499.3, "fork, to come": -52.3,
    },
}  # fmt: skip
