"""The target drops an item from one of these slots until no enemy is beside it."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm, weapons
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

DROP_WHAT = phrase("drop-what", _("What does %(who)s drop?"))
DROPS = phrase("drops", _("%(who)s drops: %(item)s."))
EMPTY_HANDED = phrase("fumble.empty-handed", _("%(who)s has nothing to drop"))
PICKED_UP = phrase("useless.picked-up", _("with no enemy adjacent, %(who)s picks it up at once"))


class Disarm(Effect, frozen=True):
    slots: Annotated[
        tuple[str, ...],
        about(
            _("One of these"),
            refers="slot",
            on_cards=About(_("From among"), names={"pack": _("In the pack")}),
        ),
    ]

    label = _("They drop something")
    group = headings.GEAR
    card_label = _("Drop an item")
    sentence = _("%(figure)s drops one of: %(slots)s.")
    order = 22, 11
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, items = on.figure, referee.content.items

        def options() -> list[Option]:
            return [Option(id, term(items[id].name)) for id in self.droppable(referee, on)]

        who = referee.name(figure)
        if choice := await referee.choose(
            "disarm", on.chooser, DROP_WHAT(who=who), options, on.section
        ):
            figure.dropped.append(choice.id)
            referee.tell(figure, DROPS(who=who, item=choice.label), on.section)

    def droppable(self, scene: Scene, on: EffectContext) -> list[str]:
        """Of its weapons, only the one in its hand."""
        figure = on.figure
        held = scene.equipped(figure) if figure.on_board else {}
        wielded = weapons.in_hand(scene, figure, on.strike)
        warded = list(scene.rules.gather(hooks.effects.PROTECTED_ITEMS, scene, on))
        return [
            id
            for id, item in held.items()
            if item.slot in self.slots
            and id not in warded
            and (item.slot != "weapon" or id == wielded)
        ]

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        return None if self.droppable(scene, on) else EMPTY_HANDED(who=scene.name(on.figure))

    def why_useless(self, scene: Scene, on: EffectContext) -> Message | None:
        if harm.can_rearm(scene, on.figure):
            return PICKED_UP(who=scene.name(on.figure))
        return self.obstacle(scene, on)

    def impact(self) -> Impact:
        return Impact(harm=0.9, disables=True)

    @property
    def is_empty(self) -> bool:
        return not self.slots
