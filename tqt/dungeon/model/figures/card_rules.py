"""A special rule on an ability, an item or a condition (2)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.fields import HIDDEN, OF_AN_ADVENTURE, about, described
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.triggers import Trigger, TriggerKind, trigger_kinds
from tqt.engine.words import gettext_noop as _

BEARER = Who("bearer")


class CardRule(Trigger, frozen=True):
    """Unless it says otherwise, it is about the card's bearer, and fires every time."""

    then: Annotated[Effects, about(_("Then"), place="card_rule")]
    times: Annotated[
        int,
        Meta(ge=0, le=999),
        about(_("Times in an adventure"), hint=_("0 for every time.")),
    ] = 0
    per_figure: Annotated[bool, HIDDEN] = False
    off: Annotated[bool, HIDDEN] = False
    name: Annotated[str, HIDDEN] = ""

    @property
    def is_impersonal(self) -> bool:
        """Its moment is nobody's, as a round's start is, so its effects fall on the bearer."""
        kind = self.definition
        return kind.subject not in (*kind.needs, *kind.takes)

    @property
    def names_bearer(self) -> bool:
        return any(who and who.pick == "bearer" for who in (self.actor, self.victim))

    @property
    def affected(self) -> str:
        return _("It affects the card's bearer.") if self.is_impersonal else super().affected

    def as_played(self) -> "CardRule":
        """With the bearer in the role that it leaves unsaid."""
        role = self.definition.subject
        is_said = self.is_impersonal or self.names_bearer or getattr(self, role)
        return self if is_said else replace(self, **{role: BEARER})


def kinds_on_cards() -> list[TriggerKind]:
    """In the order of the menu."""
    fields = described(Trigger)
    return [
        kind
        for kind in trigger_kinds()
        if kind.on_cards and all(fields[name].refers not in OF_AN_ADVENTURE for name in kind.needs)
    ]
