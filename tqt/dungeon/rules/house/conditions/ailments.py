"""What the pack's lasting conditions share: a mark, a badge, a cause and the EW's say (P4)."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("ailments", _("Conditions"), "P4")

BEGINS = phrase("ailment.begins", _("%(who)s is now %(what)s."))
ENDS = phrase("ailment.ends", _("%(who)s is no longer %(what)s."))
BADGE = phrase("ailment.badge", _("%(what)s: %(text)s"))
TOOL = phrase("ailment.tool", _("Change the conditions of %(who)s"))
BUTTON = phrase("ailment.button", _("Give or end a condition"))
NOT = phrase("ailment.not", _("No longer %(what)s"))
RULED = phrase("ailment.ruled", _("The Warlock changes a condition of %(who)s."))

AilmentId = Literal["burning", "frozen", "poisoned", "diseased", "drunk", "high"]
Change = Callable[[Referee, Figure], None]
AILMENTS: dict[str, "Ailment"] = {}


class Ailment:
    """It never stacks, and it lasts until a rest. `text` says what it does and what ends it."""

    def __init__(
        self,
        switch: Rule,
        icon: str,
        text: str,
        begun: Change | None = None,
        ended: Change | None = None,
    ) -> None:
        self.switch, self.icon, self.text = switch, icon, text
        self._mark = Tally(switch.id, lasts=True)
        self._begun, self._ended = begun, ended
        AILMENTS[switch.id] = self

    @property
    def name(self) -> Message:
        return term(self.switch.name)

    def affects(self, scene: Scene, figure: Figure) -> bool:
        return bool(self._mark[figure]) and self.switch.id in scene.rules

    def begin(self, referee: Referee, figure: Figure) -> None:
        if self.switch.id in referee.rules and figure.on_board and not self._mark[figure]:
            self._mark[figure] = 1
            message = BEGINS(who=referee.name(figure), what=self.name)
            referee.tell(figure, message, self.switch.section, "wound")
            if self._begun:
                self._begun(referee, figure)

    def end(self, referee: Referee, figure: Figure) -> None:
        if self._mark.pop(figure):
            message = ENDS(who=referee.name(figure), what=self.name)
            referee.tell(figure, message, self.switch.section, "heal")
            if self._ended:
                self._ended(referee, figure)


def _in_force(scene: Scene) -> dict[str, Ailment]:
    return {id: AILMENTS[id] for id in sorted(AILMENTS) if id in scene.rules}


class Inflict(Effect, frozen=True):
    """One of the pack's conditions, if its switch is on."""

    condition: Annotated[AilmentId, about(_("Condition"))]

    label = _("They get a house-rule ailment")
    group = headings.STATES
    card_label = _("Gain a house-rule condition, if it is on")
    sentence = _("%(figure)s is %(condition)s, if that house rule is on.")
    order = 25, 15
    requires = rule.id

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        AILMENTS[self.condition].begin(referee, on.figure)

    def impact(self) -> Impact:
        return Impact(harm=0.3)

    def wording(self, say: Say) -> Message:
        return say(self.sentence, condition=say(AILMENTS[self.condition].switch.name))

    @property
    def switch(self) -> str:
        return self.condition


class Relieve(Inflict, frozen=True):
    """Ends one of the pack's conditions."""

    label = _("A house-rule ailment ends")
    group = headings.STATES
    card_label = _("Shed a house-rule condition")
    sentence = _("%(figure)s is no longer %(condition)s.")
    order = 26, 16

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        AILMENTS[self.condition].end(referee, on.figure)

    def impact(self) -> Impact:
        return Impact()


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for each in _in_force(scene).values() if figure.tallies else ():
        if each.affects(scene, figure):
            yield Badge(each.icon, BADGE(what=each.name, text=term(each.text)))


@rule.on(hooks.actions.TOOLS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.on_board and figure.id in scene.state.figures:
        names: dict[Value, Message] = {
            id: NOT(what=each.name) if each.affects(scene, figure) else each.name
            for id, each in _in_force(scene).items()
        }
        label, look = TOOL(who=scene.name(figure)), Look(BUTTON(), "flask", names=names)
        yield Offer("ail", figure.id, MASTER, label, values=names, tool=True, look=look)


@rule.on(hooks.verb("ail"))
async def overrule(referee: Referee, command: Command) -> None:
    figure, ailment = referee.state.figures[command.subject], AILMENTS[str(command.value)]
    referee.tell(figure, RULED(who=referee.name(figure)), "19.1", "ruling")
    (ailment.end if ailment.affects(referee, figure) else ailment.begin)(referee, figure)
