"""What each term of a position is worth. `fableboard tune` writes this file."""

WEIGHTS: dict[str, dict[str, float]] = {
    "brandubh corner two": {
        "lead": -13.5, "to move": 15.4, "attackers": 223.6, "defenders": -139.6, "attackers' moves": -0.4,
        "defenders' moves": -6.5, "attackers on the edge": -8.6, "attackers on the second ring": -4.5,
        "attackers on the third ring": 20, "attackers beside a corner": 9.4,
        "attackers barring a corner": 39.5, "attackers before a corner": 28.3, "defenders on the edge": 27,
        "defenders outside": -5, "lines with no attacker": -17.5, "attackers' captures, to move": 8.5,
        "attackers' captures, to come": 2.2, "defenders' captures, to move": -60,
        "defenders' captures, to come": -46.7, "attackers beside the king": -18.3,
        "two beside the king": 30.3, "defenders beside the king": -25.1, "king on the throne": -1.4,
        "king on the edge": -37.7, "king's distance": 20.5, "king's moves": -4.1,
        "king's next moves": -11.4, "road to block": -120, "roads next, to move": -37.6,
        "roads next, to come": 1.4, "roads after that": -3.1, "fork, to move": -499.4, "fork, to come": -59,
    },
    "tablut edge three": {
        "lead": 4.7, "to move": 8.6, "attackers": 146.9, "defenders": -134.5, "attackers' moves": 2,
        "defenders' moves": -0.1, "attackers on the edge": -19.6, "attackers on the second ring": -2.4,
        "attackers on the third ring": 4, "attackers beside a corner": -25.6,
        "attackers barring a corner": 5.9, "attackers before a corner": 21.6, "defenders on the edge": 21.9,
        "defenders outside": -11.9, "lines with no attacker": 0.4, "attackers' captures, to move": 14.5,
        "attackers' captures, to come": 6.8, "defenders' captures, to move": -44.5,
        "defenders' captures, to come": -37.5, "attackers beside the king": 47.3,
        "two beside the king": 47.7, "defenders beside the king": 9.2, "king on the throne": 19.7,
        "king on the edge": 0, "king's distance": 45.9, "king's moves": 7.1, "king's next moves": -4.2,
        "road to block": -120, "roads next, to move": -21.9, "roads next, to come": -6.8,
        "roads after that": -5.9, "fork, to move": -484.9, "fork, to come": -55,
    },
}  # fmt: skip
