"""The terrain that a seat knows of, and what the board's key says of each kind."""

from collections.abc import Iterable

from msgspec import Struct

from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.fields import About, described
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.terms import Term, within
from tqt.dungeon.model.terrain import Terrain, is_harmful
from tqt.dungeon.rules.basic.ground.terrain import spares
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.wording import Wording
from tqt.engine.words import Message, joined, phrase, term
from tqt.engine.words import gettext_noop as _

COSTS = phrase("terrain.costs", _("A square costs %(n)s points."))
STOPS_SIGHT = phrase("terrain.stops-sight", _("Nobody sees through it."))
STOPS_FEET = phrase("terrain.stops-feet", _("Nobody walks into it."))
ENTERING = phrase("terrain.entering", _("On each square entered: %(then)s"))
ENDING = phrase("terrain.ending", _("On ending a turn in it: %(then)s"))
UNTOLD = phrase("terrain.untold", _("Something may happen."))
SPARES = phrase("terrain.spares", _("It spares %(who)s."))
HARMLESS = phrase("terrain.harmless", _("It does nothing."))

_OPEN_REFERENCES = ("condition", "face")
"""Anything else that a term names, such as a square or a variable, is the author's secret."""


class TerrainView(Struct, frozen=True, cache_hash=True):
    name: Message
    look: str
    squares: frozenset[Square]
    about: Message
    cost: int
    stops_sight: bool
    stops_feet: bool
    harms_entering: bool
    harms_ending: bool
    spares_own: bool
    """It spares all of the viewer's side: the monsters for the EW, and otherwise the party."""


def terrains(scene: Scene, *, secrets: bool) -> tuple[TerrainView, ...]:
    shown = []
    for terrain in scene.adventure.terrains:
        squares = scene.board.terrain[terrain.name]
        if squares := squares if secrets else frozenset(filter(scene.is_revealed, squares)):
            shown.append(_view(scene, terrain, squares, secrets=secrets))
    return tuple(shown)


def _view(
    scene: Scene, terrain: Terrain, squares: frozenset[Square], *, secrets: bool
) -> TerrainView:
    own = scene.monsters() if secrets else scene.adventurers()
    told = [
        is_harmful(effects) and (secrets or _are_open(effects))
        for effects in (terrain.entering, terrain.ending)
    ]
    return TerrainView(
        term(terrain.name),
        terrain.look,
        squares,
        description(terrain, Wording(scene.adventure, scene.content), secrets=secrets),
        terrain.cost,
        terrain.stops_sight,
        terrain.stops_feet,
        harms_entering=told[0],
        harms_ending=told[1],
        spares_own=bool(own) and all(spares(scene, terrain, figure) for figure in own),
    )


def description(terrain: Terrain, wording: Wording, *, secrets: bool) -> Message:
    """Players are told the author's own words, or else whatever names no secret."""
    said = [COSTS(n=terrain.cost)] if terrain.cost > 1 else []
    said += [STOPS_SIGHT()] * terrain.stops_sight + [STOPS_FEET()] * terrain.stops_feet
    said += [term(terrain.text)] if terrain.text else []
    if terrain.text and not secrets:
        return joined(said)
    for when, effects in ((ENTERING, terrain.entering), (ENDING, terrain.ending)):
        if effects:
            is_told = secrets or _are_open(effects)
            said.append(when(then=wording.outcome(effects) if is_told else UNTOLD()))
    if terrain.spares and (secrets or _are_open((terrain.spares,))):
        said.append(SPARES(who=wording.of(terrain.spares)))
    return joined(said) if said else HARMLESS()


def _are_open(terms: Effects | tuple[Term, ...]) -> bool:
    every = (*terms, *(inner for each in terms for _where, inner in within(each)))
    return all(
        about.refers in _OPEN_REFERENCES
        or not (value := getattr(each, name))
        or not (about.refers or (_is_text(value) and not about.names))
        for each in every
        for name, about in _fields_of(each)
    )


def _fields_of(part: Term) -> Iterable[tuple[str, About]]:
    kind: type = type(part)
    return described(kind).items()


def _is_text(value: object) -> bool:
    return isinstance(value[0] if isinstance(value, tuple) else value, str)
