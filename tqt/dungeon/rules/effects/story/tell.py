"""A text for one player, the EW or everybody, with numbers worked into it."""

from typing import Annotated, Literal

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.effects.story.questions import GROUP, spokesman
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, with_blanks
from tqt.engine.words import gettext_noop as _

IN_PRIVATE = phrase("rule.in-private", _("For %(who)s alone: %(text)s"))
SOMEBODY = phrase("rule.somebody", _("Somebody"))

_READERS = {
    "everybody": _("Everybody"),
    "player": _("Only the figure's player"),
    "warlock": _("Only the Warlock"),
}
_SENTENCES = {
    "everybody": _("Read aloud: “%(text)s”"),
    "player": _("Tell only the player of %(figure)s: “%(text)s”"),
    "warlock": _("Tell only the Warlock: “%(text)s”"),
}
_BLANKS = _("{who} stands for the figure's name, and {1} and {2} for the two numbers.")


class Tell(Effect, frozen=True):
    text: Annotated[str, about(_("Text"), hint=_BLANKS, long=True)]
    to: Annotated[
        Literal["everybody", "player", "warlock"], about(_("Who reads it"), names=_READERS)
    ] = "everybody"
    first: Annotated[Number, about(_("The number for {1}"))] = 0
    second: Annotated[Number, about(_("The number for {2}"))] = 0

    label = _("Tell a secret, a name or a number")
    group = GROUP
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.target
        is_named = figure and (self.to == "warlock" or referee.is_seen(figure))
        blanks: dict[str, Message | int] = {
            "who": referee.name(figure) if figure and is_named else SOMEBODY(),
            "1": await work_out(self.first, referee, on),
            "2": await work_out(self.second, referee, on),
        }
        text = with_blanks(self.text, blanks)
        if self.to == "everybody":
            referee.read_out(text)
            return
        reader = figure if figure and figure.friendly else spokesman(referee, on)
        seat = reader.seat if reader and self.to == "player" else MASTER
        with referee.only_for(MASTER, seat):
            referee.read_out(IN_PRIVATE(who=referee.seat_name(seat), text=text))

    def wording(self, say: Say) -> Message:
        said = say(_SENTENCES[self.to])
        if "{1}" in self.text:
            said = say(_("%(said)s Here {1} is %(first)s."), said=said)
        return say(_("%(said)s Here {2} is %(second)s."), said=said) if "{2}" in self.text else said

    @property
    def is_personal(self) -> bool:
        return self.to == "player"

    @property
    def is_empty(self) -> bool:
        return not self.text.strip()
