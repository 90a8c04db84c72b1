"""The rules of the dice games, on set throws."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from fableboard import Refused, bots, new_game
from fableboard.bots.dice import duel
from fableboard.bots.selfplay import play_out
from fableboard.core.scene import Art
from fableboard.core.turns import Chance, Choice
from fableboard.draw.svg import picture
from fableboard.games import FAMILIES
from fableboard.games.dice.inn import face_symbol
from fableboard.games.throws import percent
from tests.engines import contract


def played(game_id, moves, **options):
    table = new_game(game_id, **options)
    for move in moves.split():
        table.play(move)
    return table


def told(table):
    return " ".join(event.text for event in table.now.events)


@pytest.mark.parametrize(
    ("game_id", "options", "best_first"),
    [
        (
            "top",
            {},
            "66666 11111 66665 11112 66655 66611 55566 23456 12345 66654 66551 66441 55441 66123 12346",
        ),
        (
            "koronkos-spit",
            {},
            "11111 66666 22222 11112 11166 66611 11123 66612 11662 11234 66234 22345 23456",
        ),
        ("poker-dice", {"ones_high": True}, "11111 66666 22233 13456 23456 11123 11234 12345"),
        ("compass", {}, "6666 6665 6655 5554 1111"),
        ("compass", {"combinations": True}, "1111 6665 1112 6655 6611 6612 3456"),
        ("threes", {}, "666 665 654 111"),
    ],
)
def test_throws_rank_in_order(game_id, options, best_first):
    ranking = new_game(game_id, **options).game.ranking
    ranks = [ranking.rank(tuple(throw)) for throw in best_first.split()]
    assert all(better > worse for better, worse in pairwise(ranks))


@pytest.mark.parametrize(
    ("purses", "moves"),
    [
        ((24, 18, 18), "stake2 match match 66655 12345 11234"),
        # Merchant loses the stake and wins 4 on the side; Sailor loses both.
        ((24, 22, 16), "stake2 side-traveller side-merchant 66655 12345 11234"),
        # Odd dice break no tie, and only the tied leaders throw again, whatever the third had.
        ((19, 19, 22), "stake1 match match 66612 55512 66645 12346 11234"),
    ],
)
def test_a_contest_pays(purses, moves):
    state = played("top", moves).state
    assert (state.purses, state.played, state.opener) == (purses, 1, 1)


def test_a_throw_is_named_with_the_share_that_beats_it():
    table = played("crowns", "stake1 match match crown-rose-crown-rose-crown")
    assert "a full house, crowns over roses: 2% of throws beat it." in told(table)
    table.play("crown-crown-crown-crown-crown")
    assert "the king: nothing beats it." in told(table)


def test_a_share_is_never_rounded_to_certainty_or_to_nothing():
    shares = (0, 1e-9, 1 / 7776, 0.0999, 0.228, 0.9999, 1)
    assert [percent(share) for share in shares] == [
        "0%",
        "under 0.001%",
        "0.013%",
        "10%",
        "23%",
        "over 99%",
        "100%",
    ]


def test_the_last_throws_stay_until_the_dice_are_next_thrown():
    table = played("threes", "stake1 match match 666 123 455 stake2 match match")
    assert len(table.state.throws) == 3
    assert "A total of 18" in picture(table.game.scene(table.state, 0), "")
    table.play("111")
    assert [throw.dice for throw in table.state.throws] == [tuple("111")]


@pytest.mark.parametrize(
    ("game_id", "options", "throws", "gain", "keeps"),
    [
        ("piri", {}, "3344", 2, True),
        ("piri", {}, "1111", -2, False),
        ("piri", {}, "1234 6666 2224", 2, True),
        ("piri", {}, "1234 6666 6666 3344", -2, False),
        ("piri", {}, "1234 1111", -2, False),
        ("piri", {"moving_mark": True}, "1234 6666 1234 6666 6666", 2, True),
        ("craps", {}, "56", 2, True),
        ("craps", {}, "66", -2, True),
        ("craps", {}, "22 11 56 13", 2, True),
        ("craps", {}, "22 34", -2, False),
        ("cats-paw", {}, "34 44", 2, False),
        ("cats-paw", {}, "21", -2, False),
        ("cats-paw", {}, "33", -2, False),
    ],
)
def test_a_shooter_wins_or_loses_against_each_player(game_id, options, throws, gain, keeps):
    state = played(game_id, f"stake1 against against {throws}", **options).state
    assert state.purses == (20 + gain, 20 - gain // 2, 20 - gain // 2)
    assert (state.played, state.room, state.opener == 0) == (1, 0, keeps)


def test_onlookers_cover_those_who_back_the_shooter():
    state = played("craps", "stake5 with with 34").state
    assert (state.purses, state.room) == ((25, 25, 25), -15)


@pytest.mark.parametrize(
    ("throws", "options", "purses"),
    [
        ("33", {}, (22, 18, 22)),
        ("44", {}, (18, 22, 18)),
        ("44", {"fours_win": True}, (22, 18, 22)),
        ("25 65", {}, (18, 22, 18)),
        ("25 21", {}, (22, 18, 22)),
    ],
)
def test_barbudi_is_thrown_by_turns(throws, options, purses):
    assert played("barbudi", f"stake2 match traveller {throws}", players=3, **options).state.purses == purses


def test_zara_is_won_by_hitting_your_own_call():
    table = played("zara", "stake1 match call10 335 call11 334 666", players=2)
    assert "zara, a barred 18" in told(table)
    table.play("443")
    assert table.state.purses == (19, 21)


def test_crown_and_anchor_pays_for_each_die():
    table = played("crown-and-anchor", "crown-stake2 heart-stake5 club-stake1 crown-heart-crown")
    assert (table.state.purses, table.state.room) == ((24, 25, 19), -8)


def test_poker_dice_rethrows_only_the_chosen_dice():
    table = played("poker-dice", "stake1 match 61626 die4-die2-again 65", players=2, rethrows=2)
    assert table.state.throws[-1].dice == tuple("66656")
    for move in ("die4-again", "6"):
        table.play(move)
    assert (table.state.throws[-1].name, table.turn.seat) == ("five sixes", 1)


def test_an_evening_ends_with_its_rounds_or_an_empty_purse():
    over = played("high-dice", "stake5 match 66 11", players=2, rounds=1).result
    assert (over.winners, over.reason) == ((0,), "closing time")
    over = played("high-dice", "stake5 match 66 11 stake5 match 11 66", players=2, purse=10).result
    assert (over.winners, over.reason) == ((0,), "empty purse")
    assert (
        played("high-dice", "stake1 match 66 11 stake1 match 66 11", players=2, rounds=2).result.winners == ()
    )


@pytest.mark.parametrize(
    ("game_id", "moves", "options", "move", "rule", "words"),
    [
        ("top", "", {}, "match", "stakes", "opens with a stake"),
        ("top", "stake1", {}, "stake5", "stakes", "already named"),
        ("top", "stake1", {}, "side-merchant", "side-bets", "another player"),
        ("piri", "", {"players": 6}, "stake5", "stakes", "could not pay"),
        ("zara", "stake1 match match", {}, "call3", "calls", "7 to 14"),
        ("crown-and-anchor", "club-stake1", {"symbols": 2}, "club-stake1", "bets", "already backed"),
        ("poker-dice", "stake1 match match 12345", {"rethrows": 1}, "die1-die1-again", "rethrows", "once"),
        ("liars-dice", "throw", {}, "liar", "challenge", "no bid"),
        ("liars-dice", "throw x3-4", {}, "x3-4", "bids", "To beat three fours"),
        ("liars-dice", "throw x3-4", {}, "x2-6", "bids", "To beat three fours"),
        ("liars-dice", "throw x10-6 liar throw", {}, "x10-1", "bids", "only 9 dice"),
        ("liars-dice", "throw", {}, "x1-7", "bids", "then a face"),
    ],
)
def test_a_refusal_says_why(game_id, moves, options, move, rule, words):
    with pytest.raises(Refused, match=words) as refusal:
        played(game_id, moves, **options).play(move)
    assert refusal.value.rule == rule


@pytest.mark.parametrize(
    ("game_id", "dice"),
    [
        ("crowns", "crown crown crown rose rose"),
        ("top", "6 6 6 5 5"),
        ("compass", "6 6 6 5"),
        ("threes", "6 6 6"),
    ],
)
def test_comars_dice_always_show_the_same_faces(game_id, dice):
    table = played(game_id, "stake1 match match throw", comar=True)
    assert table.game.seats[table.turn.seat] == "Comar"
    assert table.legal() == [dice.replace(" ", "-")]


@pytest.mark.parametrize("game_id", ["crowns", "piri", "barbudi", "zara", "crown-and-anchor"])
def test_mats_luck_fills_his_purse(game_id):
    tables = [play_out(new_game(game_id, seed=n, luck=50), ["easy"], Random(n)) for n in range(12)]
    assert sum(table.result.winners == (0,) for table in tables) >= 10


@pytest.mark.parametrize(
    ("moves", "options", "held", "first"),
    [
        ("x2-4 x3-3 liar", {}, (4, 5), 0),  # more dice beat a higher face, and exactly three threes is enough
        ("x4-3 liar", {}, (4, 5), 0),
        ("x4-3 liar", {"wild_ones": True}, (5, 4), 1),
    ],
)
def test_the_loser_of_a_challenge_gives_up_a_die_and_bids_first(moves, options, held, first):
    state = played("liars-dice", f"3314523566 {moves}", **options).state
    assert (state.held, state.seat) == (held, first)


def test_liars_dice_shows_a_seat_only_its_own_until_the_challenge():
    table = played("liars-dice", "2222255555 x1-2")

    def faces(viewer):
        markup = picture(table.game.scene(table.state, viewer), "")
        return {face for face in "123456" if f'"#dice-{face}"' in markup}

    assert (faces(0), faces(1), faces(None)) == ({"2"}, {"5"}, set())
    assert not any("five" in event.text or "5" in event.text for m in table.moments for event in m.events)
    table.play("liar")
    assert faces(None) == {"2", "5"}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_liars_bots_bluff_and_see_only_their_own_dice(level):
    def openings(rival):
        table = played("liars-dice", f"66655{rival}")
        return [bots.choose(table, level, Random(seed)) for seed in range(16)]

    assert openings("11111") == openings("66666")
    assert {face for _, face in openings("11111")} - {"5", "6"}
    assert bots.choose(played("liars-dice", "1111122334 x8-6"), level, Random(0)) == ("liar",)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_last_stake_is_low_when_ahead_and_high_when_behind(level):
    ahead = played("high-dice", "stake2 match 11 66", players=2, rounds=2)
    behind = played("high-dice", "stake2 match 66 11", players=2, rounds=2)
    assert [bots.choose(table, level, Random(0)) for table in (ahead, behind)] == [("stake1",), ("stake5",)]


def test_medium_does_not_hedge_on_the_first_thrower_at_zara():
    table = played("zara", "stake5")
    moves = Counter(bots.choose(table, "medium", Random(seed)) for seed in range(40))
    assert moves["match",] > 28


@pytest.mark.parametrize("options", [{}, {"purses": "3, 9"}, {"stake_choices": "2, 3", "purse": 10}])
def test_barbudi_for_two_is_worked_out_as_the_rules_play_it(options):
    game = new_game("barbudi", rounds=4, **options).game

    def after(state, stake):
        laid = game.apply(game.apply(state, stake)[0], ("match",))[0]
        return [game.apply(laid, dice)[0] for dice in (("6", "6"), ("1", "1"))]

    def chance(state):
        turn = game.turn(state)
        if not isinstance(turn, Choice):
            winners = turn.winners or (0, 1)
            return (0 in winners) / len(winners)
        chances = [mean(map(chance, after(state, stake))) for stake in turn.moves]
        return (1 - duel.SLIPS) * min(chances) + duel.SLIPS * mean(chances) if turn.seat else max(chances)

    start = game.start()
    ends = [end for stake in game.turn(start).moves for end in after(start, stake)]
    standing = duel.standings(game, start, 0)
    assert [standing(end.purses) for end in ends] == pytest.approx([chance(end) for end in ends])


def test_hard_breaks_up_a_full_house_that_is_already_beaten():
    table = played("poker-dice", "stake1 match 22223 stand 66611", players=2, rethrows=2)
    assert bots.choose(table, "hard", Random(0)) == ("die4", "die5", "again")


@pytest.mark.parametrize("game_id", ["crowns", "piri", "crown-and-anchor"])
def test_the_dice_are_fair_and_the_face_shown_is_the_face_scored(game_id):
    seen = Counter()
    for seed in range(25):
        table = new_game(game_id, seed=seed, rounds=30, purse=100, players=2)
        while table.result is None:
            if isinstance(table.turn, Choice):
                table.play(table.turn.moves[0])
                continue
            table.draw()
            seen.update(table.now.move)
            assert table.state.throws[-1].dice == table.now.move
            if seed == 0:
                pieces = table.game.scene(table.state, 0).pieces
                new = [p.figures[0] for p in pieces if p.id.endswith(f".{table.state.thrown}")]
                assert [art.symbol for art in new if isinstance(art, Art)] == [
                    *map(face_symbol, table.now.move)
                ]
    mean = seen.total() / 6
    assert len(seen) == 6
    assert (
        sum((count - mean) ** 2 / mean for count in seen.values()) < 20.5
    )  # chi-square, 5 degrees, p = 0.001


@pytest.mark.parametrize("game_id", FAMILIES["dice"])
@pytest.mark.parametrize("players", [2, 6])
def test_the_smallest_and_largest_tables_keep_the_contract(game_id, players):
    options = {"players": players} if game_id == "liars-dice" else {"players": players, "purse": 10}
    table = contract.check_game(game_id, options, seed=players)
    assert all(min(moment.state.purses) >= 0 for moment in table.moments)
    scene = table.game.scene(table.state, 0)
    assert scene.height <= 1.15 * scene.width
    turns = [table.game.turn(moment.state) for moment in table.moments]
    assert all(len(turn.prompt) <= 70 for turn in turns if isinstance(turn, Choice | Chance))


@pytest.mark.parametrize("text", ["three fours", " Three  FOURS ", "3 fours", "3 4s", "3x4", "3 × 4", "x3 4"])
def test_a_bid_may_be_typed_as_it_is_spoken(text):
    table = played("liars-dice", "throw")
    table.play(text)
    assert table.now.move == ("x3", "4")
    table.play("Liar!")
    assert table.state.played == 1


@pytest.mark.parametrize("text", ["three sevens", "no fours", "99 4", "fours", "3 4 5"])
def test_a_typed_bid_that_cannot_be_made_is_refused(text):
    with pytest.raises(Refused) as refusal:
        played("liars-dice", "throw").play(text)
    assert refusal.value.rule == "bids"


def test_a_number_alone_is_a_stake_or_a_call():
    assert played("zara", "2 match match 10").record().moves == ("stake2", "match", "match", "call10")


def test_a_long_round_keeps_only_each_seats_latest_throw():
    table = played("high-dice", "stake1 match match" + " 33" * 30)
    assert [throw.seat for throw in table.state.throws] == [0, 1, 2]
