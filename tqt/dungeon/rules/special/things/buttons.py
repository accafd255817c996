"""The Warlock's buttons: special rules that the EW sets off at will, in secret (17.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.triggers import EACH_ADVENTURER, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import LiveRule, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import firing, history
from tqt.dungeon.rules.special.things import actions
from tqt.dungeon.rules.special.things.actions import rule
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

PRESS = phrase("button.press", _("The Warlock's doing"))
"""The party may read an action's name, as when it is cancelled."""
PRESSED = phrase("button.pressed", _("The Warlock uses: %(label)s"))
USES_LEFT = phrase("button.uses-left", ngettext("%(n)s use left", "%(n)s uses left"))


class Button(TriggerKind):
    label = _("The Warlock presses a button of your own")
    sentence = _("The Warlock presses the button “%(label)s”")
    affected = _("It affects every adventurer.")
    figure = EACH_ADVENTURER
    on_cards = False
    group = actions.GROUP
    order = 222
    needs = ("label",)


def ready(scene: Scene) -> Iterator[LiveRule]:
    for live in firing.waiting_for(scene, Button):
        if actions.is_ready(scene, live, firing.context_for(live, None, Moment())):
            yield live


def verb_of(live: LiveRule) -> str:
    return f"press:{live.key}"


@rule.on(hooks.actions.ASIDES)
def offer_buttons(scene: Scene, seat: str) -> Iterator[Offer]:
    for live in ready(scene) if seat == MASTER and not scene.state.passed else ():
        times = live.trigger.times
        hint = USES_LEFT(n=times - history.times_fired(scene, live)) if times else None
        look = Look(term(live.trigger.label), "chaos", "warlock", hint)
        yield Offer(verb_of(live), hooks.aside(MASTER), MASTER, PRESS(), look=look)


@rule.on(hooks.verb("press"))
async def press(referee: Referee, command: Command) -> None:
    live = next(each for each in ready(referee) if verb_of(each) == command.verb)
    referee.log(PRESSED(label=term(live.trigger.label)), "17.3", public=False)
    await actions.attempt(referee, live, firing.context_for(live, None, Moment()))
