"""What an adventure asks of the party, how it can end, and what it pays (17.6)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tqt.dungeon.model.fields import HIDDEN, about
from tqt.dungeon.model.named import Named
from tqt.dungeon.model.predicates import Number, Predicates
from tqt.engine.words import gettext_noop as _

_OCCASIONS = {"won": _("On a win"), "lost": _("On a loss"), "any": _("Win or lose")}


class Objective(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """With no conditions, an effect or the EW ticks it."""

    id: Annotated[str, HIDDEN]
    text: Annotated[str, about(_("What the party must do"))]
    achieved_if: Annotated[Predicates, about(_("Achieved if"), pure=True)] = ()
    at_end: Annotated[
        bool,
        about(
            _("Judge it only at the end"),
            hint=_("With no conditions, it is then achieved if somebody has survived."),
        ),
    ] = False
    failed_if: Annotated[Predicates, about(_("Failed if"), pure=True)] = ()
    last_round: Annotated[
        Number, about(_("Count down to the end of round"), hint=_("0 for no countdown."), pure=True)
    ] = 0
    hold_out: Annotated[bool, about(_("When time runs out it is achieved, instead of failed"))] = (
        False
    )
    failure_ends: Annotated[bool, about(_("Failing it ends the adventure"))] = False
    optional: Annotated[bool, about(_("The party can win without it"))] = False
    secret: Annotated[bool, about(_("Secret until it is achieved or revealed"))] = False
    progress: Annotated[
        Number | None, about(_("Show how many are done"), unset=_("Not shown"), pure=True)
    ] = None
    total: Annotated[
        Number | None, about(_("Show out of how many"), unset=_("Not shown"), pure=True)
    ] = None
    left: Annotated[
        Number | None, about(_("Show how many are left"), unset=_("Not shown"), pure=True)
    ] = None
    count_unseen: Annotated[
        bool, about(_("The numbers shown include what the party has not seen"))
    ] = False

    @property
    def wins_by_itself(self) -> bool:
        """Whether it can be achieved with no effect and no ruling."""
        return bool(self.achieved_if or self.at_end or (self.hold_out and self.last_round))

    @property
    def is_judged(self) -> bool:
        return bool(self.wins_by_itself or self.failed_if or self.last_round)


class Ending(Named, frozen=True):
    """Its name is told when it is reached. With no conditions, an effect or the EW names it."""

    won: Annotated[bool, about(_("It is a win"))] = True
    provided: Annotated[Predicates, about(_("Only if"), pure=True)] = ()
    at_once: Annotated[bool, about(_("End the adventure as soon as that is so"))] = False
    epilogue: Annotated[str, about(_("Epilogue, read aloud"), long=True)] = ""


class Reward(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What the surviving adventurers get when the adventure ends."""

    text: Annotated[str, Meta(max_length=200), about(_("What it is for"))]
    gold: Annotated[Number, about(_("Gold coins"), pure=True)] = 0
    items: Annotated[tuple[str, ...], Meta(max_length=20), about(_("Items"), refers="item")] = ()
    shared: Annotated[bool, about(_("The survivors share it, instead of each getting it"))] = False
    given: Annotated[Literal["won", "lost", "any"], about(_("Given"), names=_OCCASIONS)] = "won"
    provided: Annotated[
        Predicates,
        about(_("Only if"), hint=_("It is asked of each survivor in turn."), pure=True),
    ] = ()
