"""The section for special rules. Each row is a fragment, so no update clears another's field."""

from collections.abc import Hashable, Iterator
from hashlib import blake2b

from msgspec import Struct

from tqt.dungeon.views.special_rules import SPECIAL_RULES
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


class Row(Struct, frozen=True):
    id: str
    row: Hashable


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    special = window.view(SPECIAL_RULES).special_rules
    if not special:
        return
    if special.rules:
        yield _row("figures", "figures", "", special.figures)
    for variable in special.variables:
        yield _row("variable", "variables", f"{variable.figure} {variable.name}", variable)
    for due in special.waiting:
        yield _row("waiting", "waiting", str(due.number), due)
    things = window.view().things
    for stock in things.stocks if things else ():
        yield _row("object", "objects", stock.name, stock)
    for rule in special.rules:
        yield _row("rule", "rules", rule.key, rule)
    for each in special.standing:
        yield _row("standing", "rules", each.name, each)


def _row(template: str, parent: str, name: str, data: Hashable) -> Fragment:
    id = f"special-{template}-{blake2b(name.encode(), digest_size=6).hexdigest()}"
    path = f"dungeon/improvising/special/{template}.html"
    return Fragment(id, f"special-{parent}", path, Row(id, data))


REGION = Region.of_fragments("special rules", _fragments)
