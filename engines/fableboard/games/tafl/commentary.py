"""Tafl in words: prompts and endings, what a move did or would do, the calls, and why a move is refused."""

from collections.abc import Iterator
from functools import lru_cache

from fableboard.core.errors import quoted
from fableboard.core.teaching import Threat
from fableboard.core.turns import Event, Highlight, Move, Note, Over
from fableboard.core.words import counted, listed
from fableboard.games.tafl import rules
from fableboard.games.tafl.field import Field, find_all
from fableboard.games.tafl.state import ARMIES, ATTACKERS, EMPTY, GUARD, KING, PIECE_NAMES, SIDES, State

_HOW_TAKEN = {
    "capture": "between two enemies",
    "hostile-throne": "against the throne",
    "corners": "against the corner",
    "shieldwall": "in a shieldwall",
    "between": "for stopping between two enemies",
}
_ENDINGS = {  # by rule: the reason and its sentence
    "king-capture": ("king-captured", "The king is surrounded and taken."),
    "shut-in": ("king-captured", "The king is shut in with one defender, and taken."),
    "encirclement": ("encircled", "The ring is closed round every defender."),
    "exit-fort": ("exit-fort", "The king stands on the edge in a fort that cannot be broken."),
    "repetition": ("repetition", "The same position comes up for the third time."),
    "stalled": ("stalled", f"{rules.QUIET_LIMIT} moves have gone by with no capture."),
}
_BANNERS = {  # by ending
    "escape": ("The king escapes!", "tafl-king"),
    "exit-fort": ("The fort holds!", "tafl-king"),
    "king-capture": ("The king is taken!", "tafl-attacker"),
    "shut-in": ("The king is taken!", "tafl-attacker"),
    "encirclement": ("The ring is closed!", "tafl-attacker"),
}

king_in_danger = lru_cache(maxsize=4)(rules.king_in_danger)  # the log, the prompt and the scene all ask


def prompt(field: Field, state: State, throwing: bool) -> str:
    if throwing:
        return f"{SIDES[state.side]} to throw. Odd, you move; even, you miss the turn."
    routes = rules.routes(field, state.board, state.board.find(KING))
    if state.side != ATTACKERS:
        if routes:
            return "Defenders to move. Your king can escape now, and win!"
        if king_in_danger(field, state.board):
            return "Defenders to move. Save your king, or he falls next move!"
        return f"Defenders to move. Get your king to {_goal(field)}."
    if king_in_danger(field, state.board):
        return "Attackers to move. You can take the king now, and win!"
    if routes[1:]:
        return "Attackers to move. You can block only one of the king’s roads!"
    return (
        f"Attackers to move. {'Block the king, or he escapes next move!' if routes else 'Hem the king in.'}"
    )


def _goal(field: Field) -> str:
    return "a corner" if field.rules.escape == "corner" else "any edge"


def piece_help(field: Field, piece: str) -> str:
    slow = field.rules.one_step or (piece == KING and field.rules.slow_king)
    moves = "Steps one square, never diagonally" if slow else "Slides along a row or column"
    if piece == KING:
        return f"{moves}, and wins at {_goal(field)}."
    return f"{moves}. {'Cannot be taken' if piece == GUARD else 'Two enemies can trap him'}."


def ending(field: Field, state: State, winner: int | None) -> Over:
    rule, goal = state.ending or "no-move", field.rules.escape
    reason, text = {
        **_ENDINGS,
        "escape": (f"{goal}-escape", f"The king reaches the {goal} and escapes."),
        "no-move": ("no-moves", f"The {SIDES[state.side].lower()} cannot move."),
    }[rule]
    if winner is None:
        return Over((), reason, f"{text} The game is drawn.", rule)
    return Over((field.rules.seat(winner),), reason, f"{text} The {SIDES[winner].lower()} win.", rule)


def throw(state: State, after: State) -> Event:
    return Event(f"{SIDES[state.side]}: a {after.face}, so {'a move' if after.thrown else 'no move'}.", "die")


def events(field: Field, state: State, played: rules.Played, after: State) -> Iterator[Event]:
    names, side, (start, end) = field.grid.names, state.side, after.last
    moved = f"{SIDES[side]}: {'king ' * (state.board[start] == KING)}{names[start]} to {names[end]}."
    if after.ending in _BANNERS:
        banner, symbol = _BANNERS[after.ending]
        yield Highlight(moved, "move", banner, names[after.board.find(KING)], symbol)
    else:
        yield Event(moved, "move")
    for rule, how in _HOW_TAKEN.items() if played.fallen else ():
        if fallen := [names[square] for square, why in played.fallen.items() if why == rule]:
            who = f"men on {listed(fallen)} are" if fallen[1:] else f"man on {fallen[0]} is"
            yield Highlight(f"The {who} taken {how}.", rule, _capture_banner(played), names[end])
    if after.ending:
        return
    if side == ATTACKERS:
        if king_in_danger(field, after.board):
            yield Highlight("Attackers: “Watch your king!”", "calls")
    elif routes := rules.routes(field, after.board, after.board.find(KING)):
        call, banner = ("Tuichi", "Two roads out!") if routes[1:] else ("Raichi", "")
        said = f"Defenders: “{call}!” The king {_clear_road(field, routes)}."
        yield Highlight(said, "calls", banner, names[after.board.find(KING)], "tafl-king")


def _capture_banner(played: rules.Played) -> str:
    if "shieldwall" in played.fallen.values():
        return "A shieldwall falls!"
    taken = sum(rule != "between" for rule in played.fallen.values())
    return {2: "Two at a stroke!", 3: "Three at a stroke!"}.get(taken, "")


def _clear_road(field: Field, routes: list[tuple[int, ...]]) -> str:
    return f"has a clear road to {listed(field.grid.names[route[-1]] for route in routes)}"


def status(field: Field, state: State, routes: list[tuple[int, ...]], in_danger: bool) -> str:
    parts = [_clear_road(field, routes)] * bool(routes) + ["is in danger"] * in_danger
    if parts:
        return f"The king {' and '.join(parts)}."
    return "" if state.last or state.face or state.ending else "Press any piece to see how it moves."


def _close_moves(field: Field, board: str, side: int) -> Iterator[tuple[int, int, rules.Played]]:
    """The only moves that can take a man or the king, or escape: the king's, and those up to an enemy."""
    close = {near for enemy in find_all(board, ARMIES[1 - side]) for near in field.neighbours[enemy]}
    for start, end in rules.moves(field, board, side):
        if end in close or board[start] == KING:
            yield start, end, rules.play(field, board, start, end)


def notes(field: Field, state: State) -> Iterator[tuple[Move, Note]]:
    names = field.grid.names
    for start, end, played in _close_moves(field, state.board, state.side):
        move = names[start], names[end]
        if played.ending:
            yield move, Note("The king escapes." if played.ending == "escape" else "Takes the king.", "★")
        elif end in played.fallen:
            yield move, Note("This man would be lost for stopping between two enemies.", "!")
        elif taken := len(played.fallen):
            yield move, Note(f"Takes {counted(taken, 'man', 'men')}.", f"×{taken}")


def threats(field: Field, board: str, side: int) -> list[Threat]:
    """One threat to each of this side's pieces, and each escape. Those that end the game come first."""
    names, wins, captures = field.grid.names, dict[int, Threat](), dict[int, Threat]()
    for start, end, played in _close_moves(field, board, 1 - side):
        move = f"A move from {names[start]} to {names[end]}"
        if played.ending == "escape":
            wins[end] = Threat(names[start], names[end], f"The king can escape to {names[end]}.")
        elif played.ending:
            king = board.find(KING)
            wins[king] = Threat(names[start], names[king], f"{move} would take your king.")
        for man in played.fallen:
            if man != end:
                captures[man] = Threat(
                    names[start], names[man], f"{move} would take your man on {names[man]}."
                )
    return [*wins.values(), *captures.values()]


def refusal(field: Field, state: State, picks: Move) -> Event:
    squares, board = field.grid.squares, state.board
    if not 0 < len(picks) <= 2:
        return Event("Give the square to leave and the square to reach, such as d1-d3.", "move")
    for pick in picks:
        if pick not in squares:
            return Event(f"There is no square {quoted(pick)} on this board.", "move")
    start = squares[picks[0]]
    if board[start] == EMPTY:
        return Event(f"There is no piece on {picks[0]}.", "move")
    piece = f"The {PIECE_NAMES[board[start]]} on {picks[0]}"
    if board[start] not in ARMIES[state.side]:
        return Event(f"{piece} is not yours: it is the {SIDES[state.side].lower()}' turn.", "turn")
    if len(picks) == 1:
        return Event(f"{piece} is hemmed in, and cannot move.", "move")
    return _blocked(field, board, start, squares[picks[1]])


def _blocked(field: Field, board: str, start: int, end: int) -> Event:
    size, names = field.grid.size, field.grid.names
    if start == end:
        return Event("A piece must leave its square: there is no passing.", "move")
    if start // size != end // size and start % size != end % size:
        return Event("Pieces move along a row or a column, never diagonally.", "move")
    step = (1 if start // size == end // size else size) * (1 if end > start else -1)
    path = range(start + step, end + step, step)
    if board[end] != EMPTY:
        return Event(f"{names[end]} is occupied. A piece is taken by closing in from two sides.", "capture")
    if len(path) > 1 and field.rules.one_step:
        return Event("In this game every piece moves one square at a time.", "one-step")
    for square in path:
        if board[square] != EMPTY:
            return Event(f"The {PIECE_NAMES[board[square]]} on {names[square]} is in the way.", "move")
    if board[start] == KING:
        return Event("In this game the king moves one square at a time.", "slow-king")
    if end == field.throne:
        return Event("Only the king may stop on the throne.", "throne")
    if field.throne in path and not field.rules.cross_throne:
        return Event("Only the king may cross the throne.", "throne")
    if end in field.royal and end in field.corners:
        return Event("Only the king may enter a corner.", "corners")
    if end in field.royal:
        return Event("Only the king may stop beside a corner.", "beside-corner")
    return Event("In this game a man may not stop between two enemies.", "between")
