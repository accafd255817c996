"""The fields that a card's trait shares with what a special rule gives a figure."""

from typing import Annotated, Literal

from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.fields import about
from tqt.engine.words import gettext_noop as _

Allegiance = Literal["enemy", "neutral", "neutral_target", "ally"]
ALLEGIANCES = {
    "enemy": _("An enemy"),
    "neutral": _("Neutral"),
    "neutral_target": _("Neutral, and may be attacked"),
    "ally": _("An ally, moved by a player"),
}

Immune = Annotated[tuple[str, ...], about(_("Immune to"), refers="immunity")]
"""Tags of cards and conditions; also `shots`, `traps` and `spell`."""
Bans = Annotated[tuple[ActionKind, ...], about(_("Prevents"), names={"projectile": _("Shooting")})]
Dormant = Annotated[bool, about(_("Cannot act, and is nobody's enemy"))]
Untouchable = Annotated[bool, about(_("Cannot be attacked"))]
Invulnerable = Annotated[bool, about(_("Cannot be harmed"))]
HarmedBy = Annotated[tuple[str, ...], about(_("Harmed only by these items"), refers="item")]
HarmedByTags = Annotated[
    tuple[str, ...], about(_("Harmed only by what counts as"), refers="weakness")
]
Shuns = Annotated[
    tuple[str, ...], about(_("Will not pass through, or stop beside"), refers="figure_tag")
]
Firm = Annotated[bool, about(_("Keeps its senses and its dice at 0 MP"))]
"""It has 1 action point instead, under the optional rules that let it live (S30.4, P4.2)."""
MoveDice = Annotated[
    int, about(_("Always moves on so many dice"), hint=_("0 for its usual move."), limits=(0, 4))
]
Blows = Annotated[int, about(_("Extra blows in each attack"), limits=(0, 5))]
Passes = Annotated[
    tuple[Literal["figures", "furniture", "walls"], ...],
    about(
        _("Moves through"),
        names={"figures": _("Figures"), "furniture": _("Furniture"), "walls": _("Walls")},
    ),
]
