"""A trigger that waits for a round to begin."""

from collections.abc import Iterator

from tqt.dungeon.model.triggers import FixedMap, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, rule
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

GETS_UP = phrase(
    "ineffective.gets-up",
    _("%(where)s: whoever falls as a round begins gets up in time for their turn."),
)


class Round(TriggerKind):
    label = _("A round begins")
    sentence = _("Round %(round)s begins")
    affected = _("It affects every adventurer.")
    order = 10
    needs = ("round",)

    def remarks(self, trigger: Trigger, where: str, fixed: FixedMap) -> Iterator[Message]:
        if Fall() in trigger.then:
            yield GETS_UP(where=f"{where}.then[{trigger.then.index(Fall())}]")


@rule.on(hooks.turns.ROUND_BEGINS)
async def on_round(referee: Referee, number: int) -> None:
    await fire(referee, Round, lambda trigger: trigger.round == number)
