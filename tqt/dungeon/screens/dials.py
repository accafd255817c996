"""A figure's dials as one screen has them: to look at, or to turn."""

from msgspec import Struct

from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.view import View
from tqt.engine.screen import Window


class Dial(Struct, frozen=True):
    kind: str
    value: int
    most: int
    zero_label: str
    steps: tuple[int, ...] | None
    """The ways in which it can still be turned. None if this screen only shows it."""


def dials_of(window: Window[View], sheet: SheetView) -> tuple[Dial, ...]:
    offers = (offer for offer in window.offers(sheet.id) if not offer.barred)
    steps = {o.verb: tuple(map(int, o.values or ())) for o in offers if o.verb.startswith("dial:")}
    return tuple(
        Dial(kind, value, most, sheet.zero_label, steps.get(f"dial:{kind}"))
        for kind, value, most in (("lp", sheet.lp, sheet.max_lp), ("mp", sheet.mp, sheet.max_mp))
        if value is not None
    )
