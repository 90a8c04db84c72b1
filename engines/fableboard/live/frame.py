"""A frame: all that the widget shows at one moment. The build makes the first, the worker the rest."""

from fableboard.core import match as matches
from fableboard.core.scene import Button, FacesItsViewer, Scene
from fableboard.core.table import NEXT_GAME, Table
from fableboard.core.teaching import ShowsThreats
from fableboard.core.turns import Chance, Choice, Highlight, Move, Over, move_text
from fableboard.core.words import sentence
from fableboard.draw import svg
from fableboard.draw.turning import turned
from fableboard.live import apart, controls, friends
from fableboard.live.ending import ending, free_band
from fableboard.live.naming import Naming
from fableboard.live.presets import preset_of
from fableboard.live.protocol import Banner, ClockState, Frame, MoveNote, PickButton
from fableboard.live.session import Session

LOG_MOVES = 120  # how far back the log runs; stepping back shows what came before
_LOG_STRIDE = 40  # its start moves on by this much at a time, since each such step shifts every line


def frame(session: Session) -> Frame:
    table, turn, naming = session.table, session.table.turn, Naming(session)
    scene = shown_scene(session, naming)
    legal, draws = _offered(session)
    picks = dict.fromkeys(pick for move in (*legal, *draws) for pick in move)
    places = {place.id for place in scene.places} if not draws else set()
    notes = table.game.notes(table.state) if session.choosing else {}
    log, highlights = _log(session, naming)
    threats = _threats(session)
    return {
        "moves": table.cursor,
        "total": len(table.moments) - 1,
        "over": isinstance(turn, Over),
        "automatic": session.automatic,
        "pondering": session.ponderer is not None,
        "dealing": isinstance(turn, Chance),
        "seat": None if isinstance(turn, Over) else turn.seat,
        "prompt": _prompt(session, naming),
        "status": " ".join(filter(None, (naming.text(scene.status), _standing(table, naming)))),
        "detail": naming.text(table.now.ended.detail) if table.now.ended else "",
        "viewBox": svg.view_box(scene),
        "art": (*scene.art, "folk") if len(session.players) > 1 else scene.art,
        "layers": svg.layers(scene),
        "ghost": svg.figures(scene.ghost),
        "overlays": [(layer.id, layer.label) for layer in scene.overlays],
        "plates": [(str(seat), _plate(session, naming, scene, seat)) for seat in range(len(scene.plates))],
        "legal": legal,
        "draws": draws,
        "buttons": {pick: _button(pick, scene, len(picks) == 1) for pick in picks if pick not in places},
        "notes": {
            move_text(move): MoveNote(text=naming.text(note.text), badge=note.badge, place=note.place)
            for move, note in notes.items()
        },
        "threats": [(start, end, naming.text(text)) for start, end, text in threats],
        "log": log,
        "highlights": highlights,
        "banner": _banner(table, naming, scene),
        "ending": ending(session, naming, scene),
        "coaching": session.lesson.coaching() if session.lesson else None,
        "apart": friends.card(session, naming),
        "controls": controls.usable(session, scene),
        "switches": controls.switched_on(session),
        "clock": _clock(session),
        "preset": preset.id if (preset := preset_of(table)) else "",
        "solved": bool(session.lesson and session.lesson.solved),
    }


def shown_scene(session: Session, naming: Naming) -> Scene:
    """The game's scene for whoever is looking, with the players' names in it, and facing the right way."""
    game, state, viewer = session.table.game, session.table.state, session.viewer
    if viewer is None and isinstance(game, FacesItsViewer):
        scene = naming.scene(game.covered_scene(state, session.chair))
    else:
        scene = naming.scene(game.scene(state, viewer))
    scene = session.lesson.dressed(scene) if session.lesson else scene
    return turned(scene) if scene.two_sided and session.from_second_seat else scene


def _offered(session: Session) -> tuple[tuple[Move, ...], list[list[str]]]:
    """The moves that a person may pick now; or, where they say how chance fell, each draw's faces."""
    turn = session.table.turn
    if not session.may_pick:
        return (), []
    if isinstance(turn, Chance):
        faces = [[pick for pick, weight in draw.items() if weight] for draw in turn.draws]
        return ((), faces) if session.by_hand else (((turn.action,),), [])
    return (turn.moves if isinstance(turn, Choice) else ()), []


def _prompt(session: Session, naming: Naming) -> str:
    table, turn = session.table, session.table.turn
    if isinstance(turn, Over):
        return naming.text(turn.text)
    if session.next_viewer is not None:
        return f"Pass the screen to {naming.title(session.next_viewer)}."
    if session.offered is not None and session.asks_person:
        return f"{naming.title(session.offered)}: will you take a draw?"
    if session.elsewhere and not session.reviewing and (player := apart.to_act(table)) in session.elsewhere:
        return f"Waiting for {naming.marked(table.player(player or 0))}…"
    if session.lesson and session.lesson.solved:
        return ""
    if session.reviewing and not session.asks_person:
        return f"Move {table.cursor} of {len(table.moments) - 1}."
    if isinstance(turn, Choice) and not turn.forced and not session.asks_person:
        return f"Waiting for {naming.marked(turn.seat)}…"
    by_hand = isinstance(turn, Chance) and session.by_hand and not turn.manual
    return naming.text(turn.prompt) + " Enter what your dice show." * by_hand


def _standing(table: Table, naming: Naming) -> str:
    if table.game.numbered_deals and table.cursor and not table.position:
        return f"Deal {table.seed}."
    if table.match is None or table.result:
        return ""
    standing = table.now.standing
    lead = matches.describe(table.match, standing, table.player(0))
    score = f"{naming.name(0)} against {naming.name(1)}: {lead}."
    number = standing.played + (table.now.ended is None)
    return f"Game {number} of {table.match.games}. {score if standing.played else ''}".strip()


def _threats(session: Session) -> list[tuple[str, str, str]]:
    game, turn = session.table.game, session.table.turn
    wanted = session.showing_threats and session.may_pick and not session.table.now.ended
    if not (wanted and isinstance(game, ShowsThreats)) or isinstance(turn, Over):
        return []
    return list(game.threats(session.table.state, turn.seat or 0))


def _button(pick: str, scene: Scene, alone: bool) -> PickButton:
    button = scene.buttons.get(pick) or Button("Next game" if (pick,) == NEXT_GAME else sentence(pick))
    return {"label": button.label, "symbol": button.symbol, "main": button.main or alone}


def _symbol(symbol: str, style: str) -> str:
    return symbol and f'<svg class="{style}" aria-hidden="true"><use href="#{svg.escape(symbol)}"/></svg>'


def _plate(session: Session, naming: Naming, scene: Scene, seat: int) -> str:
    table, turn, plate, folk = session.table, session.table.turn, scene.plates[seat], naming.folk[seat]
    ended = table.now.ended
    active = seat in ended.winners if ended else not isinstance(turn, Over) and turn.seat == seat
    face = _symbol(folk.face, "fb-face") if folk else ""
    emblem = "" if face and naming.personal else _symbol(plate.symbol, "fb-symbol")
    name, side = naming.name(seat), table.game.seats[seat]
    side = "" if naming.personal or name == side else f' <span class="fb-side-name">{svg.escape(side)}</span>'
    tag = "bot" if naming.bots[seat] else "you" * (naming.is_you(seat) and len(scene.plates) > 1)
    clock = f'<span class="fb-clock" data-player="{table.player(seat)}"></span>'
    current = ' aria-current="true"' if active else ""
    return (
        f'<li class="fb-plate" data-key="{seat}"{current}><span class="fb-emblem">{face}{emblem}</span>'
        f'<span class="fb-who"><b>{svg.escape(name)}</b>{side}</span> '
        + (tag and f'<i class="fb-{tag}">{tag}</i> ')
        + f'<span class="fb-score">{svg.escape("resigned" if seat in table.now.gone else plate.text)}</span>'
        + f"{clock if _clock(session) else ''}</li>"
    )


def _log(session: Session, naming: Naming) -> tuple[list[tuple[int, str, str]], list[int]]:
    """Lines of (move number, sentence, rule id) with a record's comments among them, and which stand out."""
    table = session.table
    comments = table.meta.get("comments")
    lines: list[tuple[int, str, str]] = []
    highlights = []
    first = max(0, table.cursor - LOG_MOVES)
    for number in range(first - first % _LOG_STRIDE, table.cursor + 1):
        moment = table.moments[number]
        if table.match and (moment.move == NEXT_GAME or not lines):
            naming = Naming(session, number)
        for event in moment.events:
            if isinstance(event, Highlight):
                highlights.append(len(lines))
            lines.append((number, naming.text(event.text), event.rule))
        if isinstance(comments, dict) and isinstance(comment := comments.get(str(number)), str):
            lines.append((number, f"Comment: {comment[:2000]}", ""))
    return lines, highlights


def _banner(table: Table, naming: Naming, scene: Scene) -> Banner | None:
    for event in table.now.events:
        if isinstance(event, Highlight) and event.banner:
            return {
                "text": naming.text(event.banner),
                "at": event.at,
                "symbol": event.symbol,
                "band": free_band(scene),
            }
    return None


def _clock(session: Session) -> ClockState | None:
    """The widget keeps the time. Clocks start with the first move, and again with each game of a match."""
    table, turn = session.table, session.table.turn
    if not (seconds := table.game.clock_seconds()) or session.lesson or session.is_apart:
        return None
    begun = table.now.move not in ((), NEXT_GAME) and not table.now.ended and not session.reviewing
    shown, latest = (
        m.standing.played - bool(table.match and m.ended) for m in (table.now, table.moments[-1])
    )
    running = begun and session.offered is None
    return {
        "seconds": seconds,
        "game": shown,
        "latest": latest,
        "running": table.player(turn.seat) if running and isinstance(turn, Choice) else None,
    }
