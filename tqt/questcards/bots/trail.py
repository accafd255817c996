"""The board as anybody at the table sees it, and the way across it."""

from collections.abc import Iterable
from heapq import heappop, heappush

from tqt.engine.commands import Square
from tqt.questcards.layout import Layout
from tqt.questcards.quest import CARD, FAR_SIDE, GAP, START
from tqt.questcards.view import View

MARKS = {"start": START, "far_side": FAR_SIDE}


class Trail:
    def __init__(self, view: View) -> None:
        rows = [[GAP] * view.width for _row in range(view.height)]
        for space in view.spaces:
            (left, top), (width, height) = space.corner, space.size
            for y in range(top, top + height):
                rows[y][left : left + width] = MARKS.get(space.kind, CARD) * width
        self.layout = Layout(tuple(map("".join, rows)))
        self.face_down = {space.square for space in view.spaces if space.kind == "face_down"}
        self._dead_ends = {s.square for s in view.spaces if s.card and s.card.type == "dead_end"}

    def cards_to(self, goals: Iterable[Square]) -> dict[Square, int]:
        """The fewest cards to be turned on the way from each space, not counting its own."""
        found: dict[Square, int] = {}
        queue = sorted((0, goal) for goal in goals)
        while queue:
            cards, space = heappop(queue)
            if space not in found and space not in self._dead_ends:
                found[space] = cards
                for other in self.layout.ways[space]:
                    heappush(queue, (cards + (space in self.face_down), other))
        return found
