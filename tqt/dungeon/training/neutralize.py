"""Neutralize (S32.2)."""

from collections.abc import Iterator

from tqt.dungeon import hooks
from tqt.dungeon.basic import melee
from tqt.dungeon.basic.marking import wanted
from tqt.dungeon.content import CROWN, FUMBLE
from tqt.dungeon.hooks import Reflex, Throw
from tqt.dungeon.scene import Referee, Scene
from tqt.dungeon.state import Figure
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("neutralize", _("Neutralize"), "S32.2")

BLANK = "blank"
"""A die that still counts as rolled, and shows nothing."""

QUESTION = phrase("neutralize", _("Neutralize: does %(who)s give up a crown to cancel a fumble?"))
DONE = phrase("neutralized", _("%(who)s gives up a crown, and a fumble goes with it."))


@rule.on(hooks.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if rule.id in figure.skills:
        yield Reflex(rule.id, term(rule.name))


@rule.on(melee.MENDING)
async def neutralize(referee: Referee, thrown: Throw) -> None:
    figure, faces = thrown.figure, list(thrown.faces)
    if not (rule.id in figure.skills and CROWN in faces and FUMBLE in faces) or figure.helpless:
        return
    who = referee.name(figure)
    if await wanted(referee, figure, rule.id, QUESTION(who=who), "S32.2"):
        faces[faces.index(CROWN)] = faces[faces.index(FUMBLE)] = BLANK
        thrown.faces = tuple(faces)
        with referee.befalling(figure):
            audience = referee.context.audience
            referee.context.events.append(
                Event(DONE(who=who), "S32.2", "roll", audience, thrown.faces)
            )
