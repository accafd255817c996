"""The chooser may move the target one square."""

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import NOT_REPEATED, Effect, Impact
from tqt.dungeon.rules.basic.moving.steps import offer_push, pushes
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

NO_ROOM = phrase("fumble.no-room", _("%(who)s cannot be pushed anywhere"))


class Push(Effect, frozen=True):
    label = _("They are pushed one square")
    group = headings.MOVING
    card_label = _("Be pushed a square")
    sentence = _("The Warlock may move %(figure)s one square.")
    order = 16, 6
    places = (*NOT_REPEATED, "on_hit")
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await offer_push(referee, on.chooser, on.figure, on.section)

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        has_room = not scene.tracks(on.figure) or pushes(scene, on.chooser, on.figure)
        return None if has_room else NO_ROOM(who=scene.name(on.figure))

    def impact(self) -> Impact:
        return Impact(moves=True, harm=0.1)
