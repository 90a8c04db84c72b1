"""All that crosses between the page and the worker. mypy checks it here, and tsc checks the scripts against
declarations that are generated from it, so a key cannot be renamed on one side alone.
"""

from typing import Any, Literal, NotRequired, TypedDict

from fableboard.core.options import Value
from fableboard.core.record import RecordJson
from fableboard.core.turns import Move

Keyed = list[tuple[str, str]]
"""Elements as (key, markup), all of it written and escaped by the engines."""


class Refusal(TypedDict):
    text: str
    rule: NotRequired[str]


class MoveNote(TypedDict):
    text: str
    badge: str
    place: str


class PickButton(TypedDict):
    label: str
    symbol: str
    main: bool


class ClockState(TypedDict):
    seconds: int
    game: int  # of a match, from 0: the one that is shown
    latest: int  # the one that is being played
    running: int | None


class Banner(TypedDict):
    """A great moment, shown over the board."""

    text: str
    at: str
    symbol: str
    band: int  # the third of the board, from the top, that it lies on


class Ending(TypedDict):
    headline: str
    text: str
    won: bool  # by a person
    band: int


class Coaching(TypedDict):
    """What a guided game or a lesson says now."""

    title: str
    text: str
    note: str
    step: int
    steps: int
    show: Move


class Live(TypedDict):
    note: str  # for the page to publish, whenever it has changed
    seats: list[tuple[str, str]]  # each player's public key, "bot" or nothing, and their name
    open: bool  # a seat is empty
    question: str


class Apart(TypedDict):
    """A game between distant friends, by link or live."""

    turn: str
    name: str
    link: str  # the fragment to send now
    line: str  # words to send with it
    news: str
    live: Live | None


class RoomState(TypedDict):
    id: str
    me: str
    host: str
    name: str
    sits: bool
    roster: list[str]
    names: dict[str, str]
    votes: list[str]
    settled: int
    version: int
    rematches: int


class Frame(TypedDict):
    moves: int
    total: int
    over: bool
    automatic: bool  # the next move is a bot's or chance's, so the page asks to `advance`
    pondering: bool  # a bot would think while the reader does, so the page asks it to `ponder`
    dealing: bool
    seat: int | None
    prompt: str
    status: str
    detail: str
    viewBox: str
    art: tuple[str, ...]
    layers: NotRequired[dict[str, Keyed]]  # the first frame's are in the page already
    ghost: str
    overlays: list[tuple[str, str]]
    plates: Keyed
    legal: tuple[Move, ...]
    draws: list[list[str]]
    buttons: dict[str, PickButton]
    notes: dict[str, MoveNote]
    threats: list[tuple[str, str, str]]
    log: list[tuple[int, str, str]]
    highlights: list[int]  # the log's lines that stand out
    banner: Banner | None
    ending: Ending | None
    coaching: Coaching | None
    apart: Apart | None
    controls: list[str]  # of those that can be used only sometimes, the ones that can be now
    switches: list[str]  # the controls that are switched on
    clock: ClockState | None
    preset: str
    solved: bool


class Save(TypedDict):
    record: RecordJson
    cursor: int
    players: list[str]
    realDice: bool
    switches: NotRequired[list[str]]
    about: NotRequired[str]  # what tells it from other saved games
    title: NotRequired[str]  # the ruleset's name
    mine: NotRequired[int]  # in a game by link, the player who is in this browser
    room: NotRequired[RoomState]
    turn: NotRequired[str]  # whose it is, between distant friends
    beaten: NotRequired[list[str]]  # the folk who lost it


class OptionField(TypedDict):
    name: str
    label: str
    rule: str
    group: str
    choices: list[tuple[Value, str]]
    low: float
    high: float
    step: float
    usual: Value
    value: Value


class PresetValues(TypedDict):
    id: str
    name: str
    text: str
    values: dict[str, Value]


class Opponent(TypedDict):
    value: str
    name: str
    level: str
    text: str
    face: str


class Setup(TypedDict):
    presets: list[PresetValues]
    options: list[OptionField]
    seats: tuple[str, ...]  # the one that each player has now
    players: list[str]
    names: list[str]
    people: list[tuple[int, str]]  # the players who could resign, with their names
    opponents: list[Opponent]
    stronger: list[str]  # the players for a game against better bots
    gentler: list[str]
    dice: bool
    realDice: bool
    numbered: bool
    secret: bool
    formats: list[str]  # the suffixes of the family's own kinds of file


class Finding(TypedDict):
    """A mistake or a stroke of luck, in a review. Its moves are given as the places to draw them on."""

    move: int
    shown: int  # the number of moves after which to show the board
    own: bool
    title: str
    swing: str
    why: str
    remedy: str
    played: list[str]
    reply: list[str]
    better: list[str]
    retry: dict[str, Any] | None  # a guide


class Report(TypedDict):
    progress: float
    chances: list[float]  # for `side`, at the start and after each move
    standings: list[str]  # the same in words
    side: str
    rival: str
    alone: bool  # one person played
    caveat: str
    trusted: bool  # if not, the caveat comes before all else
    fortune: str
    mistakes: list[Finding]
    luck: list[Finding]


class Reply(TypedDict, total=False):
    ok: bool
    frame: Frame
    save: Save
    refused: Refusal
    partial: RecordJson  # as much of a refused record as could be played
    elsewhere: str  # the address of the page that plays the game asked for
    thinking: bool  # ask again
    lost: bool  # this worker does not have the table: open it again
    say: str
    hint: Move
    apart: str  # the link continues the game with this id: open it again with that game's save, if any
    forked: bool
    reach: list[str]
    control: str  # the reader typed this control's name
    choices: list[str]  # the titles of a file's games: open it again with a `number`
    text: str
    setup: Setup
    report: Report


class Source(TypedDict, total=False):
    """What to open: a guide, a lesson, a record, a file's bytes in base64, a text, or else a new game."""

    guide: dict[str, Any]
    lesson: dict[str, Any]
    puzzle: dict[str, Any]
    retry: dict[str, Any]  # a review's finding gives it
    review: bool  # look through the record, with no playing
    record: RecordJson
    file: str
    text: str
    number: int
    options: dict[str, Value]
    position: str | None
    seed: int
    meta: dict[str, Any]
    cursor: int
    players: list[str]
    realDice: bool
    switches: list[str]
    mine: int
    room: RoomState
    notes: dict[str, str]  # by their signers' keys
    link: str  # a friend's, to continue the game with


class _ToTable(TypedDict):
    table: str
    clock: NotRequired[list[int]]
    serial: NotRequired[int]  # the page's number for the frame that answers this
    since: NotRequired[int]  # the frame that it holds: markup which is the same as there comes back blank


class Open(_ToTable, Source):
    op: Literal["open"]
    game: str
    random: NotRequired[int]


class Ask(_ToTable):
    op: Literal["advance", "ponder", "hint", "review", "setup", "close"]


class Play(_ToTable):
    op: Literal["play"]
    move: Move | str


class UseControl(_ToTable):
    op: Literal["control"]
    kind: str
    player: NotRequired[int]


class Inspect(_ToTable):
    op: Literal["inspect"]
    pick: str


class Hear(_ToTable):
    op: Literal["hear"]
    notes: dict[str, str]


class Introduce(_ToTable):
    op: Literal["introduce"]
    name: str


class Seek(_ToTable):
    op: Literal["seek"]
    to: int


class Speak(_ToTable):
    op: Literal["speak"]
    what: Literal["position", "moves"]
    picks: NotRequired[Move]


class Seats(_ToTable):
    op: Literal["seats"]
    players: list[str]
    names: list[str]
    realDice: bool


class Export(_ToTable):
    op: Literal["export"]
    form: str


class Ping(TypedDict):
    op: Literal["ping"]


class UseTool(TypedDict):
    op: Literal["tool"]
    name: str
    args: dict[str, Any]


TableRequest = Ask | Play | UseControl | Inspect | Hear | Introduce | Seek | Speak | Seats | Export
Request = Ping | UseTool | Open | TableRequest


class ControlInfo(TypedDict):
    name: str
    label: str
    place: str
    key: str
    sometimes: bool
    engine: bool


class Config(TypedDict):
    """What the build tells a table, in its `data-config`."""

    root: str
    rules: dict[str, str]
    rulesPage: str
    lessons: list[dict[str, Any]]
    guides: dict[str, dict[str, Any]]
    learn: str  # the address of the guided first game, where it is on another page
    start: Source  # the table's first game
    opening: str  # that game's preset, if it is not the ruleset's own
    controls: list[ControlInfo]
    frame: Frame
