"""Why a move is good or bad, in the game's own words: its endings, events, threats and notes."""

from typing import Any, NamedTuple

from fableboard.bots.review.judge import SURVEY, Fault, Judge, Opinion, Work
from fableboard.bots.review.lines import TELLING, Line, follow
from fableboard.core.game import Game
from fableboard.core.teaching import ShowsThreats, Threat
from fableboard.core.turns import Choice, Move, Seat, move_text

_AT_ONCE = "There is something to gain at once."
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


class Merit(NamedTuple):
    """What is good about a move: first as something to look for, and then outright."""

    idea: str = ""
    why: str = ""


def move_name(game: Game[Any], state: Any, seat: Seat, move: Move) -> str:
    """In the game's notation or, where it has none for a button, in the button's words."""
    written, buttons = game.write_move(state, move), game.scene(state, seat).buttons
    if written != move_text(move) or not any(pick in buttons for pick in move):
        return written
    return f"“{', '.join(buttons[pick].label.rstrip('…') if pick in buttons else pick for pick in move)}”"


def reasons(
    judge: Judge[Any, Any], state: Any, turn: Choice, played: Move, opinion: Opinion, answer: Move = ()
) -> Work[tuple[Fault, str]]:
    """What is wrong with the move played, and right with the best. An `answer` is a reply known to win."""
    if opinion.proof:
        return opinion.proof.fault, opinion.proof.merit
    seat, best, exact = turn.seat, opinion.best, not judge.noisy
    loses, wins = exact and opinion.chances[played] == 0, exact and opinion.chances[best] == 1
    bad = yield from follow(judge, state, seat, played, loses, answer)
    good = yield from follow(judge, state, seat, best, wins)
    if loses:
        fault = _loss(judge.game, bad)
    elif wins:
        fault = Fault("This lets a win slip away.")
    else:
        fault = _plain_fault(judge, bad, good) or _quiet_fault(judge, state, seat, played, bad, good)
    if found := _win(good, seat, wins) or (not loses and _gain(good, bad)):
        return fault, found.why
    if good.steps and good.steps[0].news:
        return fault, good.steps[0].news
    if _reply(good):  # the line has looked further than a note does
        return fault, "The engine sees no forced loss after it." * loses
    remark = judge.remark(judge.game.view(state, seat), seat, best)
    return fault, "" if remark in fault.why else remark


def merit(judge: Judge[Any, Any], state: Any, turn: Choice, move: Move) -> Work[Merit]:
    """What is good about a move by itself, for a hint."""
    game, seat, view = judge.game, turn.seat, judge.game.view(state, turn.seat)
    opinion = None if judge.noisy else (yield from judge.weigh(view, turn, move, SURVEY))
    wins = opinion is not None and opinion.chances[move] == 1
    line = yield from follow(judge, state, seat, move, wins)
    if found := _win(line, seat, wins) or _gain(line) or _parry(judge, line) or _threat(game, line):
        return found
    if line.steps and line.steps[0].news and line.steps[0].swing > 0:
        return Merit(_AT_ONCE, line.steps[0].news)
    if line.steps and (aim := _aim(judge, seat, state, line.steps[0].after)):
        return Merit(f"Look for a way to {aim}.", f"This is a way to {aim}.")
    why = judge.remark(view, seat, move) or (line.steps[0].news if line.steps else "")
    return Merit(judge.outlook(view, seat), why or "The bot finds nothing that gains more, or risks less.")


def _moves(number: int) -> str:
    return f"{_NUMBERS[number - 1]} move{'s' * (number > 1)}"


def _later(moves: int, news: str) -> str:
    if not moves:
        return news
    return f"{_moves(moves).capitalize()} later, {_run_on(news)}"


def _run_on(text: str) -> str:
    return text[0].lower() + text[1:] if text.startswith(("The ", "A ")) else text


def _named(game: Game[Any], line: Line, number: int) -> str:
    step = line.steps[number]
    return move_name(game, step.before, step.seat, step.move)


def _win(line: Line, seat: Seat, forced: bool) -> Merit | None:
    over = line.over if line.over and seat in line.over.winners else None
    if over and len(line.steps) == 1:
        return Merit("You can win with this very move.", over.text)
    if forced:
        end = f" It can end {_moves(len(line.steps) - 1)} later: {_run_on(over.text)}" if over else ""
        return Merit("You can force a win from here.", f"It forces a win.{end}")
    return None


def _gain(line: Line, other: Line | None = None) -> Merit | None:
    number = line.turning_point(1, other)
    if number is None or min(line.gain, line.gain - other.gain if other else line.gain) < TELLING:
        return None
    idea = "One move sets up a gain a little later." if number else _AT_ONCE
    return Merit(idea, _later(number, line.steps[number].news))


def _threats(game: Game[Any], state: Any, seat: Seat) -> list[Threat]:
    return list(game.threats(state, seat)) if isinstance(game, ShowsThreats) else []


def _parry(judge: Judge[Any, Any], line: Line) -> Merit | None:
    if not line.steps or (line.over and len(line.steps) == 1):
        return None
    first = line.steps[0]
    before, after = (_threats(judge.game, state, first.seat) for state in (first.before, first.after))
    met = [threat for threat in before if threat.end not in [left.end for left in after]]
    if not met or len(after) >= len(before):
        return None
    return Merit(f"See to the danger first. {met[0].text}", f"It meets a threat. {met[0].text}")


def _threat(game: Game[Any], line: Line) -> Merit | None:
    """A threat's own words are for its victim, so this names only what is threatened."""
    if len(game.seats) != 2 or not line.steps[1:]:
        return None
    first = line.steps[0]
    old = [threat.end for threat in _threats(game, first.before, 1 - first.seat)]
    for threat in _threats(game, first.after, 1 - first.seat):
        if threat.end not in old:
            pieces = reversed(game.scene(first.after, first.seat).pieces)
            name = next((piece.name for piece in pieces if piece.at == threat.end and piece.name), "")
            target = (
                f"the {name.removeprefix('the ').split(',')[0]} on {threat.end}"
                if name
                else f"to reach {threat.end}"
            )
            return Merit("Look for a move that makes a threat.", f"It threatens {target}.")
    return None


def _aim(judge: Judge[Any, Any], seat: Seat, worse: Any, better: Any) -> str:
    """The aim that one state has done most for, beside another."""
    low, high = judge.aims(worse, seat), judge.aims(better, seat)
    rises = {aim: high[aim] - low[aim] for aim in high if aim in low and high[aim] - low[aim] >= 1}
    return max(rises, key=rises.__getitem__, default="")


def _reply(line: Line) -> Move:
    return line.steps[1].move if line.steps[1:] and line.steps[1].seat != line.steps[0].seat else ()


def _loss(game: Game[Any], line: Line) -> Fault:
    over = line.over if line.over and line.steps[0].seat not in line.over.winners else None
    if over and len(line.steps) == 1:
        return Fault(f"This loses on the spot. {over.text}")
    if not (reply := _reply(line)):
        return Fault("After this, the game cannot be saved.")
    if over and len(line.steps) == 2:
        return Fault(f"This loses at once, to {_named(game, line, 1)}. {over.text}", reply)
    end = f" It can end {_moves(len(line.steps) - 2)} later: {_run_on(over.text)}" if over else ""
    return Fault(f"This allows {_named(game, line, 1)}, which forces a win.{end}", reply)


def _plain_fault(judge: Judge[Any, Any], bad: Line, good: Line) -> Fault | None:
    """A draw or a loss that the move allows, or a gain that it misses: whichever is the larger."""
    if bad.over and len(bad.steps) == 1:
        return Fault(f"This ends the game. {bad.over.text}")
    lost, missed = bad.turning_point(-1, good), _gain(good, bad)
    if lost is not None and good.gain - bad.gain >= TELLING and (not missed or -bad.gain >= good.gain):
        if not (reply := _reply(bad)):
            return Fault(_later(lost, bad.steps[lost].news))
        return Fault(
            f"This allows {_named(judge.game, bad, 1)}. {_later(lost - 1, bad.steps[lost].news)}", reply
        )
    if missed:
        when = "in a few moves" if good.turning_point(1, bad) else "at once"
        return Fault(f"This misses a chance to gain something {when}.")
    return None


def _quiet_fault(
    judge: Judge[Any, Any], state: Any, seat: Seat, played: Move, bad: Line, good: Line
) -> Fault:
    game = judge.game
    if bad.steps and not good.over:
        worse, better = bad.steps[0], good.steps[0]
        if better.news and not worse.news and better.swing > worse.swing and not _reply(good):
            return Fault("This misses a chance to gain something at once.")
        anyway = [threat.end for threat in _threats(game, better.after, seat)]
        if dangers := [threat for threat in _threats(game, worse.after, seat) if threat.end not in anyway]:
            return Fault(f"This leaves a danger that another move avoids. {dangers[0].text}")
        if aim := _aim(judge, seat, worse.after, better.after):
            return Fault(f"Another move does more to {aim}.", plain=False)
    if (reply := _reply(bad)) and not judge.noisy:
        text = f"Nothing is lost at once, but after {_named(game, bad, 1)} the other side has gained ground."
        return Fault(text, reply, plain=False)
    how = "Played out many times from here" if judge.noisy else "Over all that could follow"
    remark = "" if reply else judge.remark(game.view(state, seat), seat, played)
    return Fault(f"{remark} {how}, another choice does better.".strip(), plain=False)
