"""Special rules that can never fire, and conditions that can never hold.

It errs towards silence: whatever it cannot rule out counts as possible. The EW's overrides do not
count, since an adventure should not need them.
"""

from collections.abc import Iterator
from math import inf

from tqt.dungeon.checking.reachability import out_of_reach
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fields import references
from tqt.dungeon.model.predicates import Bounds, Predicate, bounds
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import held, within
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.effects.flow.setting import Set
from tqt.dungeon.wording import Wording
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

NEVER_SO = phrase("ineffective.never-so", _("%(where)s: this can never be so: %(condition)s."))
NEVER_CHANGED = phrase(
    "ineffective.never-changed",
    _("%(where)s can never fire, because nothing changes “%(variable)s”."),
)
OUT_OF_REACH = phrase(
    "ineffective.out-of-reach",
    _("%(where)s can never fire, because the party cannot bring this about: %(event)s."),
)
NO_SUCH_FIGURE = phrase(
    "ineffective.no-such-figure",
    _("%(where)s is about the kind “%(kind)s”, and the adventure has none of it."),
)


def unreached(adventure: Adventure, content: Content) -> dict[int, Message]:
    """By the number of the trigger."""
    event, triggers = Wording(adventure, content).event, adventure.triggers
    return {
        number: OUT_OF_REACH(where=f"triggers[{number}]", event=event(triggers[number]))
        for number in out_of_reach(adventure, content)
    }


def impossibilities(adventure: Adventure, content: Content) -> Iterator[Message]:
    wording, outlook = Wording(adventure, content), Outlook(adventure, content)
    for where, piece in adventure.pieces():
        if isinstance(piece, Trigger) and not outlook.may_change(piece):
            yield NEVER_CHANGED(where=where, variable=piece.variable)
        for place, part in ((where, piece), *within(piece, where)):
            if isinstance(part, Who) and not outlook.may_exist(part):
                yield NO_SUCH_FIGURE(where=place, kind=term(content.sheets[part.kind].name))
            # One of several alternatives may be left impossible on purpose.
            for name, inner in () if isinstance(part, Predicate) else held(part):
                if isinstance(inner, Predicate) and True not in inner.answers(outlook):
                    yield NEVER_SO(where=f"{place}.{name}", condition=wording.of(inner))


class Outlook:
    """The values that each variable can take, and the monsters that can turn up."""

    def __init__(self, adventure: Adventure, content: Content) -> None:
        self._adventure, self._content = adventure, content
        self._starts: dict[str, Bounds] = {
            each.name: (-inf, inf) if each.lasts else (each.start, each.start)
            for each in adventure.variables
        }
        self._bounds = dict(self._starts)
        parts = list(content.terms())
        self._changed = {part.variable for part in parts if isinstance(part, Set)}
        self._starts |= dict.fromkeys(self._changed, (-inf, inf))
        self._kinds = {adventure.wandering, *(monster.kind for monster in adventure.monsters)}
        parts += [part for _where, part in adventure.terms()]
        self._kinds |= {v for p in parts for _f, refers, v in references(p) if refers == "monster"}
        self._kinds |= {
            v for e in adventure.effects for _f, refers, v in references(e) if refers == "figure"
        }
        # Each pass can only wake more rules, and so widen the bounds.
        woken = -1
        while len(changes := list(self._changes())) != woken:
            woken, self._bounds = len(changes), self._widened(changes)
            self._changed |= {change.variable for change, _times in changes}

    def variable(self, name: str) -> Bounds:
        return self._bounds.get(name, (-inf, inf))

    def may_change(self, trigger: Trigger) -> bool:
        """Whether the variable that it waits for, if any, is ever changed."""
        return trigger.variable not in self._starts or trigger.variable in self._changed

    def may_exist(self, who: Who) -> bool:
        sheet = self._content.sheets.get(who.kind)
        return not sheet or sheet.rank not in MONSTERS or who.kind in self._kinds

    def _changes(self) -> Iterator[tuple[Set, float]]:
        """Each that can happen, and how often."""
        for _where, piece in self._adventure.pieces():
            times = 0
            if isinstance(piece, Trigger):
                if not self._may_fire(piece):
                    continue
                times = 0 if piece.per_figure else piece.times
            for place, part in within(piece):
                if isinstance(part, Set):
                    yield part, times if times and "." not in place else inf

    def _may_fire(self, trigger: Trigger) -> bool:
        return self.may_change(trigger) and all(True in p.answers(self) for p in trigger.provided)

    def _widened(self, changes: list[tuple[Set, float]]) -> dict[str, Bounds]:
        found = dict(self._starts)
        # Every jump comes before every step, which is the order that goes furthest.
        for change, times in sorted(changes, key=lambda each: each[0].how != "to"):
            low, high = found.get(change.variable, (-inf, inf))
            least, most = bounds(change.value, _Anything())
            if change.how == "to":
                low, high = min(low, least), max(high, most)
            else:
                least, most = (least, most) if change.how == "add" else (-most, -least)
                low += least * times if least < 0 else 0
                high += most * times if most > 0 else 0
            found[change.variable] = low, high
        return found


class _Anything:
    """For a variable that is set from another, which is not followed."""

    def variable(self, _name: str) -> Bounds:
        return -inf, inf
