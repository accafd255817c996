"""Items that the players know by another name, until they try them (17.3)."""

from collections.abc import Iterable
from typing import Annotated
from zlib import crc32

from msgspec.structs import replace

from tqt.dungeon.model.cards import Item, Power
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.named import Named
from tqt.dungeon.model.terms import Say
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

UNTRIED = _("Nobody knows what it does. Use it to find out.")


class Disguise(Named, frozen=True):
    """The players see its name. In play it is a card of its own, with nothing of the real one."""

    item: Annotated[str, about(_("It really is"), refers="item")]
    text: Annotated[str, about(_("What the players read on it"), long=True)] = ""

    @property
    def id(self) -> str:
        return f"unknown_{crc32(self.name.encode()):x}"

    def wording(self, say: Say) -> Message:
        return say(_("What the players know as “%(name)s” is really: %(item)s."))


def with_disguises(content: Content, disguises: Iterable[Disguise]) -> Content:
    cards = {
        each.id: Item(
            each.name,
            text=each.text or UNTRIED,
            slot="pack",
            deck="potion" if content.items[each.item].deck == "potion" else "monster",
            use=Power(()),
        )
        for each in disguises
    }
    return replace(content, items=content.items | cards) if cards else content
