"""A table with people and bots in its seats: whose move it is, what they may see, and the bots' thinking."""

from collections.abc import Sequence
from math import inf
from random import Random
from time import monotonic

from fableboard import bots
from fableboard.bots.pondering import ponder
from fableboard.core.errors import Illegal
from fableboard.core.table import Table, seat_pick
from fableboard.core.turns import Chance, Choice, Move, Over, Seat
from fableboard.live import apart, folk
from fableboard.live.changes import Sent
from fableboard.live.guide import Guide
from fableboard.live.room import Room

PERSON = "person"
DEFAULT_BOT = "medium"
SLICE_SECONDS = 0.025
PONDERING_SECONDS = 0.005  # a shorter slice, since the reader's move may be waiting behind it
THINKING_SECONDS = 1.9
MOVES_TO_COME = 30  # against a clock, a thought takes at most one part in this many of the time left
ALL_OUT = 4  # an effort that outlasts the time, even on a quick device


class Thought:
    """A bot's search, run a slice at a time so that the worker can answer between slices."""

    def __init__(
        self,
        table: Table,
        level: str,
        manner: bots.Manner = "steady",
        mind: bots.Mind | None = None,
        seconds: float = inf,
    ) -> None:
        self.deadline = monotonic() + min(THINKING_SECONDS, seconds)
        self.thinking = bots.think(table, level, Random(), manner, mind or bots.Mind(bots.BRISK))
        self.best: Move = ()

    def finished(self) -> bool:
        pause = monotonic() + SLICE_SECONDS
        for move in self.thinking:
            self.best = move
            if (now := monotonic()) >= pause:
                return now >= self.deadline
        return True


class Session:
    """`players` holds "person", a level or one of the folk for each player, by their first seat."""

    def __init__(
        self,
        table: Table,
        players: Sequence[object] = (),
        real_dice: bool = False,
        lesson: Guide | None = None,
    ) -> None:
        self.table = table
        self.lesson = lesson
        self.real_dice = real_dice
        self.shown_to: int | None = None
        self.chair: Seat = 0  # on a shared screen, the seat whose hand was last uncovered
        self.sent = Sent()
        self.thought: Thought | None = None
        self._musing: tuple[object, bots.Thinking] = (None, iter(()))  # with the moment that it is about
        self.elsewhere: set[int] = set()  # the players whose moves come from another browser
        self.mine: int | None = None  # between distant friends, the player who is here
        self.room: Room | None = None
        self.more_to_hear = False  # the room has moves waiting, to be shown one by one
        self.seen = len(table.moments)  # moves after this one are news from a friend
        self.clock: Sequence[int] = ()  # each player's milliseconds, as the page last gave them
        self.turned = False
        self.showing_threats = bool(lesson and lesson.plays_on)
        if lesson:
            others = lesson.data.get("opponent", "easy")
            players = [PERSON if seat == lesson.seat else others for seat in range(len(table.game.seats))]
        self.seat(players)

    def seat(self, players: Sequence[object]) -> None:
        """Seats that are not given, or not understood, go to the reader first and then to bots."""
        count = len(self.table.game.seats)
        usual = [PERSON] + [DEFAULT_BOT] * (count - 1)
        given = [*players[:count], *usual[len(players) :]]
        self.players = [
            str(p) if p in (PERSON, *bots.LEVELS, *folk.BY_ID) else u
            for p, u in zip(given, usual, strict=True)
        ]
        self.folk = folk.seated(self.players)
        self.minds = [bots.Mind(bots.BRISK if self.lesson else ALL_OUT) for _ in self.players]
        self.shown_to = self.thought = None

    def level(self, player: int) -> str:
        who = self.folk[player]
        return who.level if who else DEFAULT_BOT if self.players[player] == PERSON else self.players[player]

    def manner(self, player: int) -> bots.Manner:
        who = self.folk[player]
        return who.manner if who else "steady"

    def is_person(self, seat: Seat) -> bool:
        """Whether a person at this screen has the seat."""
        return self.players[player := self.table.player(seat)] == PERSON and player not in self.elsewhere

    @property
    def is_apart(self) -> bool:
        return self.mine is not None or self.room is not None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in range(len(self.players)) if self.is_person(seat)]

    @property
    def playing(self) -> list[Seat]:
        """The people who have not left the game."""
        return [seat for seat in self.people if seat not in self.table.now.gone]

    @property
    def from_second_seat(self) -> bool:
        """Whether the board faces the second of two seats, as it does for a person alone there."""
        return (self.people == [1] and len(self.players) == 2) != self.turned

    @property
    def by_hand(self) -> bool:
        """Whether a person is to say how chance fell."""
        turn = self.table.turn
        return isinstance(turn, Chance) and (turn.manual or (turn.dice and self.real_dice))

    @property
    def offered(self) -> Seat | None:
        """The seat that has a draw offer to answer."""
        offer = self.table.now.offer
        return None if offer is None or self.table.now.ended else 1 - offer

    @property
    def asks_person(self) -> bool:
        turn = self.table.turn
        if isinstance(turn, Over):
            return False
        if self.lesson and (beat := self.lesson.beat):
            return beat.readers
        if self.is_apart:
            return not self.reviewing and self.mine is not None and apart.to_act(self.table) == self.mine
        if self.offered is not None:
            return self.is_person(self.offered)
        if self.table.now.ended:
            return bool(self.people)
        if isinstance(turn, Choice):
            return not turn.forced and self.is_person(turn.seat)
        return self.by_hand or (turn.seat is not None and self.is_person(turn.seat))

    @property
    def reviewing(self) -> bool:
        return self.table.cursor < len(self.table.moments) - 1

    @property
    def automatic(self) -> bool:
        """Whether `advance` has something to do. Nothing moves by itself while earlier moves are shown."""
        if self.more_to_hear or (self.elsewhere and apart.to_act(self.table) in self.elsewhere):
            return self.more_to_hear
        return not (
            self.table.result or self.asks_person or self.reviewing or (self.lesson and self.lesson.solved)
        )

    @property
    def next_viewer(self) -> Seat | None:
        """The person who must be handed the screen before their secrets are shown."""
        seat = self._chooser()
        shared = self.table.game.secrets and len(self.people) > 1 and not self.lesson
        return seat if shared and seat != self.shown_to else None

    @property
    def viewer(self) -> Seat | None:
        if self.lesson:
            return self.lesson.seat
        if len(self.people) == 1:
            return self.people[0]
        return self._chooser() if self.next_viewer is None else None

    @property
    def may_pick(self) -> bool:
        """Whether a person can move now, with no screen to pass first."""
        if self.is_apart and self.offered is not None:
            return False
        return self.asks_person and self.next_viewer is None and not (self.lesson and self.lesson.solved)

    @property
    def choosing(self) -> bool:
        return self.may_pick and isinstance(self.table.turn, Choice) and not self.table.now.ended

    def _chooser(self) -> Seat | None:
        turn = self.table.turn
        return turn.seat if isinstance(turn, Choice) and self.asks_person else None

    def show_hand(self) -> None:
        self.shown_to = self._chooser()
        self.chair = self.chair if self.shown_to is None else self.shown_to

    def play(self, move: Move | str) -> None:
        """A person's move."""
        picks = self.table.read(move) if isinstance(move, str) else move
        turn = self.table.turn
        if picks in (("resign",), ("offer",), ("accept",), ("decline",)) and not self._listed(picks):
            self.control(picks[0])
        elif self.lesson and (self.lesson.beat or not self.lesson.plays_on):
            self.lesson.attempt(picks)
        elif not isinstance(turn, Over) and not self.may_pick:
            raise Illegal("It is not your turn.", "turn")
        elif not self._listed(picks):
            raise self._refusal(picks)
        else:
            self.table.play(picks)
        self._moved()

    def _listed(self, picks: Move) -> bool:
        """Whether a person may make this move: not set-up stones, nor dice of their own choosing."""
        turn = self.table.turn
        if isinstance(turn, Chance):
            return (self.by_hand and turn.allows(picks)) or picks == (turn.action,)
        return isinstance(turn, Choice) and picks in turn.moves

    def _refusal(self, picks: Move) -> Illegal:
        turn = self.table.turn
        if isinstance(turn, Chance) and not self.by_hand:
            real = " To enter real dice, switch them on under Seats." if turn.dice else ""
            return Illegal(f"The next thing to do is to {turn.action}.{real}", "turn")
        return self.table.refusal(picks)

    def control(self, kind: str, player: int | None = None) -> None:
        """Resign, offer, answer an offer or let a flag fall. By default the person nearest the move acts."""
        if self.lesson or self.table.now.ended or not (self.playing or kind == "flag"):
            raise Illegal("There is no game of yours in progress.", "turn")
        if self.is_apart:
            self.to_last()
            if kind != "resign" and not self.asks_person:
                raise Illegal("It is not your turn.", "turn")
        if kind in ("accept", "decline"):
            self.table.play((kind,))
        else:
            turn = self.table.turn
            mover = None if isinstance(turn, Over) else turn.seat
            if player is not None:
                seat = self.table.player(player)
            else:
                seat = mover if mover is not None and self.is_person(mover) else self.playing[0]
            if kind == "resign" and (self.playing[1:] or self.is_apart) and self.table.without(seat):
                kind = "leave"
            self.table.play((kind, seat_pick(self.table.game.seats[seat])))
        self._moved()

    def advance(self) -> bool:
        """Work on the move that no person has to make. False while a bot is still thinking."""
        table, turn = self.table, self.table.turn
        if not self.automatic:
            return True
        if self.lesson and (beat := self.lesson.beat):
            table.play(beat.moves[0])
        elif self.offered is not None:
            table.play(("accept",) if bots.accepts_draw(table, self.offered) else ("decline",))
        elif isinstance(turn, Choice):
            self.thought = self.thought or self._thought_of(table.player(turn.seat))
            if not self.thought.finished():
                return False
            table.play(self.thought.best)
        else:
            table.draw()
        self._moved()
        return True

    def _thought_of(self, player: int) -> Thought:
        seconds = self.clock[player] / 1000 / MOVES_TO_COME if self.clock else inf
        return Thought(self.table, self.level(player), self.manner(player), self.minds[player], seconds)

    @property
    def ponderer(self) -> int | None:
        """The bot that can use the reader's time: one that has kept something of its last thought."""
        if len(self.minds) != 2 or self.lesson or self.reviewing or not self.choosing:
            return None
        return next((player for player, mind in enumerate(self.minds) if mind.kept), None)

    def ponder(self) -> bool:
        """One slice of a bot's thought on the reader's time. True once it has no more to think about."""
        table, player, pause = self.table, self.ponderer, monotonic() + PONDERING_SECONDS
        if player is None or not isinstance(table.turn, Choice):
            return True
        if self._musing[0] is not table.now:
            self._musing = table.now, ponder(table, table.turn, self.manner(player), self.minds[player])
        return all(monotonic() < pause for _ in self._musing[1])

    def think(self, level: str, manner: bots.Manner = "steady") -> Move | None:
        """One slice of thought on the present choice; the move, once there is one."""
        thought = self.thought = self.thought or Thought(self.table, level, manner)
        if not thought.finished():
            return None
        self.thought = None
        return thought.best

    def seek(self, cursor: int) -> None:
        self.table.seek(max(cursor, self.lesson.start if self.lesson else 0))
        self.shown_to = self.thought = None

    def step(self, moves: int) -> None:
        self.seek(self.table.cursor + moves)

    def to_last(self) -> None:
        self.seek(len(self.table.moments))

    def step_to_choice(self, step: int) -> None:
        """Undo or redo: go to the nearest moment that way at which a person is asked."""
        start = self.table.cursor
        while True:
            before = self.table.cursor
            self.seek(before + step)
            if self.table.cursor == before or not self.people or (self.asks_person and self.offered is None):
                break
        if step < 0 and self.people and not self.asks_person:
            self.seek(start - 1)

    def resume(self) -> None:
        """Drop the moves after the cursor, so that bots play on from here."""
        del self.table.moments[self.table.cursor + 1 :]

    def _moved(self) -> None:
        self.thought = None
        self.seen = len(self.table.moments)
        if self._chooser() != self.shown_to:
            self.shown_to = None
