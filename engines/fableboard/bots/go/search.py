"""Monte Carlo tree search, in which a move also learns from games where it was played later (RAVE)."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import exp, tanh
from operator import add

from fableboard.bots import Manner
from fableboard.bots.go.fast_board import FastBoard
from fableboard.bots.go.features import SMALL
from fableboard.bots.go.instinct import instincts, leanings
from fableboard.bots.go.playout import Luck, play_out

_GROW_AFTER = 2  # games through a move before its replies are weighed
_REPLIES = 16
_ENOUGH, _DECIDED = 200, 0.14  # stop after this many games of a move, if its average is this near 0 or 1
_TRUST = 40  # how many games of its own a move needs to outweigh the games where it was played later
_RAVE_FADE = 1 / 230
_CURIOSITY = 0.75  # how strongly a likely move is tried again, however it has fared
_PATIENCE = 14  # the games of its own that halve that
_EVEN_GAMES = 25  # every move starts as if it had been played later in so many games, and won half
_SHARPNESS = 0.85  # below 1, an unlikely move gets more than its share of the search
_MARGIN_SHARE = 0.2  # the margin's share of a game's worth, so that points matter when the winner is plain
_WIDENING = 1.2  # the moves that may be tried, for each square root of the games so far


class Node:
    """The most promising moves for one colour in one position, and how each has fared."""

    def __init__(
        self, sketch: FastBoard, me: int, points: list[int], width: int, manner: Manner = "steady"
    ) -> None:
        worths = map(add, instincts(sketch, me, points), leanings(sketch, me, points, manner))
        ranked = sorted(zip(worths, points, strict=True), reverse=True)[:width]
        odds = [exp(_SHARPNESS * worth) for worth, _ in ranked]
        total, wide = sum(odds), max(1, sketch.size / SMALL)  # on a wide board, one game says less of a move
        self.position = me, bytes(sketch.colour)
        self.points = [point for _, point in ranked]
        self.bias = [_CURIOSITY * wide**2 * each / total for each in odds]
        self.widening = _WIDENING / wide
        self.games, self.wins = [0] * len(ranked), [0.0] * len(ranked)
        self.later_games, self.later_wins = [_EVEN_GAMES] * len(ranked), [_EVEN_GAMES / 2] * len(ranked)
        self.children: dict[int, Node] = {}

    def promising(self) -> int:
        best, best_value, urge = 0, -9.0, (sum(self.games) + 4) ** 0.5
        rows = zip(self.games, self.wins, self.later_games, self.later_wins, self.bias, strict=True)
        likeliest = islice(rows, 1 + int(self.widening * urge))
        for index, (games, wins, later_games, later_wins, bias) in enumerate(likeliest):
            value = later_wins / later_games
            if games:
                own = games + _TRUST
                borrowed = later_games / (later_games + own + later_games * own * _RAVE_FADE)
                value += (1 - borrowed) * (wins - games * value) / own
            value += bias * urge / (_PATIENCE + games)
            if value > best_value:
                best, best_value = index, value
        return best

    def learn(self, index: int, worth: float, first: dict[int, int], ply: int) -> None:
        """`first` gives the ply at which each point was next played, from this node's ply on."""
        self.games[index] += 1
        self.wins[index] += worth
        for number, point in enumerate(self.points):
            if not (first.get(point, ply + 1) - ply) & 1:
                self.later_games[number] += 1
                self.later_wins[number] += worth

    def favourite(self) -> int:
        return self.points[self.games.index(max(self.games))]

    def inherit(self, roots: Iterable["Node"]) -> None:
        """Start from the most that earlier searches know of this position, up to two moves into them."""
        nodes = list(roots)
        for _ in range(2):
            nodes += [child for node in nodes for child in node.children.values()]
        alike = [node for node in nodes if node.position == self.position]
        old = max(alike, key=lambda node: sum(node.games), default=self)
        for was, point in enumerate(old.points):
            if point in self.points:
                index = self.points.index(point)
                self.games[index], self.wins[index] = old.games[was], old.wins[was]
                self.later_games[index], self.later_wins[index] = old.later_games[was], old.later_wins[was]
                if was in old.children:
                    self.children[index] = old.children[was]


def search(root: Node, start: FastBoard, me: int, komi: float, budget: int, luck: Luck) -> Iterator[int]:
    """Play games out until `budget` stones are spent, yielding the favourite move after each."""
    while budget > 0:
        sketch, colour, path, moves = start.copy(), me, [], []
        node: Node | None = root
        while node and node.points:
            index = node.promising()
            path.append((node, index))
            moves.append(node.points[index])
            sketch.play(moves[-1], colour)
            colour = 3 - colour
            if node.games[index] >= _GROW_AFTER and index not in node.children:
                points = [point for point in sketch.empty if sketch.sensible(point, colour)]
                node.children[index] = Node(sketch, colour, points, _REPLIES)
                budget -= 3 * len(points) // 2
                yield root.favourite()
            node = node.children.get(index)
        moves += play_out(sketch, colour, luck)
        owners = sketch.owners()
        lead = (owners.count(1) - owners.count(2) - komi) * (1 if me == 1 else -1)
        won = (lead > 0) - (lead < 0)
        worth = 0.5 + ((1 - _MARGIN_SHARE) * won + _MARGIN_SHARE * tanh(lead / (2 * start.size))) / 2
        first = dict(zip(reversed(moves), range(len(moves) - 1, -1, -1), strict=True))
        for ply, (visited, index) in enumerate(path):
            visited.learn(index, 1 - worth if ply & 1 else worth, first, ply)
        budget -= len(moves) + 10 + 2 * len(path)
        yield root.favourite()
        *_, second, most = sorted((0, *root.games))
        if len(root.games) == 1 or (most - second) * (len(moves) + 10) > budget:
            return  # no other move can catch up
        if most > _ENOUGH and not _DECIDED < root.wins[root.games.index(most)] / most < 1 - _DECIDED:
            return
