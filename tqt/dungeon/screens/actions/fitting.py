"""Fitting the actions into two rows of a 360 px phone. css/phone.css has the widths."""

from collections.abc import Sequence

from msgspec.structs import replace

from tqt.dungeon.screens.buttons import Button
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

ROWS, ROOMY, TIGHT = 2, 4, 5
"""A row has four places, or five with the icons above the words."""
MORE = Button("", "", "", None, phrase("button.more", _("More"))(), "i-more", menu="more")
FOES = Button("", "", "", None, phrase("button.foes", _("Attack"))(), "i-attack", menu="/attack/")
"""Its menu is named as an aim's is, and so it has that colour and key."""
RARE = ("weapon", "heroic", "special", "cards", "warlock", "run", "sneak")
"""Verbs and menus, in the order in which they give up their place."""
COMMON = ("search", "open", "shoot", "magic", "attack", "stop", "move", "leave", "end_turn")
"""The same, once all the others have."""
SHORT = frozenset(("operate", "repair", "next_round", "more", *RARE, *COMMON))


def fit(row: list[Button], keep: set[str]) -> tuple[list[Button], dict[str, tuple[Button, ...]]]:
    """The buttons that stay, and the menus that hold the rest. Those in `keep` stay if barred."""
    menus: dict[str, tuple[Button, ...]] = {}
    if not _fits(row, ROOMY):
        row = [each for each in row if not each.barred or each.menu in keep]
    foes = tuple(each for each in row if each.verb == "attack")
    if len(foes) > ROWS and not _fits(row, TIGHT):
        menus[FOES.menu] = foes
        row = [FOES if each is foes[0] else each for each in row if each not in foes[1:]]
    if not _fits(row, TIGHT):
        stay: list[Button] = []
        for each in sorted(row, key=_rank, reverse=True):
            more = [other for other in row if other is each or other in stay]
            stay = more if _fits(_with_more(more), TIGHT) else stay
        menus[MORE.menu] = tuple(each for each in row if each not in stay)
        row = _with_more(stay)
    row = [replace(each, fit="broad") if _width(each) > 1 else each for each in row]
    if not _fits(row, ROOMY):
        # One is enough to tell the page, and the others then need not be sent again.
        row[-1] = replace(row[-1], fit=f"{row[-1].fit} tight".strip())
    return row, menus


def _with_more(stay: list[Button]) -> list[Button]:
    last = len(stay) - sum(_name(each) in ("leave", "end_turn") for each in stay)
    return [*stay[:last], MORE, *stay[last:]]


def _name(button: Button) -> str:
    return button.verb.partition(":")[0] or button.menu.strip("/")


def _rank(button: Button) -> int:
    name = _name(button)
    order = (*RARE, "", *COMMON)
    return order.index(name if name in order else "")


def _width(button: Button) -> int:
    """Odds take two places, and so do words that may be long, such as an adventure's own."""
    return 1 if _name(button) in SHORT and not button.odds else 2


def _fits(row: Sequence[Button], places: int) -> bool:
    rows, taken = 1, 0
    for width in map(_width, row):
        rows, taken = (rows + 1, width) if taken + width > places else (rows, taken + width)
    return rows <= ROWS
