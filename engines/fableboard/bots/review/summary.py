"""A review in words: how much a move cost, and what luck did."""

from fableboard.bots.review.luck import Stroke
from fableboard.bots.review.ranking import Mistake
from fableboard.bots.review.report import Review
from fableboard.core.words import counted

_STANDINGS = ((0.9, "winning"), (0.62, "ahead"), (0.38, "level"), (0.1, "behind"), (0, "losing"))
_EVEN_LUCK = 0.1
_FELT = 0.005  # a throw that moves a chance by less made no difference


def standing(review: Review, chance: float) -> str:
    """With two seats a word will do. With more, or alone, even chances are not a half."""
    if len(review.game.seats) == 2:
        return next(word for least, word in _STANDINGS if chance >= least)
    return f"about {round(chance * 100)}%"


def swing(review: Review, mistake: Mistake) -> str:
    """Such as "from ahead to losing"."""
    before, after = standing(review, mistake.before), standing(review, mistake.after)
    return f"from {before} to {after}" if before != after else f"a slip, still {after}"


def fortune(review: Review, name: str) -> str:
    """Luck against choice, for the player of this name. Empty for a game without chance."""
    if len(review.strokes) < 2:
        return ""
    total = sum(stroke.swing for stroke in review.strokes)
    side = "about even for" if abs(total) < _EVEN_LUCK else "with" if total > 0 else "against"
    parts = [f"Luck was {side} {name}."]
    good, bad = (sum(sign * stroke.swing > _FELT for stroke in review.strokes) for sign in (1, -1))
    if not review.judge.noisy and good + bad:
        parts.append(f"{counted(good, 'throw')} fell better than the odds, and {bad} worse.")
    if review.given_up < _EVEN_LUCK / 2:
        parts.append("The choices cost little or nothing.")
    elif review.given_up > abs(total):
        parts.append("The choices counted for more than the luck did.")
    else:
        parts.append("The choices cost something, but the luck counted for more.")
    return " ".join(parts)


def stroke_text(review: Review, stroke: Stroke) -> str:
    """What fell, and how seldom it falls so."""
    moment = review.moments[stroke.move]
    told = [event.text for event in moment.events[:3]]
    if review.game.secrets:  # events are for every seat, so they do not say what was dealt
        told.append(review.game.scene(moment.state, review.seat(stroke.move)).status)
    often = f"about one time in {round(1 / stroke.rarity)}" if stroke.rarity > 0.05 else "very seldom"
    return " ".join(
        filter(None, (*told, f"Luck this {'good' if stroke.swing > 0 else 'bad'} comes {often}."))
    )
