"""The numbered key to an adventure's map."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import translation
from django.utils.translation import gettext as _

from adventures.printing import figures, things
from adventures.printing.cards import Face, figure_face
from adventures.printing.goals import Goals, goals
from tqt.dungeon.model.adventure import Adventure, Trap
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.levels import LINK_NAMES
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES, USUAL_DAMAGE
from tqt.dungeon.views.terrain_key import description
from tqt.dungeon.wording import Wording
from tqt.engine.outline import outlined
from tqt.engine.words import speak

Place = Square | Edge


@dataclass(frozen=True)
class Key:
    marks: list[tuple[int, str]]
    """Each number with its transform on the map."""
    places: list[tuple[int, str]]
    events: list[tuple[str, str, str]]
    """Each rule's name, its moment and what follows."""
    groups: list[tuple[str, str]]
    """Each group that the rules call by name, and its monsters on the map."""
    terrains: list[tuple[str, str, str]]
    """Each one's look, name and rules."""
    standing: list[str]
    things: list[tuple[str, str, str]]
    monsters: list[tuple[Face, int]]
    """With how many stand on the map. One that only appears later has none."""
    goals: Goals


def key(adventure: Adventure, content: Content) -> Key:
    mentioned: set[Place] = set()

    def notice(place: Place) -> str:
        mentioned.add(place)
        return ""

    # A first telling finds the places, so that they can be numbered in reading order.
    noticing = Wording(adventure, content, notice, numbered=True)
    _events(noticing)
    goals(noticing)
    _terrains(noticing)
    list(figures.rules(noticing))
    list(figures.groups(noticing))
    list(things.descriptions(noticing))
    mentioned.update([place for place, _text in _entries(noticing)])
    ordered = sorted(mentioned, key=lambda place: (place[1], place[0], place[2:]))
    numbers = {place: number for number, place in enumerate(ordered, 1)}
    wording = Wording(adventure, content, lambda place: f"[{numbers[place]}]", numbered=True)
    return Key(
        marks=[(number, _corner(place)) for place, number in numbers.items()],
        places=sorted((numbers[place], text) for place, text in _entries(wording)),
        events=_events(wording),
        groups=list(figures.groups(wording)),
        goals=goals(wording),
        terrains=_terrains(wording),
        standing=list(figures.rules(wording)),
        things=list(things.descriptions(wording)),
        monsters=[(figure_face(content, kind), n) for kind, n in _cast(adventure).items()],
    )


def _events(wording: Wording) -> list[tuple[str, str, str]]:
    return [
        (
            _(each.name) if each.name else "",
            speak(wording.event(each), translation),
            outlined(wording.consequence(each), translation),
        )
        for each in wording.adventure.triggers
    ]


def _terrains(wording: Wording) -> list[tuple[str, str, str]]:
    return [
        (each.look, _(each.name), outlined(description(each, wording, secrets=True), translation))
        for each in wording.adventure.terrains
    ]


def _links(wording: Wording) -> Iterator[tuple[Place, str]]:
    for link in wording.adventure.links:
        text = (
            _("%(link)s to %(to)s, with no way back.") if link.one_way else _("%(link)s to %(to)s.")
        )
        for at, to in link.ways:
            place = speak(wording.place(to), translation)
            levels = [_(level.name) for level in wording.adventure.levels if level.holds(to)]
            where = f"{place} ({levels[0]})" if levels else place
            yield at, text % {"link": _(LINK_NAMES[link.kind]), "to": where}


def _entries(wording: Wording) -> list[tuple[Place, str]]:
    adventure = wording.adventure
    chests = {square for prop in adventure.props if prop.kind == "chest" for square in prop.squares}
    entries: list[tuple[Place, str]] = [(trap.at, _trap(wording, trap)) for trap in adventure.traps]
    entries += _links(wording)
    entries += things.places(wording)
    for treasure in adventure.treasures:
        text = _("In the chest: %s") if treasure.at in chests else _("Hidden treasure: %s")
        entries.append((treasure.at, text % outlined(wording.outcome(treasure.then), translation)))
    for door in adventure.doors:
        if door.lever:
            text = _("Only the lever at %s moves this gate.") % speak(
                wording.place(door.lever), translation
            )
            entries.append((door.edge, text))
    return [*entries, *figures.places(wording)]


def _trap(wording: Wording, trap: Trap) -> str:
    values = {
        "trap": _(TRAP_NAMES[trap.kind]),
        "n": trap.damage or USUAL_DAMAGE[trap.kind],
        "complexity": trap.complexity,
        "effects": outlined(wording.outcome(trap.then), translation),
    }
    if trap.kind in ("pit", "deep_pit"):
        return _("%(trap)s, %(n)s LP.") % values
    if trap.then:
        return _("%(trap)s, complexity %(complexity)s. %(effects)s") % values
    return _("%(trap)s, complexity %(complexity)s. Combat dice: %(n)s.") % values


def _cast(adventure: Adventure) -> dict[str, int]:
    called = [effect.impact().monster for effect in adventure.effects]
    counts = Counter(monster.kind for monster in adventure.monsters)
    return {kind: counts[kind] for kind in (*counts, *called, adventure.wandering) if kind}


def _corner(place: Place) -> str:
    """Off the middle, where the piece itself is drawn."""
    x, y, *side = place
    dx, dy = {"E": (1.0, -0.1), "S": (1.05, 1.0)}.get("".join(map(str, side)), (0.16, 0.14))
    return f"translate({x + dx:g} {y + dy:g})"
