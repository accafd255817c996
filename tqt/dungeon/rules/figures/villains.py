"""Who is a villain. It follows from what the party can see, and from objectives that they know."""

from collections.abc import Iterable

from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import within
from tqt.dungeon.rules.goals import objectives
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.events import OnCard
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

ENTERS = phrase("villain.enters", _("Enter %(who)s."))


def make_entrances(referee: Referee, found: Iterable[Figure]) -> None:
    """An antagonist comes before its henchmen, as the first on a card is drawn largest."""
    villains = (figure for figure in found if is_villain(referee, figure))
    for figure in sorted(villains, key=lambda figure: figure.rank != "antagonist"):
        name, about = referee.name(figure), referee.sheet(figure).about
        card = OnCard("villain", name, figure.kind)
        referee.read_out(ENTERS(who=name), card, term(about) if about else None)


def is_villain(scene: Scene, figure: Figure) -> bool:
    """One of a kind: an antagonist, a named monster that one wound cannot fell, or a quarry.

    It says nothing of whether the party has seen the figure.
    """
    if not (figure.rank == "antagonist" or figure.name or figure.tag) or not is_monster(figure):
        return False
    if not figure.number and (figure.rank == "antagonist" or _has_stature(scene, figure)):
        return not scene.is_dormant(figure)
    return _stands_out(scene, figure) and _is_wanted(scene, figure) and not scene.is_dormant(figure)


def _has_stature(scene: Scene, figure: Figure) -> bool:
    return bool(figure.name) and scene.sheet(figure).lp > 1


def _stands_out(scene: Scene, figure: Figure) -> bool:
    """An entrance must not tell which of several orcs has the key."""
    monsters = scene.adventure.monsters
    if not figure.tag or sum(each.tag == figure.tag for each in monsters) != 1:
        return False
    return bool(figure.name) or sum(each.kind == figure.kind for each in monsters) == 1


def _is_wanted(scene: Scene, figure: Figure) -> bool:
    adventure = scene.adventure
    known = [each for each in adventure.objectives if objectives.is_known(scene.state, each)]
    named = (
        part.tag
        for objective in known
        for place, part in within(objective)
        if isinstance(part, Who) and place.startswith("achieved_if")
    )
    ticked = {
        part.impact().achieves
        for trigger in adventure.triggers
        if trigger.when == "eliminated" and trigger.tag == figure.tag
        for _place, part in within(trigger)
        if isinstance(part, Effect)
    }
    return figure.tag in named or any(each.id in ticked for each in known)
