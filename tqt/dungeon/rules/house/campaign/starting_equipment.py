"""Starting equipment (P6.2)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tqt.dungeon.model.content import Content
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.house.campaign.ranks import CHAMPION
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "starting_equipment",
    _("Starting equipment"),
    "P6.2",
    about=_("It cannot be sold or given away, and a Champion cashes it in."),
)


def issued(content: Content, kind: str, owned: Iterable[str], adventures: int) -> list[str]:
    """What a Novice still has of the equipment on their sheet, but for a signature weapon."""
    if adventures >= CHAMPION.adventures:
        return []
    cards = ((id, content.items[id]) for id in content.sheets[kind].items)
    gear = [id for id, card in cards if card.deck == "equipment" and "signature" not in card.tags]
    return list((Counter(gear) & Counter(owned)).elements())


@rule.on(hooks.items.UNTRADEABLE)
def not_to_be_given(scene: Scene, figure: Figure) -> Iterator[str]:
    if figure.is_adventurer:
        recruit = scene.recruits.get(figure.id)
        adventures = recruit.adventures if recruit else 0
        yield from issued(scene.content, figure.kind, figure.items, adventures)
