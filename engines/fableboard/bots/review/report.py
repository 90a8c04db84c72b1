"""A whole game judged: who stood better, which moves mattered most, and what luck did.

Every moment gets a quick estimate. The moves after which a player's chance fell furthest are then weighed
again with more effort, and those that still look bad are given their reasons.
"""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from fableboard.bots.review import luck
from fableboard.bots.review.families import judge_of
from fableboard.bots.review.judge import AS_GOOD, SCRUTINY, SURVEY, Judge, Opinion, T, Work
from fableboard.bots.review.luck import Stroke
from fableboard.bots.review.ranking import Mistake, ranked, sure_weight
from fableboard.bots.review.reasons import move_name, reasons
from fableboard.core.table import Table
from fableboard.core.turns import Chance, Choice, Move, Seat

NAMED = 3  # mistakes, for each player
_SUSPECTS = 4  # for each of two players
_FULL_EFFORT_UP_TO = 80  # moments; a longer game shares their effort out, down to a third each
_SURVEY_SHARE = 0.55  # of the time
_NOTABLE_LUCK = 0.03


class Review:
    """The game up to a table's cursor, from one player's side. Players are numbered by their first seats.

    Where there are secrets, or more than two seats, only that player's moves are judged.
    """

    def __init__(self, table: Table, player: int = 0) -> None:
        self.table, self.player, self.game = table, player, table.game
        self.moments = table.moments[: table.cursor + 1]
        self.judge: Judge[Any, Any] = judge_of(table)
        self.judged = (0, 1) if len(self.game.seats) == 2 and not self.game.secrets else (player,)
        self.chances: list[float] = []  # the player's, at the start and after each move
        self.mistakes: list[Mistake] = []  # the worst first
        self.strokes: list[Stroke] = []  # every throw and deal
        self.turns_of_luck: list[Stroke] = []  # the best and the worst of them, if they mattered
        self.given_up = 0.0  # the chance that the player's own choices cost
        self._weighed: set[int] = set()
        self._drops: dict[int, float] = {}  # by move: what it seems to have cost whoever chose it

    def run(self) -> Generator[float, None, None]:
        """Do the work, yielding the share that is done every few milliseconds."""
        effort = SURVEY * max(1 / 3, min(1, _FULL_EFFORT_UP_TO / len(self.moments)))
        for number in range(len(self.moments)):
            yield from _at(_SURVEY_SHARE * number / len(self.moments), self._survey(number, effort))
        self._blur()
        suspects = self._suspects()
        for done, number in enumerate(suspects):
            share = _SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(suspects)
            yield from _at(share, self._scrutinise(number))
        yield from _at(1, self._turns_of_luck())
        self.mistakes = ranked(self.mistakes)
        if self.judge.noisy:
            self.given_up = sum(mistake.cost for mistake in self.worst(self.player))

    def worst(self, player: int | None = None) -> list[Mistake]:
        """The moves that mattered most, of one player or of all."""
        return [mistake for mistake in self.mistakes if player in (None, mistake.player)][:NAMED]

    def seat(self, number: int) -> Seat:
        return self.table.player(self.player, self.moments[number])

    def _mover(self, number: int, turn: Choice) -> int:
        return self.table.player(turn.seat, self.moments[number - 1])

    def _survey(self, number: int, effort: float) -> Work[None]:
        judge, moment, seat = self.judge, self.moments[number], self.seat(number)
        before = self.moments[max(number - 1, 0)]
        if moment.ended:
            self.chances.append(judge.result(moment.ended, seat))
        elif seat in moment.gone:
            self.chances.append(0)
        else:
            self.chances.append((yield from judge.chance(moment.state, seat, effort)))
        if not number or before.ended or moment.state is before.state or seat in moment.gone:
            return
        turn, (was, now) = self.game.turn(before.state), self.chances[-2:]
        if isinstance(turn, Chance) and turn.allows(moment.move):
            if not judge.noisy:  # where estimates are noisy, the errors of one cancel those of the next
                outcomes = yield from luck.prospects(judge, before.state, seat, effort)
                was = sum(value * odds for value, odds in outcomes)
            self.strokes.append(Stroke(number, now - was))
        elif isinstance(turn, Choice) and moment.move in turn.moves:
            if (mover := self._mover(number, turn)) not in self.judged:
                return
            drop = was - now if mover == self.player else now - was
            if not turn.moves[1:]:  # it is no mistake, but a loss that follows it is traced back through it
                if self._is_answered(number):
                    self._drops[number] = drop
                return
            if judge.noisy and self.judged == (mover,):  # a drop may be a card coming to light
                view = self.game.view(before.state, seat)
                drop = _cost((yield from judge.weigh(view, turn, moment.move, SURVEY)), moment.move)
            alarm = judge.alarm(self.game.view(before.state, turn.seat), moment.move)
            self._drops[number] = max(drop, 0) + alarm if alarm else drop
            self.given_up += max(drop, 0) * (mover == self.player)

    def _blur(self) -> None:
        sharp, blur = list(self.chances), self.judge.blur
        for number, moment in enumerate(self.moments):
            near = range(max(number - blur, 0), min(number + blur + 1, len(sharp)))
            if not moment.ended:
                around = [sharp[at] for at in near if not self.moments[at].ended]
                self.chances[number] = sum(around) / len(around)

    def _choice(self, number: int) -> Choice | None:
        """The choice that this move answered, if it was one."""
        if not 0 < number < len(self.moments) or self.moments[number - 1].ended:
            return None
        turn = self.game.turn(self.moments[number - 1].state)
        return turn if isinstance(turn, Choice) and self.moments[number].move in turn.moves else None

    def _is_answered(self, number: int) -> bool:
        """Whether the other of two players chose the next move, so that what came of it could be forced."""
        turn, answer = self._choice(number), self._choice(number + 1)
        return bool(turn and answer and turn.seat != answer.seat and self.judged[1:] and not self.judge.noisy)

    def _suspects(self) -> list[int]:
        """A reply that seems to gain has only brought to light what the move before it gave away."""
        drops, found = dict(self._drops), {player: list[int]() for player in self.judged}
        for number in drops:
            if (gain := -self._drops.get(number + 1, 0)) > 0 and self._is_answered(number):
                drops[number] += gain
        for number in sorted(drops, key=lambda number: -drops[number]):
            if drops[number] >= self.judge.least / 2 and (turn := self._choice(number)):
                found[self._mover(number, turn)].append(number)
        each = _SUSPECTS if self.judged[1:] else _SUSPECTS + 2
        return sorted((number for numbers in found.values() for number in numbers[:each]), reverse=True)

    def _scrutinise(self, number: int) -> Work[None]:
        game, judge, played, turn = self.game, self.judge, self.moments[number].move, self._choice(number)
        if turn is None or number in self._weighed:
            return
        self._weighed.add(number)
        state, mover = self.moments[number - 1].state, self._mover(number, turn)
        view, lost = game.view(state, turn.seat), float(mover != self.player)
        others = tuple(move for move in turn.moves if move != played)
        answer: Move = ()
        if self._is_answered(number) and self.chances[number + 1] == lost:  # it is known to lose
            answer = self.moments[number + 1].move
            rest = others and (yield from judge.weigh(view, replace(turn, moves=others), None, SCRUTINY))
            opinion = (
                Opinion(rest.best, {**rest.chances, played: 0}) if rest else Opinion(played, {played: 0})
            )
        elif (weighed := (yield from judge.weigh(view, turn, played, SCRUTINY))) is None:
            return
        else:
            opinion = weighed
        if opinion.chances.get(opinion.best) == 0 and self._is_answered(number - 2):  # the fault lies earlier
            self.chances[number - 1] = self.chances[number] = lost
            yield from self._scrutinise(number - 2)
        if played not in opinion.chances:
            return
        best, proof = opinion.best, opinion.proof
        before, after = opinion.chances[best], opinion.chances[played]
        exact, slight = bool(proof) or not judge.noisy, before - after < judge.least
        if slight and not (exact and sure_weight(before, after) * (2 if proof else 1) >= judge.least):
            return
        fault, merit = yield from reasons(judge, state, turn, played, opinion, answer)
        if not fault.plain and (slight or not judge.trusted):
            return
        slack = min(AS_GOOD, (before - after) / 3) * (before < 1)
        good = tuple(move for move, chance in opinion.chances.items() if chance >= before - slack)
        if judge.noisy:
            good = tuple(dict.fromkeys((best, *proof.sound))) if proof and proof.sound else ()
        names = move_name(game, state, turn.seat, played), move_name(game, state, turn.seat, best)
        self.mistakes.append(
            Mistake(number, mover, played, best, good, before, after, fault, merit, names, exact)
        )
        for at, chance in ((number - 1, before), (number, after)):  # the graph learns from the closer look
            if not (self.moments[at].ended or game.secrets):
                self.chances[at] = chance if mover == self.player else 1 - chance

    def _turns_of_luck(self) -> Work[None]:
        strokes = sorted(self.strokes, key=lambda stroke: -stroke.swing)
        for sign, stroke in zip((1, -1), strokes[:1] + strokes[-1:], strict=False):
            if sign * stroke.swing >= _NOTABLE_LUCK:
                before, after = (self.moments[at].state for at in (stroke.move - 1, stroke.move))
                rated = yield from luck.rated(self.judge, before, after, self.seat(stroke.move), stroke)
                self.turns_of_luck += [rated] * (rated.rarity <= 0.5)


def review(table: Table, player: int = 0) -> Review:
    """A finished review, with no pauses."""
    found = Review(table, player)
    for _ in found.run():
        pass
    return found


def _cost(opinion: Opinion | None, played: Move) -> float:
    if opinion is None or played not in opinion.chances:
        return 0
    return opinion.chances[opinion.best] - opinion.chances[played]


def _at(progress: float, work: Work[T]) -> Generator[float, None, None]:
    return (progress for _ in work)
