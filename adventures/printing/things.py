"""An adventure's objects, locks and shops in words, for the key to its map."""

from collections.abc import Iterator

from django.utils import translation
from django.utils.translation import gettext as _

from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.views.things import door_words
from tqt.dungeon.wording import Wording
from tqt.engine.outline import outlined
from tqt.engine.words import capitalized, gettext_noop, speak, worded

CARRIES = gettext_noop("%s carries one.")


def places(wording: Wording) -> Iterator[tuple[Square | Edge, str]]:
    for door in wording.adventure.doors:
        if words := speak(door_words(wording, door), translation):
            yield door.edge, _("Door: %s") % words
    for each in wording.adventure.objects:
        yield from ((square, f"{_(each.name)}.") for square in each.squares)


def descriptions(wording: Wording) -> Iterator[tuple[str, str, str]]:
    """Each object's and shop's icon, name and rules."""

    def field(piece: object, name: str) -> str:
        return speak(wording.field(piece, name), translation)

    for each in wording.adventure.objects:
        said = [_("An object, which can be carried.")]
        if each.carried_by:
            bearers = wording.of(Who(tag=each.carried_by))
            said.append(speak(capitalized(worded(CARRIES, bearers)), translation))
        if each.heavy:
            said.append(_("It is heavy, and a figure can carry only one heavy object."))
        if each.move_dice:
            said.append(_("Movement dice for its bearer: at most %s.") % each.move_dice)
        yield f"i-o-{each.drawing}", _(each.name), " ".join(said)
    for shop in wording.adventure.shops:
        opens = (
            _("It opens for whoever talks to %s.") % field(shop, "keeper") if shop.keeper else ""
        )
        yield "i-coin", _(shop.name), opens + outlined(wording.field(shop, "wares"), translation)
