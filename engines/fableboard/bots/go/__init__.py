"""The opponents at Go and Stones."""

from collections.abc import Generator
from operator import add
from typing import NamedTuple

from fableboard.bots import Mind, Seated, Thinking
from fableboard.bots.go.fast_board import NOWHERE, FastBoard
from fableboard.bots.go.instinct import instincts, leanings
from fableboard.bots.go.playout import SURVEY_GAMES, doomed, surveying, survival
from fableboard.bots.go.search import Node, search
from fableboard.core.turns import Move
from fableboard.games.go.board import BLACK, EMPTY, STONES, WHITE, grid_of, liberties, patches
from fableboard.games.go.counting import OWNED, count
from fableboard.games.go.game import Go
from fableboard.games.go.rules import AGREE, EXTRA, PASS, RESUME, scores
from fableboard.games.go.state import REVIEW, State

BUDGETS = {"medium": 10_000, "hard": 120_000}  # stones placed in imagined games, on nine lines
_TREES = 5  # kept from turn to turn: the last search, and those made on the reader's time
_QUICK_SURVEY = 8  # games for a first look at whether the end is near
_SURE = 0.8  # a group that lives in this share of games is taken to be alive
_WORTH_INVADING = 0.35


class Outlook(NamedTuple):
    """What a survey of the board says about stopping now."""

    lead: float  # Black's, if both passed
    neutral: int  # points that neither side surrounds
    open: list[int]  # the moves that could still change something


def think(seated: Seated[Go, State]) -> Thinking:
    if seated.state.phase == "choosing":
        return iter([seated.rng.choice(seated.moves)])
    return _review(seated) if seated.state.phase in REVIEW else _play(seated)


def _play(seated: Seated[Go, State]) -> Thinking:
    game, state, _, moves, level, rng = seated
    grid, me, sketch = grid_of(state.board), state.colour + 1, FastBoard(state.board)
    if state.last is not None and sketch.colour[state.last] == 3 - me:
        sketch.last = state.last
    sketch.ko = NOWHERE if state.ko is None else state.ko
    legal = (grid.squares[move[0]] for move in moves if move[0] in grid.squares)
    points = [point for point in legal if not sketch.colour[point] and sketch.sensible(point, me)]
    if not points:
        yield PASS
        return
    rng.shuffle(points)
    extra = (EXTRA,) if state.spare and state.colour == BLACK else ()
    noise = 1.2 if level == "easy" else 0.1
    liked = map(add, instincts(sketch, me, points), leanings(sketch, me, points, seated.manner))
    worths = [worth + rng.gauss(0, noise) for worth in liked]
    points = [point for _, point in sorted(zip(worths, points, strict=True), reverse=True)]
    yield (first_choice := (*extra, grid.names[points[0]]))

    mind = seated.mind if level == "hard" else Mind()
    budget = round(BUDGETS.get(level, 0) * mind.effort * 30 / (grid.size + 21))  # a wider board is slower
    if state.passes or state.board.count(EMPTY) < 0.7 * len(state.board):
        outlook = yield from _outlook(game, state, sketch, points, _QUICK_SURVEY, first_choice)
        if outlook.neutral <= grid.size:
            outlook = yield from _outlook(game, state, sketch, points, SURVEY_GAMES, first_choice)
            budget = max(budget - 2 * SURVEY_GAMES * state.board.count(EMPTY), budget // 2)
            ahead = outlook.lead > 0 if state.colour == BLACK else outlook.lead < 0
            if not outlook.open or (state.passes and ahead and not game.match):
                yield PASS
                return
        if level == "easy" or outlook.neutral <= grid.size or grid.size > 9:
            points = outlook.open or points
    if level == "easy":
        yield (*extra, grid.names[points[0]])
        return
    yield first_choice
    root = Node(sketch, me, points, 30, seated.manner)
    root.inherit(mind.kept or ())
    mind.kept = [root, *(mind.kept or ())][:_TREES]
    yield first_choice
    for point in search(root, sketch, me, komi_by_area(game, state), budget, rng.random):
        yield (*extra, grid.names[point])


def komi_by_area(game: Go, state: State) -> float:
    """Imagined games are counted by area. This komi makes that agree with territory, to within a point."""
    if game.counting == "area":
        return game.allowance
    black, white = (state.board.count(STONES[c]) + state.prisoners[1 - c] for c in (BLACK, WHITE))
    return game.komi + black - white + (0.5 if state.colour == BLACK else -0.5)


def _surveyed(state: State, games: int, meanwhile: Move) -> Generator[Move, None, list[float]]:
    shares: list[float] = []
    for shares in surveying(state.board, games):  # noqa: B007
        yield meanwhile
    return shares


def _outlook(
    game: Go, state: State, sketch: FastBoard, points: list[int], games: int, meanwhile: Move
) -> Generator[Move, None, Outlook]:
    board, me = state.board, state.colour + 1
    shares = yield from _surveyed(state, games, meanwhile)
    dead = doomed(board, shares)
    owners = count(board, dead, state.prisoners, "area").owners
    contested = {point for point, mark in enumerate(owners) if mark == EMPTY}
    mine = shares if state.colour == BLACK else [1 - share for share in shares]
    contested.update(p for p in points if owners[p] == OWNED[1 - state.colour] and mine[p] > _WORTH_INVADING)
    for stones, _ in patches(board, STONES):
        free, alive = liberties(board, stones[0]), survival(board, stones, shares)
        if 1 - _SURE < alive < _SURE or (len(free) == 1 and stones[0] not in dead):
            contested.update(free)
    useful = [p for p in points if p in contested and (_safe(sketch, p, me) or owners[p] != EMPTY)]
    black, white = scores(game, state._replace(dead=dead))
    return Outlook(black - white, owners.count(EMPTY), useful)


def _safe(sketch: FastBoard, point: int, me: int) -> bool:
    """Whether a stone here captures, or keeps two liberties."""
    room = sketch.room(point, me)
    return room.bit_count() > 1 or bool(sketch.colour[room.bit_length() - 1])


def _review(seated: Seated[Go, State]) -> Thinking:
    """Agree, unless a player has marked a group against us and is plainly wrong."""
    state, board = seated.state, seated.state.board
    yield AGREE
    if state.dead is None:
        return
    shares = yield from _surveyed(state, SURVEY_GAMES, AGREE)
    for stones, _ in patches(board, STONES):
        mine, alive = board[stones[0]] == STONES[state.actor], survival(board, stones, shares)
        marked = stones[0] in state.dead
        if (mine and marked and alive > 0.6) or (not mine and not marked and alive < 1 - _SURE):
            yield RESUME if state.phase == "deciding" else (grid_of(board).names[stones[0]],)
            return
