"""Terms that stand where they can do nothing, since no such moment or figure is at hand."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.goals import Ending, Objective
from tqt.dungeon.model.selectors import Role, Where, Who
from tqt.dungeon.model.terms import Term, held
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.effects.flow.branching import For
from tqt.dungeon.rules.effects.flow.other_rules import FireRule
from tqt.dungeon.rules.effects.flow.timing import Later
from tqt.dungeon.rules.effects.story.monsters import Reinforce
from tqt.dungeon.rules.effects.story.questions import Ask, Riddle
from tqt.dungeon.rules.quantities.counts import Variable
from tqt.dungeon.rules.quantities.figures import Amount
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

OUT_OF_PLACE = phrase(
    "ineffective.out-of-place", _("%(where)s: “%(what)s” means nothing at this rule's moment.")
)
NO_MOMENT = phrase(
    "ineffective.no-moment",
    _("%(where)s: “%(what)s” means something only in a special rule, at its own moment."),
)
TOO_LATE = phrase(
    "ineffective.too-late", _("%(where)s: “%(what)s” comes too late, once the moment has passed.")
)
NOBODY = phrase(
    "ineffective.nobody", _("%(where)s: “%(who)s” is nobody here. Say which figures you mean.")
)
NOWHERE = phrase(
    "ineffective.nowhere",
    _("%(where)s: there is no figure here to measure from. Name a square or an area."),
)
WHOSE = phrase(
    "ineffective.whose",
    _("%(where)s: each figure has its own “%(variable)s”, and there is no figure here."),
)

_ALL_BUT_BEARER = frozenset({"target", "actor", "victim"})


class _Surroundings(NamedTuple):
    roles: frozenset[str]
    when: str | None = ""
    """Empty outside a special rule, and None in one that can be set off at any moment."""
    put_off: bool = False


def meaningless(adventure: Adventure) -> Iterator[Message]:
    called = {each.rule for each in adventure.effects if isinstance(each, FireRule)}
    own = {each.name for each in adventure.variables if each.each}
    for where, piece in adventure.pieces():
        if not isinstance(piece, Trigger):
            is_personal = not isinstance(piece, Objective | Ending)
            around = _Surroundings(_ALL_BUT_BEARER if is_personal else frozenset())
        elif piece.when == "called" or piece.name in called:
            around = _Surroundings(frozenset(get_args(Role)), None)
        else:
            around = _Surroundings(frozenset(piece.definition.roles), piece.when)
        yield from _inside(piece, where, around, own)


def _inside(part: object, where: str, around: _Surroundings, own: set[str]) -> Iterator[Message]:
    for name, inner in held(part):
        place, there = f"{where}.{name}", around
        if _gives_target(part, name.partition("[")[0]):
            there = there._replace(roles=there.roles | {"target"})
        if isinstance(part, Later) and isinstance(inner, Effect):
            there = there._replace(put_off=True)
        if remark := _remark(inner, place, there, own):
            yield remark
        else:
            yield from _inside(inner, place, there, own)


def _gives_target(part: object, field: str) -> bool:
    if isinstance(part, For | Reinforce):
        return field == "then"
    if isinstance(part, Ask):
        return part.asked != "warlock"
    return isinstance(part, Who | Riddle) or (isinstance(part, Effect) and part.is_personal)


def _remark(part: Term, where: str, around: _Surroundings, own: set[str]) -> Message | None:
    roles, when = around.roles, around.when
    if part.moments and when is not None and when not in part.moments:
        return (OUT_OF_PLACE if when else NO_MOMENT)(where=where, what=term(part.label))
    if part.moments and around.put_off and not isinstance(part, Amount):
        return TOO_LATE(where=where, what=term(part.label))
    is_centred = not roles.isdisjoint({"target", "actor"})
    match part:
        case Who(pick=pick) if pick in get_args(Role) and pick not in roles:
            return NOBODY(where=where, who=term(str(described(Who)["pick"].names[pick])))
        case Who(within=int()) | Where(at=None, area="", of=None) if not is_centred:
            return NOWHERE(where=where)
        case Variable(variable=name) if name in own and "target" not in roles:
            return WHOSE(where=where, variable=name)
    return None
