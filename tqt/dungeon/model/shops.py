"""An adventure's shops, in which adventurers spend their own gold."""

from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.named import MAX_NAME, Named
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Say, Term
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

MOST_WARES = 30


class Ware(Term, frozen=True):
    item: Annotated[str, about(_("Item"), refers="item", unset=_("No item"))] = ""
    price: Annotated[int, Meta(ge=0, le=9999), about(_("Price in gold coins"))] = 0
    stock: Annotated[
        int, Meta(ge=0, le=99), about(_("How many are for sale"), hint=_("0 for no limit."))
    ] = 1
    name: Annotated[
        str, Meta(max_length=MAX_NAME), about(_("What it is called, if it is no item"))
    ] = ""
    then: Annotated[Effects, about(_("What happens to the buyer"), place="adventure")] = ()

    label = _("Ware")

    def turns_to(self, field: str, say: Say) -> Message:
        return say(_("the buyer"))

    def wording(self, say: Say) -> Message:
        what = say("%(name)s" if self.name else "%(item)s")
        said = say(_("%(what)s for %(price)s gold"), what=what)
        if self.stock:
            said = say(_("%(ware)s (%(stock)s in stock)"), ware=said)
        return say("%(ware)s: %(then)s" if self.then else "%(ware)s.", ware=said)


class Shop(Named, frozen=True):
    """Players read its name when it opens."""

    wares: Annotated[tuple[Ware, ...], Meta(max_length=MOST_WARES), about(_("Wares"))] = ()
    keeper: Annotated[
        Who | None, about(_("It opens for whoever talks to"), pure=True, says="any")
    ] = None
