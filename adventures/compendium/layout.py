"""Which fields a card's form asks for, and which of them come first."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from adventures.compendium.rows import Row
from adventures.content.store import Ref
from adventures.fields.describe import Field, Fields
from tqt.dungeon.model.cards import MONSTERS, Card, Item, Sheet, Spell
from tqt.dungeon.model.content import Content

_FIRST = (
    "name", "rank", "element", "slot", "deck", "icon", "about", "text", "cost", "attack",
    "defense", "shot", "range", "shot_defense", "move_dice", "max_move", "lp", "mp", "magic",
    "rounds", "price", "face", "copies", "cover", "temperament", "abilities", "items",
)  # fmt: skip
_RARE = {
    "tags", "affinities", "switch", "against", "move", "ap", "search", "deactivate", "jump",
    "discount", "immune", "bans", "on_hit", "each_turn", "wears", "reaction", "formula", "uses",
    "blows", "passes", "shuns", "firm", "dormant", "untouchable", "invulnerable", "harmed_by",
    "harmed_by_tags",
}  # fmt: skip


def asked(fields: Fields, card: Card) -> list[Field]:
    """The fields on this card's form, in order. Any other field keeps the card's value."""
    found = {field.name: field for field in fields.of(type(card)) if field.kind != "hidden"}

    def only(name: str, *values: str) -> None:
        found[name] = replace(found[name], choices={v: found[name].choices[v] for v in values})

    unasked = []
    if isinstance(card, Sheet):
        only("rank", *MONSTERS)
        unasked += [] if card.rank in MONSTERS else ["rank", "temperament"]
        unasked += ["magic"] if card.rank in ("follower", "elemental") else []
        unasked += [] if card.rank == "follower" else ["price"]
        unasked += ["shot_defense"] if card.rank == "adventurer" else []
    elif isinstance(card, Spell):
        only("deck", "common", "primordial", "blood")
        if card.deck == "equilibrium":
            unasked += ["deck", "power", "cost", "lp", "rounds", "reaction"]
    elif "harmful" in found:
        unasked += ["use", "uses"]
    return sorted(
        (field for name, field in found.items() if name not in unasked),
        key=lambda field: _FIRST.index(field.name) if field.name in _FIRST else len(_FIRST),
    )


def split(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows to show, and the rows to fold away: rare ones that this card leaves empty."""
    folded = [row for row in rows if row.field.name in _RARE and not row.is_used]
    return [row for row in rows if row not in folded], folded


def cautions(content: Content, ref: Ref, card: Card, *, copying: bool) -> Iterator[str]:
    if card.retired and not copying:
        yield _("It is retired. Saving it brings it back.")
    if ref[0] == "movement_fumbles":
        yield _("The die beside the fumble also says how far the figure may move (6.13).")
    if copying and ref in (("props", "chest"), ("props", "lever")):
        yield _("A copy is plain furniture. Only the original can be opened or pulled.")
    if isinstance(card, Item) and ref[1] in content.variants and not copying:
        yield _("Its house rule has a card of its own, which is played while that rule is on.")
    if isinstance(card, Spell) and card.deck == "equilibrium":
        yield _("What it does is laid down by S33.3.")
