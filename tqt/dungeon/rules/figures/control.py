"""An adventurer whom a special rule has handed to the Warlock (17.3).

The adventurer keeps their side and their turn. Only the seat that acts and answers changes.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("control", _("Adventure instructions"), "17.3")

TAKEN_OVER = phrase("controlled", _("The Warlock plays %(who)s for now."))
BADGE = phrase("badge.controlled", _("Played by the Warlock"))
OPEN_HAND = phrase("badge.open-hand", _("The Warlock sees this hand"))


def handed_over(
    scene: Scene, viewer: Viewer, seat: str, offers: Iterable[Offer]
) -> Iterable[Offer]:
    """While the Warlock plays that seat, its offers are the Warlock's and barred to its player."""
    if scene.played_by(seat) == seat:
        return offers
    if viewer.is_master and scene.state.passed != seat:
        return (replace(o, seat=MASTER) if o.seat == seat else o for o in offers)
    reason = Reason(TAKEN_OVER(who=scene.seat_name(seat)), "17.3")
    return (replace(each, barred=reason) for each in offers)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if scene.is_controlled(figure):
        yield Badge("chaos", BADGE())
    if figure.hand is not None and scene.has_open_hand(figure):
        yield Badge("cards", OPEN_HAND())
