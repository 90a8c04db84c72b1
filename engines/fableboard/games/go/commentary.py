"""All that a player is told: prompts, events, the result, refusals and warnings."""

from collections.abc import Iterator

from fableboard.core.teaching import Threat
from fableboard.core.turns import Event, Highlight, Move, Note, Over
from fableboard.core.words import counted
from fableboard.games.go import history, rules
from fableboard.games.go.board import (
    BLACK,
    COLOURS,
    EMPTY,
    STONES,
    WHITE,
    Board,
    atari_test,
    grid_of,
    group,
    patches,
    place,
)
from fableboard.games.go.options import Options
from fableboard.games.go.state import REVIEW, State

STONE_HELP = "Its group is captured if the dotted points, its liberties, are all filled."
_GREAT_CAPTURE = 3  # stones


def _name(game: Options, state: State, colour: int) -> str:
    return f"{game.seats[state.seat_of(colour)]} ({COLOURS[colour]})" if game.hands else COLOURS[colour]


def prompt(game: Options, state: State) -> str:
    name = _name(game, state, state.actor)
    if state.phase == "choosing":
        return "Host hides a stone in each fist. Guest, pick one to get your colour."
    if state.phase == "opening":
        return "The fist opens."
    if state.phase == "deciding":
        return f"{name}: the faded stones have changed. Agree, or play on."
    if state.phase in REVIEW:
        return f"{name}: do you agree on who holds what?"
    if state.passes:
        return f"{name} may pass too, and end the game, or play on."
    if not state.placed:
        return f"{name} starts. Play where lines cross."
    return f"{name} to play. {_latest_danger(state) or 'Place a stone, or pass.'}"


def _latest_danger(state: State) -> str:
    """A warning about a group that the last stone left in atari. A prompt cannot afford the whole board."""
    if state.last is None:
        return ""
    board, in_atari = state.board, atari_test(state.board)
    for near in grid_of(board).neighbours[state.last]:
        if board[near] == STONES[state.colour] and in_atari(near):
            return f"{_your(board, group(board, near))} one liberty left!"
    return ""


def _your(board: Board, stones: list[int]) -> str:
    at = grid_of(board).names[stones[0]]
    return f"Your {len(stones)} stones at {at} have" if stones[1:] else f"Your stone at {at} has"


def threats(state: State, colour: int) -> list[Threat]:
    """Every stone of this colour's groups in atari, the largest group first."""
    if state.phase != "playing":
        return []
    board, grid, found = state.board, grid_of(state.board), []
    for stones, border in sorted(patches(board, STONES[colour]), key=lambda patch: -len(patch[0])):
        free = [point for point in border if board[point] == EMPTY]
        if len(free) == 1 and (free[0] != state.ko or colour == state.colour):
            last = grid.names[free[0]]
            text = f"An enemy stone at {last} would capture {counted(len(stones), 'stone')}."
            found += [Threat(last * (free[0] in grid.neighbours[s]), grid.names[s], text) for s in stones]
    return found


def status(game: Options, state: State) -> str:
    if state.phase in ("marking", "checking"):
        return "Squares mark territory, and faded stones are dead. Press a group to change it."
    if state.phase != "playing":
        return ""
    if game.counting == "area":
        return "Stones and surrounded points count."
    return "Surrounded points and captures count."


def events(game: Options, state: State, move: Move, after: State) -> tuple[Event, ...]:
    if state.phase == "choosing":
        return (Event(f"Guest chooses the {move[0]} hand.", "hands"),)
    if state.phase == "opening":
        return (
            Event(
                f"It holds the {move[0]} stone, so {game.seats[after.black]} is Black and starts.", "hands"
            ),
        )
    if move[0] in history.EDITS:
        return (Event(_edit_text(move), "record"),)
    if state.phase in REVIEW and move[0] not in history.SIDES:
        return (_review_event(_name(game, state, state.actor), move, after),)
    name = _name(game, state, history.mover(state, move))
    if move[-1:] == rules.PASS:
        said = [Event(f"{name} passes.", "pass")]
        if after.phase == "counted":
            said.append(
                Highlight("That is the end: the computer decides which stones are dead.", "resume-limit")
            )
        elif after.passes == 2:
            said.append(Highlight("Two passes stop play. Stones that look dead are faded.", "dead"))
    elif move[0] == rules.EXTRA:
        said = [Highlight(f"{name} adds an extra stone at {move[-1]}, and moves again.", "spare-stones")]
    else:
        said = [Event(f"{name} plays {move[-1]}.", "place")]
    if after.taken:
        said.append(_capture(name, move, after))
    if after.ko is not None:
        said.append(Highlight("It is a ko: no taking back at once.", "ko"))
    return tuple(said)


def _capture(name: str, move: Move, after: State) -> Highlight:
    stones = counted(len(after.taken), "stone")
    if after.last in after.taken:
        return Highlight(f"{name} loses {stones}.", "capture")
    banner = f"{stones} captured!" * (len(after.taken) >= _GREAT_CAPTURE)
    return Highlight(f"{name} captures {stones}.", "capture", banner, move[-1])


def _review_event(name: str, move: Move, after: State) -> Event:
    if move == rules.RESUME:
        return Highlight(f"{name} asks to play on.", "resume")
    dead = rules.dead_stones(after)
    if move == rules.AGREE:
        verdict = f"{counted(len(dead), 'stone is', 'stones are')} dead" if dead else "no stone is dead"
        return Event(f"{name} agrees that {verdict}.", "dead")
    fate = "dead" if grid_of(after.board).squares[move[0]] in dead else "alive"
    return Event(f"{name} marks the group at {move[0]} {fate}.", "dead")


def _edit_text(move: Move) -> str:
    kind, points = move[0], len(set(move[1:]))
    if kind == "pl":
        return f"{COLOURS[history.SIDES.index(move[1])]} has the move."
    if kind == "dead":
        return f"The record marks {counted(points, 'stone')} dead."
    if kind == "ae":
        return f"The record clears {counted(points, 'point')}."
    return f"The record sets out {counted(points, 'black stone' if kind == 'ab' else 'white stone')}."


def result(game: Options, state: State) -> Over:
    scores, (_, points, stones) = rules.scores(game, state), rules.count(game, state)
    noun = "stone" if game.counting == "area" else "prisoner"
    sums = [f"{counted(points[c], 'point')} of territory, {counted(stones[c], noun)}" for c in (BLACK, WHITE)]
    if game.allowance:
        sums[WHITE] += f", {game.allowance:g} in compensation"
    detail = f"Black has {scores[BLACK]:g} ({sums[BLACK]}). White has {scores[WHITE]:g} ({sums[WHITE]})."
    if scores[BLACK] == scores[WHITE]:
        return Over((), "even", "The count is even: the game is drawn.", "draw", detail)
    winner = int(scores[WHITE] > scores[BLACK])
    margin, name = abs(scores[BLACK] - scores[WHITE]), _name(game, state, winner)
    how = ", holding more of the board" if game.counting == "area" else " on territory and prisoners"
    if margin <= (game.allowance if winner == WHITE else -game.allowance):
        how = " with the help of komi"
    text = f"{name} wins{how}." if game.inn else f"{name} wins by {margin:g}, counting {game.counting}."
    return Over((state.seat_of(winner),), "count", text, "counting", f"The margin is {margin:g}. {detail}")


def explain(game: Options, state: State, picks: Move) -> Event | None:
    if state.phase == "choosing":
        return Event("First choose a hand: left or right.", "hands")
    if state.phase in REVIEW and "dead" in picks[1:]:
        return Event("The stones named dead must be whole groups, and match any marks already made.", "dead")
    if picks[:2] == ("pass", "dead"):
        return Event("You cannot name dead stones when you pass. Just pass.", "dead")
    if state.phase == "deciding":
        return Event("Both players have had their say. Agree to the marks, or play on.", "resume")
    if state.phase in REVIEW:
        return Event("Play has stopped. Agree, play on, or press a group to mark it dead or alive.", "dead")
    if picks in (("agree",), ("resume",)):
        return Event("The game is counted only after two passes in a row.", "pass")
    if picks[:1] == ("extra",):
        if not (state.spare and state.colour == BLACK):
            return Event(f"{COLOURS[state.colour]} has no extra stone to place.", "spare-stones")
        picks = picks[1:]
    return _explain_point(game, state, picks[-1] if picks[:1] in (("b",), ("w",)) else "-".join(picks))


def _explain_point(game: Options, state: State, name: str) -> Event | None:
    board = grid_of(state.board)
    if "-" in name and all(part in board.squares for part in name.split("-")):
        return Event("A turn is one stone on one point, and stones never move.", "place")
    if name not in board.squares:
        skipped = " There is no column i." if name.startswith("i") else ""
        return Event(f"The points run from a1 to {board.names[-1]}; or you may pass.{skipped}", "board")
    if state.board[board.squares[name]] != EMPTY:
        return Event(f"There is already a stone on {name}, and stones never move.", "place")
    rule = rules.fault(game, state, board.squares[name])
    reasons = {
        "ko": f"That is a ko: play somewhere else before taking back at {name}.",
        "suicide": f"A stone on {name} would have no liberty: no empty point beside it or its group.",
        "superko": f"A stone on {name} would bring back an earlier position. Play somewhere else.",
    }
    return Event(reasons[rule], rule) if rule else None


def notes(game: Options, state: State) -> dict[Move, Note]:
    if state.phase != "playing":
        return {}
    notes: dict[Move, Note] = {}
    if state.passes:
        notes[("pass",)] = Note("A second pass stops play, and the board is counted.")
    said = dict(_remarks(state.board, state.colour))
    barred, names = rules.faults(game, state, said), grid_of(state.board).names
    return notes | {(names[point],): Note(text) for point, text in said.items() if point not in barred}


def _remarks(board: Board, colour: int) -> Iterator[tuple[int, str]]:
    """The points, legal or not, where a stone would capture or be left short of liberties."""
    mine, theirs, in_atari = STONES[colour], STONES[1 - colour], atari_test(board)
    for point, sides in enumerate(grid_of(board).neighbours):
        if board[point] != EMPTY:
            continue
        around = [board[near] for near in sides]
        if theirs in around and any(board[near] == theirs and in_atari(near) for near in sides):
            yield point, f"Captures {counted(len(place(board, point, colour)[1]), 'stone')}."
        elif around.count(EMPTY) < 2 and atari_test(board[:point] + mine + board[point + 1 :])(point):
            yield point, "Leaves your own group with one liberty."
