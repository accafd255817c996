"""The campaign diagram as it is drawn: a column for each step of the story."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Chapter
from campaigns.services.diagram import Place

WIDTH, HEIGHT = 190, 92
ACROSS, DOWN = WIDTH + 64, HEIGHT + 18
LOOSE_PER_ROW = 4


@dataclass(frozen=True)
class Node:
    place: Place
    x: int
    y: int

    @property
    def condition(self) -> str:
        chapter, said = self.place.chapter, []
        if chapter.campaign.automatic:
            return ""
        if chapter.if_ending:
            said.append(_("After “%s”") % _(chapter.if_ending))
        if chapter.if_variable:
            values = {"name": _(chapter.if_variable), "relation": chapter.get_if_relation_display()}
            said.append(_("If “%(name)s” %(relation)s %(n)s") % {**values, "n": chapter.if_value})
        return ". ".join(said)


@dataclass(frozen=True)
class Road:
    path: str
    forced: bool
    walked: bool


@dataclass(frozen=True)
class Chart:
    nodes: list[Node]
    roads: list[Road]
    width: int
    height: int


def draw(places: list[Place]) -> Chart:
    """`places` come each after its sources. Independent adventures go in rows underneath."""
    depth: dict[Place, int] = {}
    columns: dict[int, list[Place]] = {}
    for place in places:
        if place.sources or place.targets:
            depth[place] = max((depth[source] + 1 for source in place.sources), default=0)
            columns.setdefault(depth[place], []).append(place)
    rows = max(map(len, columns.values()), default=0)
    nodes: dict[Place, Node] = {}
    for number, column in sorted(columns.items()):
        # Level with what leads to them, so that few roads cross.
        column.sort(key=lambda p: sum(nodes[s].y for s in p.sources) / max(1, len(p.sources)))
        top = (rows - len(column)) * DOWN // 2
        for row, place in enumerate(column):
            nodes[place] = Node(place, number * ACROSS, top + row * DOWN)
    for number, place in enumerate(place for place in places if place not in depth):
        row, across = divmod(number, LOOSE_PER_ROW)
        nodes[place] = Node(place, across * ACROSS, (rows + row) * DOWN)
    return Chart(
        list(nodes.values()),
        [_road(nodes[source], node) for node in nodes.values() for source in node.place.sources],
        max((node.x + WIDTH for node in nodes.values()), default=0),
        max((node.y + HEIGHT for node in nodes.values()), default=0),
    )


def _road(start: Node, end: Node) -> Road:
    x1, y1 = start.x + WIDTH, start.y + HEIGHT // 2
    x2, y2 = end.x - 10, end.y + HEIGHT // 2
    bend = x2 - (ACROSS - WIDTH - 10) // 2
    source = start.place
    return Road(
        f"M{x1} {y1}H{end.x - ACROSS + WIDTH}C{bend} {y1} {bend} {y2} {x2} {y2}",
        source.chapter.onward == Chapter.Onward.FORCED,
        source.done and end.place.progress != "closed",
    )
