"""Taking a figure's belongings and giving them back; loot; and items in disguise."""

from collections.abc import Container
from typing import Annotated, Literal

from tqt.dungeon.model import copies, headings
from tqt.dungeon.model.cards import Slot
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.figures.taken import TAKEN, Taken, put_back
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.exploring.exchange import pass_wear
from tqt.dungeon.rules.basic.spells import decks, magic
from tqt.dungeon.rules.effects.figures.loot import Give
from tqt.dungeon.rules.figures import identifying
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.predicates.events import strike_of
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

GROUP = headings.GEAR

LOSES = phrase("gear.taken", _("Taken from %(who)s: %(what)s."))
REGAINS = phrase("gear.returned", _("%(who)s gets back: %(what)s."))
GOLD = phrase("gear.gold", _("%(n)s gold"))
SPELLS = phrase("gear.spells", _("all spells"))
NOTHING_TAKEN = phrase("useless.nothing-taken", _("nothing was taken from %(who)s"))
NOTHING_UNKNOWN = phrase("useless.nothing-unknown", _("%(who)s has no item in disguise"))

Belonging = Literal[Slot, "gold", "spells"]
_BELONGINGS = {
    "weapon": _("Weapons"),
    "shield": _("Shields"),
    "armor": _("Armor"),
    "helmet": _("Helmets"),
    "trinket": _("Trinkets"),
    "pack": _("The pack"),
    "gold": _("Gold"),
    "spells": _("Spells"),
}
_UNTIL = {
    "end": _("Until it is given back, or the adventure is over"),
    "given_back": _("Until it is given back, or else it is lost"),
    "for_good": _("For good"),
}


def _listed(scene: Scene, taken: Taken) -> tuple[Message, ...]:
    """It names no spell, and does not count them (3.6·F)."""
    items = (copies.name(scene.content, label) for label in taken.labels)
    gold = [GOLD(n=coins.shown(taken.gold, coins.unit(scene)))] if taken.gold else []
    return *items, *gold, *([SPELLS()] if taken.spells else [])


class TakeGear(Effect, frozen=True):
    """With no kind ticked and no item named, it takes everything."""

    what: Annotated[
        tuple[Belonging, ...],
        about(
            _("What is taken"),
            names=_BELONGINGS,
            hint=_("With nothing chosen, it takes everything."),
        ),
    ] = ()
    item: Annotated[str | None, about(_("One item"), refers="item", unset=_("None"))] = None
    until: Annotated[
        Literal["end", "given_back", "for_good"], about(_("For how long"), names=_UNTIL)
    ] = "end"
    wielded: Annotated[bool, about(_("The weapon that it is striking or shooting with"))] = False

    label = _("Take their gear, gold or spells")
    group = GROUP
    sentence = _("Taken from %(figure)s: %(taken)s. %(until)s.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, wanted = on.figure, self._kinds
        bag, labels = Figure("", "", figure.rank, figure.square, 0, 0), self._labels(referee, on)
        for label in labels:
            copies.pass_on(referee.state, label, figure, None)
            figure.items.remove(copies.card_of(label))
            pass_wear(referee, copies.card_of(label), figure, bag)
        if "gold" in wanted:
            bag.gold, figure.gold = figure.gold, 0
        spells = self._take_spells(referee, figure) if "spells" in wanted else ()
        wear = tuple(bag.broken), tuple(bag.jammed), tuple(bag.used)
        taken = Taken(tuple(labels), *wear, bag.gold, spells, forfeit=self.until != "end")
        if what := _listed(referee, taken):
            referee.tell(figure, LOSES(who=referee.name(figure), what=what), on.section, "story")
            TAKEN[figure] = (*TAKEN[figure], *([] if self.until == "for_good" else [taken]))

    @property
    def _kinds(self) -> Container[str]:
        return self.what or (() if self.item or self.wielded else _BELONGINGS)

    def _labels(self, scene: Scene, on: EffectContext) -> list[str]:
        slots = self._kinds
        safe = (
            ()
            if self.until == "end"
            else scene.rules.gather(hooks.effects.PROTECTED_ITEMS, scene, on)
        )
        kept, items = set(safe), scene.content.items
        held = [(each, copies.card_of(each)) for each in copies.of(scene.state, on.figure)]
        held = [(label, id) for label, id in held if id not in kept]
        by_slot = [label for label, id in held if items[id].slot in slots]
        strike = strike_of(on) if self.wielded else None
        weapon = strike.weapon if strike and strike.attacker is on.figure else None
        singled = {id for _label, id in held if id == self.item or items[id] is weapon}
        for one in sorted(id for id in singled if items[id].slot not in slots):
            by_slot += copies.worst_first(label for label, id in held if id == one)[:1]
        return by_slot

    def _take_spells(self, referee: Referee, figure: Figure) -> tuple[str, ...]:
        magic.end_spells_of(referee, figure)
        spells = tuple(figure.hand or ())
        for id in spells if self.until == "for_good" else ():
            decks.discard(referee, figure, id)
        if figure.hand is not None or not figure.is_adventurer:
            figure.hand = []
        return spells

    def wording(self, say: Say) -> Message:
        parts = [
            say(text)
            for is_set, text in (
                (self.what, "%(what)s"),
                (self.item, "%(item)s"),
                (self.wielded, _("the weapon that it is using")),
            )
            if is_set
        ]
        return say(self.sentence, taken=tuple(parts) or say(_("all gear, gold and spells")))


class ReturnGear(Effect, frozen=True):
    label = _("Give back what was taken from them")
    group = GROUP
    sentence = _("%(figure)s gets back all that was taken.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        for taken in TAKEN[figure]:
            put_back(referee.state, figure, taken)
            line = REGAINS(who=referee.name(figure), what=_listed(referee, taken))
            referee.tell(figure, line, on.section, "heal")
        TAKEN[figure] = ()

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        return None if TAKEN[on.figure] else NOTHING_TAKEN(who=scene.name(on.figure))


class Loot(Effect, frozen=True):
    """Unless an item is named, a monster keeps the gear that is printed on its sheet."""

    of: Annotated[Who, about(_("From"))] = Who("victim")
    item: Annotated[
        str | None, about(_("Item"), refers="item", unset=_("All that it also carries"))
    ] = None

    label = _("Give them what another figure carried")
    group = GROUP
    sentence = _("%(figure)s gets what %(of)s carried.")
    places = IN_RULES
    by_hand = False
    for_adventurers = True
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for owner in await selecting.pick_figures(referee, self.of, on):
            named = [self.item] if self.item and self.item in owner.items else []
            extras = (
                list(owner.items) if owner.is_adventurer else placing.extra_items(referee, owner)
            )
            for id in () if owner is on.figure else named if self.item else extras:
                if id in owner.items and on.figure.on_board:
                    owner.items.remove(id)
                    pass_wear(referee, id, owner, on.figure)
                    await carry_out(referee, [Give(id)], on)

    def wording(self, say: Say) -> Message:
        return say(_("%(figure)s gets this from %(of)s: %(item)s.") if self.item else self.sentence)

    def impact(self) -> Impact:
        return Impact(item=self.item or "")


class GiveDisguised(Effect, frozen=True):
    disguise: Annotated[str, about(_("Disguised item"), refers="disguise")]

    label = _("Give an item in disguise")
    group = GROUP
    sentence = _("%(figure)s gets “%(disguise)s”.")
    listed = _("“%(disguise)s”.")
    places = IN_RULES
    by_hand = False
    for_adventurers = True
    works_outside = True
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        ids = (each.id for each in referee.adventure.disguises if each.name == self.disguise)
        await carry_out(referee, [Give(id) for id in ids], on)


class Identify(Effect, frozen=True):
    label = _("Tell them what their disguised items are")
    group = GROUP
    sentence = _("%(figure)s learns what any disguised items really are.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        while unknown := identifying.held(referee, on.figure):
            identifying.identify(referee, on.figure, next(iter(unknown.values())))

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        is_any = identifying.held(scene, on.figure)
        return None if is_any else NOTHING_UNKNOWN(who=scene.name(on.figure))
