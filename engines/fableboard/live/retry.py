"""A mistake tried again: a guide that starts just before it, and says how good the reader's new move is."""

from collections.abc import Mapping
from typing import Any

from fableboard.bots.review.families import judge_of
from fableboard.bots.review.judge import SCRUTINY, finish
from fableboard.bots.review.ranking import Mistake
from fableboard.bots.review.reasons import move_name
from fableboard.bots.review.report import Review
from fableboard.core.game import Ruleset
from fableboard.core.turns import Choice, Move, move_text
from fableboard.live.guide import Guide
from fableboard.live.session import DEFAULT_BOT, PERSON, Session

_HOW_WELL = (
    "no better than before, as far as the engine can tell",
    "better than before, but not as well as the engine's choice",
    "about as well as the engine's choice",
)


def script(session: Session, review: Review, mistake: Mistake) -> dict[str, Any]:
    """What a `Retry` is opened with. It refuses no new move unless the good ones are known."""
    record, noisy = session.table.record(whole=True), review.judge.noisy
    bots = [who for who in session.players if who != PERSON]
    refusal = "That loses as much." if noisy else "There is something better than that."
    step = {
        "say": f"{mistake.names[0]} was played here. Find something better.",
        "play": [move_text(move) for move in mistake.good or [mistake.better]],
        "wrong": {move_text(mistake.played): f"That is the same move. {mistake.fault.why}"},
        "otherwise": f"{refusal} Look again, or ask for a hint." if mistake.good else "",
        "find": True,
    }
    return {
        "title": f"Move {mistake.move} again",
        "rules": record.rules,
        "options": dict(record.options),
        "position": record.position,
        "seed": record.seed,
        "moves": list(record.moves[: mistake.move - 1]),
        "seat": mistake.player,
        "opponent": bots[0] if len(bots) == 1 else DEFAULT_BOT,
        "explained": True,
        "steps": [step],
        "played": list(mistake.played),
        "chance": mistake.before,
        "won": "This time it is a win.",
        "lost": "No win this time. The review may show another place to improve.",
    }


class Retry(Guide):
    """A judge that imagines games cannot list the good moves, so it tries out the one that is made."""

    def __init__(self, ruleset: Ruleset, data: Mapping[str, Any]) -> None:
        super().__init__(ruleset, data)
        self.judge = judge_of(self.table)
        self.praised, self.verdict = True, "Yes, that is better."
        self._chances: dict[Move, float] = {}

    def attempt(self, move: Move) -> None:
        table, (step,) = self.table, self.steps
        state, turn, better = table.state, table.turn, self.wanted()
        legal = isinstance(turn, Choice) and move in turn.moves
        if legal and not step["otherwise"] and move_text(move) not in step["wrong"]:
            table.play(move)
        else:
            super().attempt(move)
        if self.judge.noisy and isinstance(turn, Choice):
            self.praised, self.verdict = self._tried_out(state, turn, move, better)

    def _tried_out(self, state: Any, turn: Choice, move: Move, better: Move) -> tuple[bool, str]:
        """The move meets the same imagined games as the two that the review compared."""
        game, judge, best = self.table.game, self.judge, self.data["chance"]
        name, view = move_name(game, state, turn.seat, move), game.view(state, turn.seat)
        if move == better:
            return True, f"Yes, {name} is the engine's choice too."
        for each in {move, played := tuple(self.data["played"])} - self._chances.keys():
            self._chances[each] = finish(judge.chance_after(view, turn.seat, each, SCRUTINY))
        gap, gain = best - self._chances[played], self._chances[move] - self._chances[played]
        if gap < judge.least:  # the games hardly felt the mistake itself
            praised, verdict = True, f"The engine cannot tell whether {name} is as good as its own choice."
        else:
            praised = gain >= 2 / 3 * gap
            verdict = f"Played out many times, {name} does {_HOW_WELL[praised + (gain >= gap / 3)]}."
        return praised, "Yes, that avoids the loss. " * bool(self.steps[0]["otherwise"]) + verdict

    def _afterwards(self) -> str:
        onward = "Play on, and see how it goes." if self.praised else "Undo to try another, or play on."
        return f"{self.verdict} {super()._afterwards() or onward}"
