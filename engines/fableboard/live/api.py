"""The worker's one entry point: a JSON request in, a JSON reply out."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from fableboard import Record, Refused
from fableboard.core.history import whole_position
from fableboard.core.table import BadMove
from fableboard.core.teaching import ShowsReach
from fableboard.core.turns import Chance, Move
from fableboard.core.words import counted, listed, sentence
from fableboard.draw import speech
from fableboard.files import link, movelist
from fableboard.games import FORMATS
from fableboard.live import friends, opening, saves, typed
from fableboard.live.apart import lasting
from fableboard.live.controls import CONTROLS
from fableboard.live.frame import frame, shown_scene
from fableboard.live.naming import NAME_LENGTH, Naming
from fableboard.live.protocol import Export, Open, Reply, Request, Seats, Speak, TableRequest
from fableboard.live.session import Session
from fableboard.live.setup import setup

Json = dict[str, Any]
SPOKEN_MOVES = 60

_sessions: dict[str, Session] = {}


def handle(request: str) -> str:
    return json.dumps(answer(json.loads(request)))


def answer(request: Request) -> Reply:
    try:
        return _dispatch(request)
    except BadMove as error:
        partial = error.table.record().to_json()
        return {"refused": {"text": str(error), "rule": error.rule}, "partial": partial}
    except Refused as error:
        return {"refused": {"text": str(error), "rule": error.rule}}


def _dispatch(request: Request) -> Reply:
    if request["op"] == "ping":
        return {"ok": True}
    if request["op"] == "tool":
        reply: Reply = import_module(f"fableboard.tools.{request['name']}").handle(request["args"])
        return reply
    if request["op"] == "open":
        return _open(request)
    if request["op"] == "close":
        return {"ok": _sessions.pop(request["table"], None) is not None}
    if (session := _sessions.get(request["table"])) is None:
        return {"lost": True}
    if "clock" in request:
        session.table.meta["clock"] = request["clock"]
    session.clock = request.get("clock", ())
    try:
        reply = _at_table(session, request) or _shown(session)
    except Refused as error:
        raise Refused(Naming(session).text(str(error)), error.rule) from error
    if "frame" in reply and "serial" in request:
        session.sent.thin(reply["frame"], request["serial"], request.get("since", 0))
    return reply


def _at_table(session: Session, request: TableRequest) -> Reply | None:
    """A request that returns nothing is answered with the new frame."""
    match request["op"]:
        case "hear" if session.room:
            friends.hear(session, session.room, request["notes"])
        case "introduce":
            friends.introduce(session, request["name"][:NAME_LENGTH])
        case "advance" if session.room and session.more_to_hear:
            friends.catch_up(session, session.room)
        case "advance":
            return None if session.advance() else {"thinking": True}
        case "ponder":
            return {"thinking": not session.ponder()}
        case "hint" | "review" as name:  # neither is in the first download
            reply: Reply = import_module(f"fableboard.live.{name}").answer(session)
            return reply
        case "speak":
            return _speak(session, request)
        case "export":
            return _export(session, request)
        case "setup":
            return {"setup": setup(session)}
        case "inspect":
            return _inspect(session, request["pick"])
        case "play":
            if isinstance(move := request["move"], str):
                return _play_typed(session, move)
            session.play(tuple(move))
        case "hear" | "seats" if session.is_apart or request["op"] == "hear":
            pass  # the friends have their seats, and a game that has gone on by link hears no more
        case "seats":
            _seats(session, request)
        case "seek":
            session.seek(request["to"])
        case "control" if request["kind"] in ("resign", "offer", "flag"):
            session.control(request["kind"], request.get("player"))
        case op:  # a control's name is a request by itself, too
            control = CONTROLS[str(request.get("kind", op))]
            if control.act and not (session.is_apart and control.usable and not control.usable(session)):
                control.act(session)
    return None


def _shown(session: Session) -> Reply:
    if room := session.room:
        friends.seat_room(session, room)
    shown = frame(session)
    reply: Reply = {
        "frame": shown,
        "save": saves.save(session, shown["apart"]["turn"] if shown["apart"] else ""),
    }
    if room and room.faults:
        reply["say"] = room.faults[-1]
        room.faults.clear()
    return reply


def _open(request: Open) -> Reply:
    session, reply = opening.open_session(request)
    if session is None:
        return reply
    shown = _shown(session)
    _sessions[request["table"]] = session
    return {**shown, **reply}


def _play_typed(session: Session, text: str) -> Reply | None:
    """A move in the game's notation or in the words on show, or a control's name for the page to work."""
    table, turn, naming, words = session.table, session.table.turn, Naming(session), typed.bare(text)
    shown = typed.labels(shown_scene(session, naming))
    legal = ((turn.action,),) if isinstance(turn, Chance) else getattr(turn, "moves", ())
    move = typed.shown_move(text, legal, shown)
    if isinstance(turn, Chance) and not move:
        move = typed.shown_throw(text, turn, shown)
    for seat in session.playing:
        for kind in ("resign", "offer"):
            if words in (typed.bare(kind + name) for name in (naming.name(seat), table.game.seats[seat])):
                session.control(kind, table.player(seat))
                return None
    named = next((name for name, c in CONTROLS.items() if words in (name, typed.bare(c.label))), "")
    if named and not move and (words not in ("resign", "offer", "accept", "decline") or session.playing[1:]):
        return {"control": named}
    try:
        session.play(text)  # the game's own notation comes first
    except Refused:
        if not move:
            raise
        session.play(move)
    return None


def _inspect(session: Session, pick: str) -> Reply:
    """What stands on a place, how it moves and where it could go."""
    game, scene = session.table.game, shown_scene(session, Naming(session))
    place = next((place for place in scene.places if place.id == pick), None)
    if place is None or not place.help:
        raise session.table.refusal((pick,))
    name = sentence(
        next((piece.name for piece in reversed(scene.pieces) if piece.at == pick and piece.name), "")
    )
    reach = game.reach(session.table.state, pick) if isinstance(game, ShowsReach) else ()
    return {"say": f"{name}. {place.help}" if name else place.help, "reach": list(reach)}


def _spoken(session: Session, moves: list[Move]) -> list[str]:
    names = typed.labels(shown_scene(session, Naming(session)))
    return [", then ".join(names.get(pick, pick) for pick in move) for move in moves]


def _speak(session: Session, request: Speak) -> Reply:
    if request["what"] == "position":
        scene = shown_scene(session, naming := Naming(session))
        plates = (
            f"{naming.title(seat)}: {plate.text}." for seat, plate in enumerate(scene.plates) if plate.text
        )
        seats = f"Playing: {listed(map(naming.marked, range(len(session.players))))}."
        return {"say": " ".join([seats, speech.position(scene), *plates, scene.status]).strip()}
    shown, picks = frame(session), tuple(request.get("picks", ()))
    if not (moves := [move for move in shown["legal"] if move[: len(picks)] == picks]):
        return {"say": shown["prompt"]}
    more = f", and {len(moves) - SPOKEN_MOVES} more" if len(moves) > SPOKEN_MOVES else ""
    spoken = "; ".join(_spoken(session, moves[:SPOKEN_MOVES]))
    return {"say": f"{counted(len(moves), 'legal move')}: {spoken}{more}."}


def _seats(session: Session, request: Seats) -> None:
    session.seat(request["players"])
    session.real_dice = request["realDice"]
    session.table.meta.pop("names", None)
    if any(request["names"]):
        session.table.meta["names"] = [name[:NAME_LENGTH] for name in request["names"]]
    saves.note_people(session)


def _export(session: Session, request: Export) -> Reply:
    table = session.table
    forms: dict[str, Callable[[], str]] = {
        "link": lambda: link.pack(friends.shareable(table)),
        "record": lambda: json.dumps(friends.shareable(table).to_json(), indent=1, ensure_ascii=False) + "\n",
        "opening": lambda: link.pack(
            Record(
                table.ruleset.id, (), table.version, table.options, table.position, meta=lasting(table.meta)
            )
        ),
        "moves": lambda: movelist.write(table),
        "position": lambda: whole_position(table.game, table.state),
    }
    form = request["form"]
    text = FORMATS[form].write(table) if form in FORMATS else forms[form]()
    return {"text": text.encode("utf-8", "backslashreplace").decode()}  # JSON may hold half a surrogate pair
