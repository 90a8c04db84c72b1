"""The Thayaam family. Positions list each seat's counters, South first, and then the throw to be played."""

import json
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from fableboard import Refused, Table, bots, ruleset
from fableboard.bots import thayaam as opponent
from fableboard.core.errors import BadOption, Unreadable
from fableboard.core.scene import Circle
from fableboard.core.turns import Choice, Highlight
from fableboard.games import FAMILIES
from fableboard.games.thayaam import outlook, rules
from fableboard.games.thayaam.boards import BOARDS
from fableboard.games.thayaam.lots import LOTS
from fableboard.live.api import answer
from fableboard.live.session import Session
from fableboard_site.families import odds
from fableboard_site.families.thayaam import chance, pace
from tests.engines import contract

GAMES = FAMILIES["thayaam"]
EXPECTED = Path(__file__).parents[3] / "shared" / "expected"


def expected(name):
    if not (path := EXPECTED / f"{name}.json").exists():
        pytest.skip("../shared is absent")
    return json.loads(path.read_text("utf-8"))


def play(game_id, position, moves="", **options):
    table = Table(ruleset(game_id), options, position=position)
    for move in moves.split():
        table.play(move)
    return table


def position(table):
    return table.game.write_position(table.state)


def cited(table):
    return [event.rule for event in table.now.events]


@pytest.mark.parametrize(
    ("game_id", "options", "name"),
    [
        ("thayaam", {}, "thayaam5"),
        ("sadurangam", {}, "thayaam5"),
        ("chowka-bhara", {}, "thayaam5"),
        ("chowka-bhara", {"board": "seven"}, "thayaam7"),
        ("thayaam-7", {}, "thayaam7"),
        ("kings-thayaam", {}, "thayaam7"),
        ("gavalata", {}, "gavalata_document"),
        ("gavalata", {"board": "culin"}, "gavalata_culin"),
        ("ashte-kashte", {}, "ashte_kashte_document"),
        ("ashte-kashte", {"board": "falkener"}, "ashte_kashte_falkener"),
        ("saturankam", {}, "saturankam_ludii"),
        ("ashtapada", {}, "ashtapada_proposed"),
        ("dasapada", {}, "dasapada_proposed"),
    ],
)
def test_routes_and_safe_squares_are_the_recorded_ones(game_id, options, name):
    game, recorded = Table(ruleset(game_id), options).game, expected("routes")[name]
    assert [game.place(0, step) for step in range(game.castle + 1)] == recorded["south_route"]
    assert {game.layout.grid.names[square] for square in game.safe} == set(recorded["safe"])


@pytest.mark.parametrize("name", BOARDS)
def test_each_route_laps_the_edge_first_and_never_jumps_or_repeats(name):
    board = BOARDS[name]
    for route in board.routes:
        squares = [divmod(square, board.size) for square in route]
        assert len(set(route)) == len(route)
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(squares))
        on_edge = [bool({0, board.size - 1} & set(square)) for square in squares]
        assert on_edge == [step < board.lap for step in range(len(route))]


def test_seats_go_anticlockwise_and_two_players_face_each_other():
    four, two = (Table(ruleset("thayaam"), {"players": n}).game for n in (4, 2))
    assert [four.place(seat, 0) for seat in range(4)] == ["c1", "e3", "c5", "a3"]
    assert [two.place(seat, 0) for seat in range(2)] == ["c1", "c5"]


@pytest.mark.parametrize(("board", "counters"), [("five", 4), ("seven", 6), ("nine", 8)])
def test_chowka_bhara_has_one_counter_fewer_than_the_board_is_wide(board, counters):
    table = Table(ruleset("chowka-bhara"), {"board": board})
    assert [len(own) for own in table.state.runners] == [counters] * 4
    assert table.game.castle + 1 == (counters + 1) ** 2


LEGAL = {
    "a 1 enters or moves": ("thayaam", {}, "d1,hand/hand,hand south throw:1", "d1-e1 hand-c1"),
    "nothing else enters": ("thayaam", {}, "d1,hand/hand,hand south throw:4", "d1-e4"),
    "the castle is exact": ("thayaam", {}, "c2,d2,d3/c5,c5,c5 south throw:2", "d2-c3 d3-c2"),
    "bearing off waits for all": ("thayaam", {}, "c3,c2/c5,c5 south throw:1", "c2-c3"),
    "a 1 bears off": ("thayaam", {}, "c3,c3/c5,c5 south throw:1", "c3-off"),
    "a twin moves half": ("thayaam", {}, "c5+c5,c1/c5,c5,c5 south throw:3", "c5-b5 c1-e2"),
    "half of 1 is nothing": ("thayaam", {}, "c5+c5,c1/c5,c5,c5 south throw:1", "c1-d1"),
    "a slow twin blocks nobody": ("thayaam", {}, "c1,hand/d1+d1 south throw:2", "c1-e1"),
    "king's overshoots": ("kings-thayaam", {}, "d3/d7 south throw:5", "d3-d4"),
    "a 3 leaves the palace": ("chowka-bhara", {}, "c1,d1/c5,c5 south throw:3", "c1-e2 d1-e3"),
    "a 4 does not": ("chowka-bhara", {}, "c1,d1/c5,c5 south throw:4", "d1-e4"),
    "unless switched": ("chowka-bhara", {"leave": "any"}, "c1,d1/c5,c5 south throw:4", "c1-e3 d1-e4"),
    "the castle is shut": ("chowka-bhara", {}, "c2,b1/c5,c5 south throw:1", "b1-b2"),
    "a capture opens it": ("chowka-bhara", {}, "c2,b1/c5,c5 south throw:1 hit:south", "c2-c3 b1-b2"),
    "the inner ring is shut": ("chowka-bhara", {"gate": "inner"}, "b1,a1/c5,c5 south throw:1", "a1-b1"),
    "a fast twin": ("chowka-bhara", {}, "d1+d1/c5,c5 south throw:3", "d1-e3"),
    "no single lands on a twin": ("chowka-bhara", {}, "d1,a3/e2+e2 south throw:2", "a3-a1"),
    "but shares its shelter": ("chowka-bhara", {}, "e1,a3/e3+e3 south throw:2", "e1-e3 a3-a1"),
    "an old twin is passed": ("chowka-bhara", {}, "d1,a3/e1+e1 south throw:2", "d1-e2 a3-a1"),
    "a new one blocks even twins": (
        "chowka-bhara",
        {},
        "d1+d1,a3/e1+e1,c5 south throw:2 block:north@e1",
        "a3-a1",
    ),
    "single or twin": ("chowka-bhara", {}, "d1+d1,d1/c5,c5,c5 south throw:1", "d1-e1-single d1-e1-twin"),
    "a twin may part": (
        "chowka-bhara",
        {"parting": "yes"},
        "d1+d1/c5,c5 south throw:1",
        "d1-e1-single d1-e1-twin",
    ),
    "any throw enters": ("ashte-kashte", {}, "d1,hand/d7,d7 south throw:2", "d1-f1 hand-d1"),
    "falkener's does not": ("ashte-kashte", {"entry": "high"}, "d1,hand/d7,d7 south throw:2", "d1-f1"),
    "falkener's 8 does": ("ashte-kashte", {"entry": "high"}, "hand/d7 south throw:8", "hand-d1"),
    "a throw may be declined": ("ashte-kashte", {"moving": "free"}, "d1/d7 south throw:2", "d1-f1 pass"),
    "only a twin passes a twin": ("ashte-kashte", {}, "e1,f1+f1/g1+g1,d7 south throw:3", "f1-g3"),
    "a hemmed twin passes no single": (
        "ashte-kashte",
        {"twins": "hemmed"},
        "e1+e1,f1/g1+g1,d7 south throw:3",
        "f1-g3",
    ),
    "any split": ("saturankam", {}, "e1,i5/e9,e9 south throw:double1", "e1-f1 e1-g1 i5-i6 i5-i7"),
    "all of it is used": ("saturankam", {}, "f6,g4/e9,e9 south throw:5", "f6-f5 f6-e5 g4-d4 g4-d5 g4-d6"),
    "the rest goes to the other": ("saturankam", {}, "f1,i5/e9,e9 south throw:3 moved:f1", "i5-i8"),
    "a counter waits for its double": ("saturankam", {}, "e6,e1/e9,e9 south throw:double1", "e1-g1"),
    "which finishes it": ("saturankam", {}, "e6,f5/e9,e9 south throw:double3", "e6-e5"),
    "re-entry takes a whole throw": ("saturankam", {}, "hand,e1/e9,e9 south throw:4", "hand-e1 e1-i1"),
    "parker's needs double 1": (
        "saturankam",
        {"entry": "double-one"},
        "hand,e1/e9,e9 south throw:4",
        "e1-i1",
    ),
    "a grace enters": ("ashtapada", {}, "h1,hand/e8,e8 south throw:3,grace", "h1-h4 hand-d1"),
    "a grace bears off": ("ashtapada", {}, "e4,hand/e8,e8 south throw:3,grace", "e4-off hand-d1"),
    "a 1 does neither": ("dasapada", {}, "f5,hand,e1/f10,f10,f10 south throw:1", "e1-f1"),
}


@pytest.mark.parametrize(("game_id", "options", "start", "moves"), LEGAL.values(), ids=LEGAL)
def test_what_a_throw_allows(game_id, options, start, moves):
    assert sorted(play(game_id, start, **options).legal()) == sorted(moves.split())


# A throw is written as the number of lots face up, so "0" is Thayaam's 8.
PLAYED = {
    "a 2 ends the turn": ("thayaam", {}, "c1/c5", "2 c1-e1", "e1/c5 north"),
    "a 1 throws again": ("thayaam", {}, "c1/c5", "1 c1-d1", "d1/c5 south"),
    "none up is 8": ("thayaam", {}, "c1/a3", "0 c1-c5", "c5/a3 south"),
    "a lost 4 throws again": ("thayaam", {}, "hand/c5", "4", "hand/c5 south"),
    "chowka's 1 does not": ("chowka-bhara", {}, "c1/c5", "1 c1-d1", "d1/c5 north"),
    "ashtapada's 8 does not": ("ashtapada", {}, "d1/e8", "4 d1-h5", "h5/e8 north"),
    "ashtapada's blank": ("ashtapada", {}, "d1/e8", "0", "d1/e8 north"),
    "king's none up is 16": ("kings-thayaam", {}, "d1/d7", "0 d1-a6", "a6/d7 south"),
    "captured to hand": ("thayaam", {}, "c1,c1/e1,e1", "2 c1-e1", "e1,c1/hand,hand north"),
    "captured to the palace": ("thayaam", {"captured": "palace"}, "c1/e1", "2 c1-e1", "e1/c5 north"),
    "a safe square": ("sadurangam", {}, "e1/e3", "2 e1-e3", "e3/e3 north"),
    "an inner corner is open": ("sadurangam", {}, "a1/b2", "2 a1-b2", "b2/c5 north"),
    "but not in gavalata": ("gavalata", {}, "a1/b2", "2 a1-b2", "b2/b2 north"),
    "culin's marks": ("gavalata", {"marks": "plain"}, "a1/b2", "2 a1-b2", "b2/c5 north"),
    "a throw for a capture": ("thayaam", {"bonus": "throw"}, "c1/e1", "2 c1-e1", "e1/hand south"),
    "saved throws": ("thayaam", {"order": "saved"}, "hand/c5", "4 1 0 2 hand-c1", "c1/c5 south throw:8,2"),
    "twins on the far palace": ("thayaam", {}, "c5,e5/a3,a3", "2 e5-c5 join", "c5+c5/a3,a3 north"),
    "or not": ("thayaam", {}, "c5,e5/a3,a3", "2 e5-c5 apart", "c5,c5/a3,a3 north"),
    "and nowhere else": ("thayaam", {}, "e3,e1/a3,a3", "2 e1-e3", "e3,e3/a3,a3 north"),
    "twelve steps on 7×7": ("thayaam-7", {}, "d7,f7/a4,a4", "2 f7-d7", "d7,d7/a4,a4 south join:d7"),
    "a slow twin spares singles": ("thayaam", {}, "c5+c5/b5,a3", "2 c5-b5", "b5+b5/b5,a3 north"),
    "and singles spare it": ("thayaam", {}, "c1,c1/e1+e1", "2 c1-e1", "e1,c1/e1+e1 north"),
    "twin takes twin": ("thayaam", {}, "b2+b2/b3+b3", "2 b2-b3", "b3+b3/hand,hand north"),
    "twins part in the castle": ("thayaam", {}, "c2+c2/c5,c5", "3 c2-c3", "c3,c3/c5,c5 north"),
    "a fast twin takes singles": (
        "chowka-bhara",
        {},
        "d1+d1/e2,a3",
        "2 d1-e2",
        "e2+e2/c5,a3 north hit:south",
    ),
    "a new twin blocks": (
        "chowka-bhara",
        {},
        "c1,e1/c5,c5",
        "2 c1-e1 join",
        "e1+e1/c5,c5 north block:south@e1",
    ),
    "for one turn": ("chowka-bhara", {}, "c1,e1/c5,c5", "2 c1-e1 join 1 c5-b5", "e1+e1/b5,c5 south"),
    "but not inside": ("chowka-bhara", {}, "a1,b2/c5,c5", "2 a1-b2 join", "b2+b2/c5,c5 north"),
    "parting": ("chowka-bhara", {"parting": "yes"}, "d1+d1/c5,c5", "1 d1-e1-single", "d1,e1/c5,c5 north"),
    "a split captures twice": ("saturankam", {}, "e1,i5/i1,i8", "1-6 e1-i1 i5-i8", "i1,i8/hand,hand north"),
    "a double throws again": ("saturankam", {}, "e1,e1/g1,g1", "1-1 e1-g1", "g1,e1/hand,hand south"),
    "in, then the 3": ("ashtapada", {}, "hand,hand/e8,e8", "3 hand-d1 d1-g1", "g1,hand/e8,e8 north"),
    "the 3, then off": ("ashtapada", {}, "f4,a8/e8,e8", "3 f4-e4 e4-off", "off,a8/e8,e8 north"),
    "partners share": ("sadurangam", {"teams": True}, "c1/e3/e1/a3", "2 c1-e1", "e1/e3/e1/a3 east"),
    "rivals do not": ("sadurangam", {}, "c1/e3/e1/a3", "2 c1-e1", "e1/e3/c5/a3 east"),
    "a finished partner sits out": (
        "sadurangam",
        {"teams": True},
        "c3/e3/c5/a3 west",
        "2 a3-a1",
        "c3/e3/c5/a1 east",
    ),
}


@pytest.mark.parametrize(("game_id", "options", "start", "moves", "end"), PLAYED.values(), ids=PLAYED)
def test_what_moves_do(game_id, options, start, moves, end):
    table = play(game_id, start, moves, **options)
    assert position(table) == end
    assert position(play(game_id, end, **options)) == end


@pytest.mark.parametrize(
    ("game_id", "options", "start", "moves", "winners"),
    [
        ("thayaam", {}, "c2/c5", "1 c2-c3", None),
        ("thayaam", {}, "c2/c5", "1 c2-c3 1 c3-off", (0,)),
        ("thayaam", {"bearing": "none"}, "c2/c5", "1 c2-c3", (0,)),
        ("sadurangam", {}, "c1/c4 north", "1 c4-c3", (1,)),
        ("saturankam", {}, "e5,d6/e9,e9", "4-4 d6-e5", (0,)),
        ("sadurangam", {"teams": True}, "c2/e3/c5/a3", "1 c2-c3", None),
        ("sadurangam", {"teams": True}, "c2/e3/c3/a3", "1 c2-c3", (0, 2)),
    ],
)
def test_who_wins(game_id, options, start, moves, winners):
    result = play(game_id, start, moves, **options).result
    assert (result and result.winners) == winners


def test_a_resignation_gives_the_game_to_the_other_team():
    assert play("sadurangam", "c1/e3/c5/a3", "resign-north", teams=True).result.winners == (1, 3)


@pytest.mark.parametrize(
    ("start", "leaver", "end"),
    [
        ("c1,d1/e3,e4/c5,a3 south throw:1 again", "south", "gone/e3,e4/c5,a3 east"),
        ("c5,c5/e3,e4/c5,a3 south join:c5", "south", "gone/e3,e4/c5,a3 east"),
        ("c1,d1/e3,e4/c5,a3 south throw:1 again", "east", "c1,d1/gone/c5,a3 south throw:1 again"),
    ],
)
def test_a_seat_that_leaves_takes_its_counters_and_only_its_own_throws(start, leaver, end):
    assert position(play("sadurangam", start, f"leave-{leaver}")) == end == position(play("sadurangam", end))


def test_a_seat_that_has_left_neither_throws_nor_wins():
    table = play("sadurangam", "c1/e3/c4", "leave-east 2 c1-e1")
    assert table.turn.seat == 2
    assert play("sadurangam", "e1/gone/c4 north", "1 c4-c3").result.winners == (2,)
    assert play("sadurangam", "e1/gone/c4", "resign-south").result.winners == (2,)
    assert play("sadurangam", "c1/e3/c5/a3", teams=True).without(0) is None


def test_teams_need_four():
    with pytest.raises(BadOption, match="four players"):
        Table(ruleset("thayaam"), {"teams": True})


def test_a_switch_that_a_game_does_not_offer_is_refused():
    with pytest.raises(BadOption, match="lots"):
        Table(ruleset("thayaam"), {"lots": "kemadi"})


@pytest.mark.parametrize(
    ("gate", "stuck", "freed"), [("castle", "c2/c4", "c4-c3"), ("inner", "b1/d5", "d5-d4")]
)
def test_a_standstill_lifts_the_need_for_a_capture(gate, stuck, freed):
    table = play("chowka-bhara", stuck, "1", gate=gate)
    assert cited(table) == ["throw", "gate", "standstill"]
    table.play("1")
    assert table.legal() == [freed]


def test_there_is_no_standstill_while_somebody_could_move():
    assert position(play("chowka-bhara", "c2/b4", "1")) == "c2/b4 north"


@pytest.mark.parametrize(
    ("game_id", "start", "move", "rule", "words"),
    [
        ("thayaam", "c1,hand/c5,c5 south throw:2", "hand-c1", "enter", "takes a 1"),
        ("thayaam", "c1,c2/c5,c5 south throw:2", "c2-c3", "castle", "1 step away"),
        ("thayaam", "c1,c3/c5,c5 south throw:1", "c3-off", "win", "once all"),
        ("thayaam", "c1,c5+c5/c5,c5,c5 south throw:1", "c5-b5", "twins", "half"),
        ("thayaam", "c1/c5 south throw:2", "c1-a1", "route", "goes to e1"),
        ("thayaam", "c1/c5 south throw:2", "c5-a5", "move", "no counter"),
        ("thayaam", "c1/c5 south throw:2", "pass", "move", "must be played"),
        ("thayaam", "c5,c5/a3,a3 south join:c5", "c5-b5", "twins", "First choose"),
        ("chowka-bhara", "c1,d1/c5,c5 south throw:4", "c1-e3", "leave", "1, 2 or 3"),
        ("chowka-bhara", "c2,d1/c5,c5 south throw:1", "c2-c3", "gate", "capture"),
        ("chowka-bhara", "d1,a3/e2+e2 south throw:2", "d1-e2", "twins", "cannot land"),
        ("ashte-kashte", "e1,g4/f1+f1 south throw:2", "e1-g1", "block", "cannot pass"),
        ("saturankam", "e6,e1/e9,e9 south throw:4", "e6-e5", "last-double", "double 3"),
        ("saturankam", "f1,i5/e9,e9 south throw:3 moved:f1", "f1-i1", "split", "other counter"),
        ("ashtapada", "h1,hand/e8,e8 south throw:grace", "h1-h2", "grace", "only enters"),
    ],
)
def test_a_refusal_cites_its_rule(game_id, start, move, rule, words):
    with pytest.raises(Refused, match=words) as refusal:
        play(game_id, start, move)
    assert refusal.value.rule == rule


@pytest.mark.parametrize(
    ("game_id", "text", "words"),
    [
        ("thayaam", " ", "2 players"),
        ("thayaam", "c1/c5/a3/e3/c1", "2 players"),
        ("thayaam", "c1,c1/c5", "North must have 2 counters"),
        ("thayaam", "z9/c5", "not on South's route"),
        ("saturankam", "e2,e1/e9,e9", "not on South's route"),
        ("sadurangam", "hand/c5", "not on South's route"),
        ("thayaam", "d1+d1/c5,c5", "cannot be a twin"),
        ("thayaam", "c5+b5/c5,c5", "cannot be a twin"),
        ("thayaam", "c1/c5 east", "not a player"),
        ("thayaam", "c1/c5 south throw:5", "not a throw"),
        ("thayaam", "c1/c5 south throw:1,2", "No more than 1 throw"),
        ("thayaam", "c1/c5 south saved:1", "saved up"),
        ("thayaam", "hand/c5 south throw:2", "cannot play"),
        ("thayaam", "c1,c1/c5,c5 south join:c1", "No twin"),
        ("thayaam", "c1/c5 south throw:2 moved:c1", "split throw"),
        ("chowka-bhara", "c1/c5 south block:south@c1", "new twins"),
        ("chowka-bhara", "c1/c5 south hit:nobody", "not a player"),
        ("thayaam", "gone/c5", "Too few players"),
        ("thayaam", "gone/e3/c5 south", "no more turns"),
    ],
)
def test_a_bad_position_says_what_is_wrong(game_id, text, words):
    with pytest.raises(Unreadable, match=words):
        play(game_id, text)


def test_a_lost_throw_and_a_forced_move_need_no_click():
    lost = play("thayaam", "hand/c5", "2")
    assert (lost.turn.seat, cited(lost)) == (1, ["throw", "enter"])
    forced = Session(play("thayaam", "c1,c1/c5,c5", "2"))
    assert forced.automatic
    assert forced.advance()
    assert position(forced.table) == "e1,c1/c5,c5 north"
    assert not Session(play("thayaam", "c1,d1/c5,c5", "2")).automatic


def test_the_mover_is_shown_where_the_throw_leads():
    table = play("thayaam", "c1,e3/e5,c5 south throw:2")
    scene, theirs = (table.game.scene(table.state, viewer) for viewer in (0, 1))
    places = {(place.x, place.y): place for place in scene.places}
    landings = [places[ring.x, ring.y] for ring in scene.pieces[0].figures if isinstance(ring, Circle)]
    assert {place.id: place.mark for place in landings} == {"e1": "", "e5": "danger"}
    assert theirs.pieces[0].figures == ()
    assert table.game.notes(table.state)["e3", "e5"].text == "Captures North's counter on e5."


@pytest.mark.parametrize(
    ("start", "pick", "words", "reach"),
    [
        ("e3,hand/a5,hand south", "a5", "North's counter. It has 22 steps to go", "a4 a3 a2 a1 e1"),
        ("e3,hand/a5,hand south", "north_hand", "It takes a 1 to bring it in, on c5", "c5"),
        ("c5+c5/a3,a3 north", "c5", "South's twin", "b5 a5 a3"),
        ("c2,e3/a5,hand south throw:2", "c2", "cannot move now: the castle is 1 step away", ""),
        ("e3/e3 south", "e3", "20 for South and 12 for North. It is safe here", "e4 e5 d5 c5 a3 d4 b2"),
    ],
)
def test_pressing_a_counter_tells_what_it_is_and_where_it_can_go(start, pick, words, reach):
    answer({"op": "open", "table": "t", "game": "thayaam", "position": start})
    reply = answer({"op": "inspect", "table": "t", "pick": pick})
    assert words in reply["say"]
    assert reply["reach"] == reach.split()


@pytest.mark.parametrize(
    ("game_id", "start", "threats"),
    [
        ("thayaam", "e1,e3/c1,hand", [("c1", "e1", "North could capture on e1 with a 2.")]),
        ("thayaam", "e4/c1", []),
        ("thayaam", "a5+a5/c5,c5", []),
        ("thayaam", "b2+b2/d2+d2", [("d2", "b2", "North could capture on b2 with a 4.")]),
        ("sadurangam", "c1/b4", [("b4", "c3", "North could win with a 2.")]),
        ("saturankam", "a8,e1/e9,e9", [("e9", "a8", "North could capture on a8 with 13 throws in 16.")]),
    ],
)
def test_threats_are_what_one_throw_could_do(game_id, start, threats):
    table = play(game_id, start)
    assert table.game.threats(table.state, 0) == threats


@pytest.mark.parametrize("game_id", GAMES)
def test_the_dangers_told_are_the_captures_that_the_rules_would_allow(game_id):
    table, rng, told = Table(ruleset(game_id), {"players": 4}, seed=1), Random(1), 0
    while table.cursor < 400 and not table.result:
        table.play(rng.choice(table.turn.moves)) if isinstance(table.turn, Choice) else table.draw()
        game, state = table.game, table.state
        if table.cursor % 10:
            continue
        thrown = [
            state._replace(seat=enemy, throwing=False, throws=fall.throws, moved=None, meeting=None)
            for enemy in game.enemies[0]
            for fall in game.dice.falls.values()
        ]
        captures = {
            (each.seat, play.runner.step, play.end)
            for each in thrown
            for play in rules.plays(game, each)
            if 0 in dict(rules.victims(game, each, play))
        }
        found = outlook.dangers(game, state, 0, outlook.exposed(game, state, 0))
        assert {opening[:3] for opening in found} == captures
        told += len(found)
    assert told


def test_a_move_into_danger_is_marked_and_a_winning_throw_is_named():
    table = play("thayaam", "d1,e1/b1,hand south throw:2")
    assert {move: note.badge for move, note in table.game.notes(table.state).items()} == {
        ("d1", "e2"): "!",
        ("e1", "e3"): "",
    }
    assert play("sadurangam", "d2/c5").turn.prompt.endswith("A 2 will win!")
    assert "win" not in play("thayaam", "d2/c5").turn.prompt


@pytest.mark.parametrize(
    ("game_id", "start", "move", "banners"),
    [
        ("thayaam", "c1/e1 south throw:2", "c1-e1", ["Captured!"]),
        ("chowka-bhara", "c1/e1 south throw:2", "c1-e1", ["Captured! The castle opens."]),
        ("thayaam", "d2,c3,e3/c5,c5,c5 south throw:2", "d2-c3", ["Home! 1 to go."]),
        ("thayaam", "c3,c3/c5,c5 south throw:1", "c3-off", ["Borne off! 1 to go."]),
        ("thayaam", "c1/c5 south throw:2", "c1-e1", []),
    ],
)
def test_the_great_moments_have_banners(game_id, start, move, banners):
    events = play(game_id, start, move).now.events
    assert [event.banner for event in events if isinstance(event, Highlight) and event.banner] == banners


def test_the_most_crowded_square_shows_every_pile_and_its_number():
    at_home, visiting = "c1" + ",c1" * 7, "c1+c1,c1+c1" + ",c1" * 4
    table = play("chowka-bhara", "/".join([at_home, *[visiting] * 3]))
    pieces = table.game.scene(table.state, 0).pieces
    piles = {(piece.x, piece.y) for piece in pieces if piece.at == "c1"}
    numbers = [piece.figures[-1].text for piece in pieces if piece.id.startswith("tally")]
    assert (len(piles), sorted(numbers)) == (7, ["2", "2", "2", "4", "4", "4", "8"])
    assert sum(piece.at == "c1" for piece in pieces) == 32


@pytest.mark.parametrize(
    ("lots", "name"),
    [
        ("cowries", "thayaam"),
        ("seeds", "thayaam"),
        ("chowka", "chowka_ashte"),
        ("ashtapada", "ashtapada"),
        ("culin", "gavalata"),
        ("six", "six"),
        ("eight-seeds", "eight"),
    ],
)
def test_the_odds_of_the_shells(lots, name):
    shells, exact = LOTS[lots], expected("exact")["cowries"][name]
    falls, figures = list(shells.falls.values()), pace(shells)
    assert [fall.steps for fall in falls] == exact["value_by_mouths_up"]
    assert [Fraction(fall.ways, shells.ways) for fall in falls] == list(map(Fraction, exact["p"].values()))
    assert figures["mean"].value == Fraction(exact["mean"]["fraction"])
    assert chance(shells, lambda fall: fall.again) == Fraction(exact["p_again"]["fraction"])
    assert figures.get("mean-turn", figures["mean"]).value == Fraction(exact["mean_per_turn"]["fraction"])


def test_the_published_odds():
    thayaam, kemadi = odds("thayaam").to_json(), odds("saturankam").to_json()
    assert thayaam["distributions"]["throw"]["counts"] == {"1": 4, "2": 6, "3": 4, "4": 1, "8": 1}
    assert thayaam["figures"] == {"mean": "5/2", "again": "3/8", "mean-turn": "4/1", "enter": "2/7"}
    totals = {"2": 1, "4": 2, "5": 2, "6": 1, "7": 4, "8": 1, "9": 2, "10": 2, "12": 1}
    assert kemadi["distributions"]["throw"]["counts"] == totals
    assert (kemadi["figures"]["again"], kemadi["figures"]["named-double"]) == ("1/4", "1/16")
    assert odds("ashtapada").figures["grace"].value == Fraction(1, 4)


@pytest.mark.parametrize("game_id", GAMES)
def test_three_players_keep_the_contract(game_id):
    assert contract.check_game(game_id, {"players": 3}, seed=6).result.reason == "home"


@pytest.mark.parametrize("game_id", GAMES)
def test_the_presets_put_two_four_and_teams_under_the_inherited_tests(game_id):
    rules = ruleset(game_id)
    games = [Table(rules, preset.options).game for preset in rules.presets]
    assert {(2, False), (4, False), (4, True)} <= {(game.players, game.teams) for game in games}


@pytest.mark.parametrize("gate", ["castle", "inner"])
def test_chowka_bhara_ends_even_where_it_would_deadlock(gate):
    options = {"players": 2, "counters": 1, "gate": gate}
    tables = [contract.random_game("chowka-bhara", options, seed) for seed in range(20)]
    lifted = [any(e.rule == "standstill" for moment in t.moments for e in moment.events) for t in tables]
    assert all(table.result.reason == "home" for table in tables)
    assert any(lifted)
    assert not all(lifted)


@pytest.mark.parametrize("twins", ["wall", "hemmed"])
def test_blockades_always_clear(twins):
    options = {"players": 3, "twins": twins, "moving": "free"}
    assert all(contract.random_game("ashte-kashte", options, seed).result.winners for seed in range(3))


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(
    ("game_id", "start", "best"),
    [
        ("thayaam", "c1,b2/b4,hand south throw:2", "b2-b4"),
        ("thayaam", "a5,b3/c5,hand south throw:2", "a5-a3"),
        ("chowka-bhara", "e1,e1/c5,c5 south join:e1", "join"),
        ("saturankam", "g1,i5/i3,e9 south throw:9", "g1-i3"),
    ],
    ids=["captures", "takes shelter", "makes a twin", "splits to capture"],
)
def test_bots_weigh_capture_and_safety(game_id, start, best, level):
    assert "-".join(bots.choose(play(game_id, start), level, Random(0))) == best


def test_hard_always_sees_a_danger_that_medium_may_miss_and_easy_does():
    table = play("thayaam", "a5,b3/c5,hand south throw:2")

    def sheltered(level):
        return sum(bots.choose(table, level, Random(seed)) == ("a5", "a3") for seed in range(20))

    assert sheltered("easy") < sheltered("medium") < sheltered("hard") == 20


def test_a_bold_bot_captures_where_a_careful_one_saves_its_leader():
    table = play("thayaam", "e2,a5,hand/e4,c5,hand south throw:2")
    chosen = [bots.choose(table, "medium", Random(0), manner) for manner in ("bold", "careful")]
    assert chosen == [("e2", "e4"), ("a5", "a3")]


@pytest.mark.parametrize(
    ("game_id", "options"),
    [("saturankam", {"players": 4}), ("thayaam", {"players": 4, "counters": 8, "order": "saved"})],
)
def test_the_hard_bot_keeps_near_its_budget(game_id, options, monkeypatch):
    judged, efforts = [], opponent._Estimator.efforts
    monkeypatch.setattr(opponent._Estimator, "efforts", lambda *args: judged.append(1) or efforts(*args))
    counts = []
    for table in contract.moments(contract.random_game(game_id, options, 1), 30):
        if isinstance(table.turn, Choice):
            judged.clear()
            contract.check_bot(table, "hard")
            counts.append(len(judged))
    assert opponent.NODES / 10 < max(counts) < 2 * opponent.NODES


def test_saved_throws_are_played_once_forty_are_waiting():
    table = play("thayaam", None, "1 " * 40, order="saved")
    assert (table.legal(), table.state.again) == (["hand-c1"], True)
    assert position(play("thayaam", position(table), order="saved")) == position(table)
