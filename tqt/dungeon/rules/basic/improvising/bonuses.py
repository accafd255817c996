"""A bonus or a penalty that the EW makes up: a label, some numbers and a duration (19.1)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tqt.dungeon.model.cards import Trait
from tqt.dungeon.model.changes import BONUSES, Bonus
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.combat import shooting
from tqt.dungeon.rules.basic.improvising import entries, filled_in, targets
from tqt.dungeon.rules.basic.improvising.entries import LONGEST_LINE, Entry, Form
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("bonuses", _("Errors play as well"), "19.1")

MOST_BONUSES = 8
AMOUNTS = tuple(
    name for name, about in described(Trait).items() if about.limits and about.limits[0] < 0
)
"""The numbers of a trait that can be a plus or a minus."""

GIVE = phrase("ew-bonus.give", _("Give a bonus"))
LABEL = phrase("ew-bonus.label", _("Label"))
TURNS = phrase("ew-bonus.turns", _("For how many turns"))
UNTIL_LIFTED = phrase("ew-bonus.unset", _("Until lifted"))
AMOUNT = phrase("ew-bonus.amount", _("%(what)s %(amount)s"))
GIVEN = phrase("ew-bonus.given", _("The Warlock gives %(who)s “%(label)s”: %(amounts)s."))
NO_AMOUNT = phrase("ew-bonus.no-amount", _("A bonus needs at least one number that is not 0."))
NOTHING_TO_SHOOT = phrase(
    "ew-bonus.no-weapon", _("Shot dice count only with a weapon that shoots. Without one: %(who)s.")
)
TOO_MANY = phrase("ew-bonus.too-many", _("%(who)s has %(n)s bonuses already. Lift one first."))


def offer(scene: Scene) -> Offer:
    form = Form(partial(_entries, scene))
    return Offer("give_bonus", targets.SUBJECT, MASTER, GIVE(), tool=True, fields=form)


def _entries(scene: Scene) -> Iterator[Entry]:
    yield targets.entry(scene)
    yield Entry("label", "text", LABEL(), required=True, high=LONGEST_LINE)
    for entry in entries.entries_of(scene, Trait, AMOUNTS):
        yield replace(entry, optional=True)
    yield Entry("turns", "number", TURNS(), optional=True, unset=UNTIL_LIFTED(), low=1, high=99)


def amounts(bonus: Bonus) -> tuple[Message, ...]:
    labels = described(Trait)
    return tuple(
        AMOUNT(what=term(labels[name].label), amount=f"{n:+}") for name, n in bonus.amounts
    )


@rule.on(hooks.verb("give_bonus"))
async def give(referee: Referee, command: Command) -> None:
    """As with a condition, one of the same label takes the place of the older."""
    figures, values = (
        targets.ticked(referee, command),
        filled_in.read(referee, command, _entries(referee)),
    )
    added = tuple((name, values[name]) for name in AMOUNTS if values.get(name))
    if not added:
        raise Refusal(NO_AMOUNT())
    bonus = Bonus(values["label"], added, values.get("turns") or 0)
    for figure in figures:
        others = [each for each in BONUSES[figure] if each.label != bonus.label]
        if len(others) >= MOST_BONUSES:
            raise Refusal(TOO_MANY(who=referee.name(figure), n=MOST_BONUSES))
        # Action points are dealt as a turn begins, so they come too late for this one.
        late = interlude.is_spent_turn(referee, figure, at_its_start=bool(values.get("ap")))
        BONUSES[figure] = [*others, replace(bonus, turns=bonus.turns and bonus.turns + late)]
    for group in targets.by_sight(referee, figures):
        message = GIVEN(
            who=tuple(map(referee.name, group)), label=bonus.label, amounts=amounts(bonus)
        )
        referee.tell(group[0], message, "19.1", "ruling")
    unarmed = [f for f in figures if values.get("shot") and not shooting.weapons(referee, f)]
    if unarmed:
        who = tuple(map(referee.name, unarmed))
        referee.log(NOTHING_TO_SHOOT(who=who), "9.2", "ruling", public=False)


@rule.on(hooks.turns.TURN_ENDS)
async def wear_off(referee: Referee, figure: Figure) -> None:
    if bonuses := BONUSES[figure]:
        kept = [each for each in bonuses if each.turns != 1]
        BONUSES[figure] = (replace(each, turns=max(0, each.turns - 1)) for each in kept)
        for ended in (each for each in bonuses if each not in kept):
            referee.tell(figure, traits.RECOVERED(who=referee.name(figure), condition=ended.label))
