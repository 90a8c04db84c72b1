"""A review at the table: a copy of the game to look through, and its findings for the page to show."""

from time import monotonic
from typing import Any

from fableboard.bots.review import summary
from fableboard.bots.review.luck import Stroke
from fableboard.bots.review.ranking import Mistake
from fableboard.bots.review.report import Review
from fableboard.core.errors import Illegal, Refused
from fableboard.core.table import Table
from fableboard.core.turns import Move
from fableboard.live import retry
from fableboard.live.controls import may_review
from fableboard.live.guide import Guide
from fableboard.live.naming import Naming
from fableboard.live.protocol import Finding, Reply, Report
from fableboard.live.session import Session

SLICE_SECONDS = 0.08


class Tour(Guide):
    """A guide with nothing to play, so that no move can change the game that is being reviewed."""

    plays_on = False

    def __init__(self, table: Table, player: int) -> None:
        super().__init__(table.ruleset, {"title": "Review", "task": "Step through the game."})
        self.table, self.start, self.seat = table, 0, player
        self.review = Review(table, player)
        self.work = self.review.run()

    def attempt(self, move: Move) -> None:
        raise Illegal("This is a review. To play, choose a mistake and then “Try again from here”.")

    def _afterwards(self) -> str:
        return ""


def tour(played: Session) -> Session:
    """The session in which another's whole game is reviewed, from the side of the reader."""
    table, cursor = played.table, played.table.cursor
    played.to_last()
    if not may_review(played):
        begun = table.cursor > 1
        raise Refused("This game can be reviewed once it is over." if begun else "Play a few moves first.")
    session = Session(table, lesson=Tour(table, min(map(table.player, played.people), default=0)))
    session.seat(played.players)
    session.elsewhere, session.turned = played.elsewhere, played.turned
    table.seek(cursor)
    return session


def answer(session: Session) -> Reply:
    """One slice of the work. Until it is done, the report has only the chances so far."""
    if not isinstance(guide := session.lesson, Tour):
        raise Refused("There is no review on the table.")
    review, pause = guide.review, monotonic() + SLICE_SECONDS
    for progress in guide.work:
        if monotonic() >= pause:
            return {"thinking": True, "report": _report(session, review, progress)}
    report, naming = _report(session, review, 1), Naming(session, 0)
    report["standings"] = [summary.standing(review, chance) for chance in review.chances]
    report["fortune"] = summary.fortune(review, "you" if report["alone"] else naming.name(review.player))
    report["mistakes"] = [_mistake(session, review, mistake) for mistake in review.mistakes]
    report["luck"] = [_stroke(session, review, stroke) for stroke in review.turns_of_luck]
    return {"report": report}


def _report(session: Session, review: Review, progress: float) -> Report:
    naming, alone = Naming(session, 0), len(session.people) == 1
    return {
        "progress": progress,
        "chances": [round(chance, 3) for chance in review.chances],
        "standings": [],
        "side": "You" if alone else naming.name(review.player),
        "rival": naming.name(1 - review.player) if len(session.players) == 2 else "",
        "alone": alone,
        "caveat": review.judge.caveat,
        "trusted": review.judge.trusted,
        "fortune": "",
        "mistakes": [],
        "luck": [],
    }


def _mistake(session: Session, review: Review, mistake: Mistake) -> Finding:
    game, before = review.game, review.moments[mistake.move - 1]
    naming, seat = Naming(session, mistake.move - 1), session.table.player(mistake.player, before)
    own = len(session.people) == 1 and mistake.player == review.player
    after = review.moments[mistake.move].state

    def places(state: Any, move: Move) -> list[str]:
        known = {place.id for place in game.scene(state, seat).places}
        note = game.notes(state).get(move) if move else None
        found = [pick for pick in move if pick in known]
        return [*found[:1], note.place] if note and note.place else found

    return {
        "move": mistake.move,
        "shown": mistake.move - 1,
        "own": own,
        "title": f"{'You' if own else naming.name(seat)} played {mistake.names[0]}",
        "swing": summary.swing(review, mistake),
        "why": naming.text(mistake.fault.why),
        "remedy": naming.text(mistake.remedy),
        "played": places(before.state, mistake.played),
        "reply": places(after, mistake.fault.reply),
        "better": places(before.state, mistake.better),
        "retry": retry.script(session, review, mistake),
    }


def _stroke(session: Session, review: Review, stroke: Stroke) -> Finding:
    return {
        "move": stroke.move,
        "shown": stroke.move,
        "own": True,
        "title": "The best luck" if stroke.swing > 0 else "The worst luck",
        "swing": "",
        "why": Naming(session, stroke.move).text(summary.stroke_text(review, stroke)),
        "remedy": "",
        "played": [],
        "reply": [],
        "better": [],
        "retry": None,
    }
