"""Neutralize (S32.2)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, FUMBLE
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.reflexes import wanted
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.sheets import Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("neutralize", _("Neutralize"), "S32.2")

BLANK = "blank"
"""A die that still counts as rolled, and shows nothing."""

QUESTION = phrase("neutralize", _("Neutralize: does %(who)s give up a crown to cancel a fumble?"))
DONE = phrase("neutralized", _("%(who)s gives up a crown, and a fumble goes with it."))


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if rule.id in KNOWN[figure]:
        yield Reflex(rule.id, term(rule.name))


@rule.on(hooks.dice.REROLLING)
async def neutralize(referee: Referee, thrown: Throw) -> None:
    figure, faces = thrown.figure, list(thrown.faces)
    if not (rule.id in KNOWN[figure] and CROWN in faces and FUMBLE in faces) or figure.helpless:
        return
    who = referee.name(figure)
    if await wanted(referee, figure, rule.id, QUESTION(who=who), "S32.2"):
        faces[faces.index(CROWN)] = faces[faces.index(FUMBLE)] = BLANK
        thrown.faces = tuple(faces)
        with referee.secret_if_unseen(figure):
            audience = referee.context.audience
            referee.context.events.append(
                Event(DONE(who=who), "S32.2", "roll", audience, thrown.faces)
            )
