"""What the rules for an adventure's start did to everybody is done to a latecomer too (3.7)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.figures.taken import TAKEN
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.effects.changes.gear import TakeGear
from tqt.dungeon.rules.effects.flow.branching import For, If
from tqt.dungeon.rules.effects.flow.setting import Set
from tqt.dungeon.rules.hooks.effects import EffectContext, LiveRule, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import firing, history, selecting, variables


async def catch_up(referee: Referee, live: LiveRule, figure: Figure) -> None:
    if live.bearer is figure:
        on = firing.context_for(live, None, Moment())
        await firing.try_to_set_off(referee, live, on, None)
    elif not live.bearer and history.times_fired(referee, live):
        on = firing.context_for(live, figure, Moment())
        share = list(_share(referee, live.trigger.then, on))
        await firing.run(referee, [] if history.is_muted(referee, live) else share, on)


def _share(scene: Scene, effects: Iterable[Effect], on: EffectContext) -> Iterator[Effect]:
    """What happens to the figure itself. It has been placed beside the party, and stays there."""
    for effect in effects:
        match effect:
            case For(who=who):
                if who.pick == "all" and selecting.fits(scene, who, on.target, on):
                    yield from _share(scene, effect.then, on)
            case If():
                then, otherwise = (
                    tuple(_share(scene, e, on)) for e in (effect.then, effect.otherwise)
                )
                if then or otherwise:
                    yield replace(effect, then=then, otherwise=otherwise)
            case Set():
                if variables.declared(scene, effect.variable).each:
                    yield effect
            case TakeGear(until="end" | "given_back"):
                # Once the others have their things again, nothing would give the latecomer's back.
                if any(TAKEN[each] for each in scene.adventurers()):
                    yield effect
            case _:
                impact = effect.impact()
                if effect.is_personal and not (impact.moves or impact.sends or impact.monster):
                    yield effect
