"""Finding out what a disguised item is (17.3)."""

from tqt.dungeon.model.figures.disguises import Disguise
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

TURNS_OUT = phrase("disguise.lifted", _("%(name)s, held by %(who)s, turns out to be: %(item)s."))


def held(scene: Scene, figure: Figure) -> dict[str, Disguise]:
    return {each.id: each for each in scene.adventure.disguises if each.id in figure.items}


def identify(referee: Referee, figure: Figure, disguise: Disguise) -> None:
    """One copy becomes the real card."""
    figure.items[figure.items.index(disguise.id)] = disguise.item
    if disguise.id in figure.broken:
        figure.broken[figure.broken.index(disguise.id)] = disguise.item
    item = term(referee.content.items[disguise.item].name)
    line = TURNS_OUT(name=term(disguise.name), who=referee.name(figure), item=item)
    referee.tell(figure, line, "17.3", "reveal")
