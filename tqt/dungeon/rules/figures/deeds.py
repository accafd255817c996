"""What a figure has done so far in the adventure, for rules that hold "until it has moved"."""

from typing import Annotated

from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.predicates.figures import GROUP, Whom
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.hooks import Rule
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

rule = Rule("deeds", _("Adventure instructions"), "17.3")

DONE = Names("deeds")
"""The kinds of action that it has taken, kept only in a game whose rules ask."""

_DEEDS = {
    "movement": _("moved"),
    "attack": _("attacked"),
    "projectile": _("fired a shot"),
    "magic": _("cast a spell"),
    "search": _("searched"),
    "special": _("taken a special action"),
    "repair": _("made a repair"),
}


class HasActed(Predicate, frozen=True):
    actions: Annotated[tuple[ActionKind, ...], about(_("Has done any of these"), names=_DEEDS)]
    who: Whom = THE_FIGURE
    yet_to: Annotated[bool, about(_("The opposite: has done none of them yet"))] = False

    label = _("Somebody has moved, attacked or otherwise acted")
    group = GROUP
    sentence = _("%(who)s has %(deeds)s")
    order = 60

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        figures = selecting.figures(scene, self.who, on)
        return any(set(self.actions).isdisjoint(DONE[each]) == self.yet_to for each in figures)

    def wording(self, say: Say) -> Message:
        deeds, *more = [say(_DEEDS[each]) for each in self.actions or _DEEDS]
        for each in more:
            deeds = say(_("%s or %s"), deeds, each)
        return say(
            _("%(who)s has not yet %(deeds)s") if self.yet_to else self.sentence, deeds=deeds
        )


@rule.on(hooks.actions.ACTED)
@rule.on(hooks.actions.REACTED)
def note(referee: Referee, intent: Intent) -> None:
    if HasActed in referee.setting.terms_used and intent.kind not in DONE[intent.figure]:
        DONE.add(intent.figure, intent.kind)
