"""An adventure's objects: things that lie on the floor and are carried, and never go home."""

from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.named import Named
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import pgettext_noop

MOST_OBJECTS = 200
"""How many there can be in one game, the delivered ones included."""

Drawing = Literal["sack", "chest", "key", "gem", "book", "scroll", "idol", "chalice", "barrel"]
_DRAWINGS = {
    "sack": _("Sack"), "chest": _("Chest"), "key": pgettext_noop("object", "Key"),
    "gem": _("Gem"), "book": _("Book"), "scroll": _("Scroll"), "idol": _("Idol"),
    "chalice": _("Chalice"), "barrel": _("Barrel"),
}  # fmt: skip


class Object(Named, frozen=True):
    """There may be several alike. Players read its name once they have seen one."""

    drawing: Annotated[Drawing, about(_("Drawing"), names=_DRAWINGS)] = "sack"
    squares: Annotated[
        tuple[Square, ...], about(_("One lies on each of these squares"), refers="square")
    ] = ()
    carried_by: Annotated[
        str, about(_("Each monster of this group carries one"), refers="group", unset=_("Nobody"))
    ] = ""
    heavy: Annotated[bool, about(_("Heavy: a figure can carry only one heavy object"))] = False
    move_dice: Annotated[
        Annotated[int, Meta(ge=1, le=3)] | None,
        about(_("Its bearer rolls at most so many movement dice"), unset=_("No limit")),
    ] = None
