"""Showing the adventure's handouts, and playing its sounds. The table does what `CUES` holds."""

from collections.abc import Callable
from typing import Annotated, Literal

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.marks import Records
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.effects.story.questions import spokesman
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.media import EVERYBODY, TV, Cue, to_seat
from tqt.engine.words import Message, phrase, verbatim
from tqt.engine.words import gettext_noop as _

CUES = Records("cues", Cue)
"""Of each sound, and of each handout for each audience, only the latest."""

SHOWN = phrase("rule.handout-shown", _("The handout “%(name)s” is shown."))
PLAYED = phrase("rule.sound-played", _("“%(name)s” is played."))
STOPPED = phrase("rule.music-stopped", _("The music is stopped."))
UNNOTICED = phrase(
    "rule.media-unnoticed", _("That happened out of the party's sight, so “%(name)s” is held back.")
)

_VIEWERS = {"everybody": _("Everybody"), "tv": _("The TV"), "player": _("Only the figure's player")}
_SENTENCES = {
    "everybody": _("Show everybody the handout %(handout)s."),
    "tv": _("Show the handout %(handout)s on the TV."),
    "player": _("Show the handout %(handout)s only to the player of %(figure)s."),
}


def _cue(referee: Referee, ref: str, to: str = EVERYBODY) -> None:
    earlier = CUES[referee.state]
    number = earlier[-1].number + 1 if earlier else 1
    others = (cue for cue in earlier if (cue.ref, cue.to) != (ref, to))
    CUES[referee.state] = (*others, Cue(number, ref, to))


def _cue_in_sight(
    referee: Referee, section: str, name: str, told: Callable[..., Message], to: str = EVERYBODY
) -> None:
    """Only the EW's log has its name. What the party must not learn of is not shown either."""
    if referee.context.audience:
        told = UNNOTICED
    else:
        _cue(referee, f"{section}:{name}", to)
    referee.log(told(name=verbatim(name)), public=False)


class ShowHandout(Effect, frozen=True):
    handout: Annotated[str, about(_("Handout"), refers="handout")]
    to: Annotated[Literal["everybody", "tv", "player"], about(_("Who sees it"), names=_VIEWERS)] = (
        "everybody"
    )

    label = _("Show a handout")
    group = headings.STORY
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        to = TV if self.to == "tv" else EVERYBODY
        if self.to == "player":
            reader = on.target if on.target and on.target.friendly else spokesman(referee, on)
            if reader is None:
                return
            to = to_seat(reader.seat)
        _cue_in_sight(referee, "handouts", self.handout, SHOWN, to)

    def wording(self, say: Say) -> Message:
        return say(_SENTENCES[self.to])

    @property
    def is_personal(self) -> bool:
        return self.to == "player"


class PlaySound(Effect, frozen=True):
    sound: Annotated[str, about(_("Music or sound"), refers="sound")]

    label = _("Play music or a sound")
    group = headings.STORY
    sentence = _("Play %(sound)s.")
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        _cue_in_sight(referee, "sounds", self.sound, PLAYED)


class StopMusic(Effect, frozen=True):
    label = _("Stop the music")
    group = headings.STORY
    sentence = _("Stop the music.")
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        _cue(referee, "")
        referee.log(STOPPED(), public=False)
