"""Putting a game on the table: from a guide, a save, a file, a friend's link or an invitation, or afresh."""

import binascii
from importlib import import_module

from fableboard import Record, Refused, Table, files, open_record, ruleset
from fableboard.core import charset
from fableboard.files import link
from fableboard.live import apart, friends, post, saves
from fableboard.live.guide import Guide
from fableboard.live.lesson import Lesson
from fableboard.live.protocol import Open, Reply
from fableboard.live.room import Room
from fableboard.live.session import Session

DEALS = 1_000_000  # a deal that the table chooses has a number short enough to pass on


def open_session(request: Open) -> tuple[Session | None, Reply]:
    """The session and what to say of it; or, with no session, what the page has to settle first."""
    rules = ruleset(request["game"])
    if "puzzle" in request:
        from fableboard.live.puzzle import Puzzle, Solving  # late: it is not part of the first download

        return Solving(Puzzle(rules, request["puzzle"])), {}
    if "retry" in request:
        from fableboard.live.retry import Retry  # nor is this

        retry = Retry(rules, request["retry"])
        return Session(retry.table, lesson=retry), {}
    if "guide" in request or "lesson" in request:
        guide = Guide(rules, request["guide"]) if "guide" in request else Lesson(rules, request["lesson"])
        guide.table.seek(request.get("cursor", guide.start))
        return Session(guide.table, lesson=guide), {}
    if "link" in request:
        return _by_link(request)
    record = _record(request)
    if isinstance(record, list):
        return None, {"choices": record}
    if record is None:
        table = _new_table(request)
    elif record.game != rules.id:
        return None, {"elsewhere": f"{open_record(record).ruleset.page}#g={link.pack(record)}"}
    elif "text" in request and apart.game_id(record):
        return None, {"apart": apart.game_id(record)}
    else:
        table = open_record(record)
    if isinstance(cursor := request.get("cursor"), int):
        table.seek(cursor)
    if request.get("review"):
        return import_module("fableboard.live.review").tour(_seated(table, request)), {}
    return _seated(table, request), {"say": _warnings(table)}


def _new_table(request: Open) -> Table:
    if "room" in request and "notes" in request:
        return friends.first_table(request, request["room"])
    rules, random = ruleset(request["game"]), request.get("random", 0)
    seed = request.get("seed", random % DEALS if rules.game.numbered_deals else random)
    return Table(
        rules, request.get("options"), position=request.get("position"), seed=seed, meta=request.get("meta")
    )


def _seated(table: Table, request: Open) -> Session:
    players = request.get("players") or saves.players_of(table)
    session = Session(table, players if isinstance(players, list) else (), bool(request.get("realDice")))
    if isinstance(switches := request.get("switches"), list):
        session.turned, session.showing_threats = "turn" in switches, "threats" in switches
    if "room" in request:
        friends.hear(session, Room(table, request["room"]), request.get("notes", {}))
    elif "mine" in request:
        friends.seat_by_link(session, request["mine"])
    return session


def _by_link(request: Open) -> tuple[Session, Reply]:
    """A friend's link, with this browser's save of the same game if it has one."""
    record = files.read_text(request["link"], request["game"])
    if "record" not in request:
        table, mine = post.first_sight(record)
        session = _seated(table, {**request, "mine": request.get("mine", mine)})
        session.seen = 0
        return session, {}
    saved = _seated(open_record(Record.from_json(request["record"])), request)
    if saved.mine is None:
        raise Refused("You were watching this game, and only its players can go on by link.")
    known, mine = len(saved.table.moments) - 1, saved.mine
    arrival = post.arrive(saved.table, mine, record)
    saved.table, saved.seen = arrival.table, known
    friends.seat_by_link(saved, mine)
    return saved, {"say": arrival.say, "forked": arrival.forked}


def _record(request: Open) -> Record | list[str] | None:
    """The record that a request brings; or, from a file of several games, their titles to choose by."""
    if "record" in request:
        return Record.from_json(request["record"])
    if "file" in request:
        text, doubt = charset.decode(binascii.a2b_base64(request["file"]))
    elif "text" in request:
        text, doubt = request["text"], ""
    else:
        return None
    if "number" not in request and (titles := files.titles(text))[1:]:
        return titles
    return files.read_text(text, request["game"], request.get("options"), request.get("number"), doubt)


def _warnings(table: Table) -> str:
    warnings = table.meta.get("warnings")
    warnings = warnings if isinstance(warnings, list) else []
    return " ".join(warning[:300] for warning in warnings[:5] if isinstance(warning, str))
