"""What an adventure may hold and still be played, although it will not do what it says.

Like a fault, each remark names its place in the file. None of them stops a game.
"""

from collections.abc import Iterator
from functools import cache

from tqt.dungeon.checking import media
from tqt.dungeon.checking.check import scripts
from tqt.dungeon.checking.impossible import impossibilities, unreached
from tqt.dungeon.checking.meaningless import meaningless
from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.model.adventure import Adventure, KnownSpell, Trap
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.figures.standing import Qualities
from tqt.dungeon.model.grid import sides
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.triggers import Trigger, kinds_with_field
from tqt.dungeon.rules.compatibility import for_adventure, needs
from tqt.dungeon.rules.effects.changes.traits import GiveSpell, GiveTrait, TakeTrait
from tqt.dungeon.rules.effects.changes.values import ChangeSide
from tqt.dungeon.rules.effects.story.end import End
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.switches import SWITCHES, rules_for
from tqt.dungeon.rules.triggers.arriving import UNTRODDEN
from tqt.dungeon.rules.triggers.door import STANDS_OPEN
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

RULE_OFF = phrase(
    "ineffective.rule-off", _("%(where)s: it needs “%(rule)s”, which this adventure switches off.")
)
RULE_UNSET = phrase(
    "ineffective.rule-unset",
    _("%(where)s: it does nothing unless “%(rule)s” is on. Switch that on under Rules."),
)
EMPTY = phrase("ineffective.empty", _("%(where)s: it is empty, so nothing happens."))
IGNORED = phrase("ineffective.ignored", _("%(where)s: its “%(field)s” makes no difference."))
NOTHING_NEEDED = phrase(
    "ineffective.nothing-needed",
    _("%(where)s: the adventure cannot end that way, since the party needs no objective."),
)
NEVER_GIVEN = phrase(
    "ineffective.never-given", _("%(where)s takes away “%(name)s”, which no rule gives.")
)
SHORT_ROW = phrase(
    "ineffective.short-row",
    _(
        "The rows of the map differ in length: row %(row)s has %(n)s squares and the longest has "
        "%(most)s. The squares that a row lacks are rock."
    ),
)

CONTAINERS = ("chest", "cupboard")
_READ_BY = {field: id for id, rule in SWITCHES.items() for field in rule.reads}


def remarks(adventure: Adventure, content: Content) -> Iterator[Message]:
    """Of a draft too."""
    return _Inspection(adventure, content).remarks()


class _Inspection:
    def __init__(self, adventure: Adventure, content: Content) -> None:
        self.adventure, self.content = adventure, content
        self.board = board_of(adventure, content)
        self.impassable = self.board.impassable
        self.always_on = {rule.id for rule in rules_for(for_adventure(adventure, ()))}
        self.allows = cache(self._allows)
        self.ever_open = {
            door.edge for door in adventure.doors if door.state == "open" and not door.lever
        }

    def remarks(self) -> Iterator[Message]:
        adventure = self.adventure
        yield from self._rows()
        for field, switch in _READ_BY.items():
            if "." not in field and getattr(adventure, field):
                yield from self._ruled_out(field, switch)
        for i, trap in enumerate(adventure.traps):
            yield from self._trap(f"traps[{i}]", trap)
        for i, treasure in enumerate(adventure.treasures):
            if not treasure.then:
                yield EMPTY(where=f"treasures[{i}]")
        beyond = unreached(adventure, self.content)
        for i, trigger in enumerate(adventure.triggers):
            found = list(self._trigger(f"triggers[{i}]", trigger))
            yield from found or ([beyond[i]] if i in beyond else [])
        for i, door in enumerate(adventure.doors):
            if door.unsearchable and door.state != "secret":
                yield IGNORED(where=f"doors[{i}]", field="unsearchable")
        yield from self._goals()
        yield from self._traits()
        yield from media.remarks(adventure)
        yield from meaningless(adventure)
        yield from impossibilities(adventure, self.content)
        for where, then in scripts(adventure):
            for i, effect in enumerate(then):
                yield from self._effect(f"{where}[{i}]", effect)

    def _traits(self) -> Iterator[Message]:
        adventure = self.adventure
        for i, rule in enumerate(adventure.standing):
            if rule.have == Qualities():
                yield EMPTY(where=f"standing[{i}]")
            for field in ("pick", "within", "standing"):
                if getattr(rule.who, field) != getattr(Who(), field):
                    yield IGNORED(where=f"standing[{i}].who", field=field)
        given = {each.name for each in adventure.effects if isinstance(each, GiveTrait)}
        for where, each in adventure.terms():
            if isinstance(each, TakeTrait) and each.name not in {"", *given}:
                yield NEVER_GIVEN(where=where, name=each.name)
            elif isinstance(each, ChangeSide) and each.leader and each.side != "ally":
                yield IGNORED(where=where, field="leader")
            elif isinstance(each, KnownSpell | GiveSpell):
                spell = self.content.spells.get(each.spell)
                if spell and spell.deck == "equilibrium":
                    yield IGNORED(where=where, field="spell")

    def _goals(self) -> Iterator[Message]:
        adventure = self.adventure
        if adventure.ends_when_achieved and all(each.optional for each in adventure.objectives):
            yield NOTHING_NEEDED(where="ends_when_achieved")
        for i, objective in enumerate(adventure.objectives):
            if objective.hold_out and not objective.last_round:
                yield IGNORED(where=f"objectives[{i}]", field="hold_out")
        for i, ending in enumerate(adventure.endings):
            if ending.at_once and not ending.provided:
                yield IGNORED(where=f"endings[{i}]", field="at_once")
        for i, reward in enumerate(adventure.rewards):
            if not (reward.gold or reward.items):
                yield EMPTY(where=f"rewards[{i}]")
        results = {each.name: each.won for each in adventure.endings}
        for where, end in adventure.terms():
            if isinstance(end, End) and end.won not in (None, results.get(end.ending, end.won)):
                yield IGNORED(where=where, field="won")

    def _rows(self) -> Iterator[Message]:
        """Only the first that is short."""
        lengths = [len(row) for row in self.adventure.map]
        most = self.adventure.width
        if short := [number for number, length in enumerate(lengths, 1) if length < most]:
            yield SHORT_ROW(row=short[0], n=lengths[short[0] - 1], most=most)

    def _trap(self, where: str, trap: Trap) -> Iterator[Message]:
        if trap.kind in SWITCHES:
            yield from self._needs(where, trap.kind)
        if trap.then and trap.damage:
            yield IGNORED(where=where, field="damage")
        if trap.kind in PITS and trap.complexity != Trap(trap.kind, trap.at).complexity:
            yield IGNORED(where=where, field="complexity")
        if trap.tags and trap.kind in PITS:
            yield IGNORED(where=where, field="tags")
        elif trap.tags:
            yield from self._ruled_out(where, _READ_BY["traps.tags"])
        if trap.by_touch and not self._can_spring(trap):
            yield UNTRODDEN(where=where)

    def _can_spring(self, trap: Trap) -> bool:
        board = self.board
        if trap.side:
            here, there = sides((*trap.at, trap.side))
            return any(other == there for other, _door in board.ways.get(here, ()))
        prop = board.prop_at.get(trap.at)
        inside = prop and prop.kind in CONTAINERS and trap.kind not in PITS
        return bool(inside) or not board.impassable.issuperset(trap.squares)

    def _trigger(self, where: str, trigger: Trigger) -> Iterator[Message]:
        if not trigger.then:
            yield EMPTY(where=where)
        for field, kinds in kinds_with_field().items():
            if getattr(trigger, field) and trigger.when not in kinds:
                yield IGNORED(where=where, field=field)
        yield from trigger.definition.remarks(trigger, where, self)

    def _effect(self, where: str, effect: Effect) -> Iterator[Message]:
        items, impact = self.content.items, effect.impact()
        if effect.switch:
            yield from self._needs(where, effect.switch)
        if effect.is_empty:
            yield EMPTY(where=where)
        if impact.opens in self.ever_open:
            yield STANDS_OPEN(where=where)
        if impact.item in items and items[impact.item].switch in SWITCHES:
            yield from self._ruled_out(where, items[impact.item].switch)
        for name, details in described(type(effect)).items():
            if details.switch and getattr(effect, name):
                yield from self._ruled_out(where, details.switch)

    def _allows(self, switch: str) -> bool:
        return switch in {*self.always_on, *for_adventure(self.adventure, needs(switch))}

    def _needs(self, where: str, switch: str) -> Iterator[Message]:
        """For what does nothing at all without that switch."""
        yield from self._ruled_out(where, switch)
        if self.allows(switch) and switch not in self.always_on:
            yield RULE_UNSET(where=where, rule=term(SWITCHES[switch].name))

    def _ruled_out(self, where: str, switch: str) -> Iterator[Message]:
        """For a detail that is there for the tables that choose that switch."""
        if not self.allows(switch):
            yield RULE_OFF(where=where, rule=term(SWITCHES[switch].name))
