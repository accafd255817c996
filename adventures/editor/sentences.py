"""An adventure's rules in plain words, which the editor shows above their forms."""

from typing import cast

from django.utils import translation
from django.utils.translation import gettext as _

from adventures.printing.goals import goals
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.terms import Term
from tqt.dungeon.model.terrain import Terrain
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.views.terrain_key import description
from tqt.dungeon.wording import Wording
from tqt.engine.outline import outlined
from tqt.engine.words import speak


def sentences(adventure: Adventure, content: Content) -> dict[str, str]:
    """By the place in the file, such as `triggers[2]`."""
    wording, found = Wording(adventure, content, _place), {}
    for where, piece in adventure.pieces():
        if isinstance(piece, Trigger):
            event, outcome = wording.event(piece), wording.consequence(piece)
            found[where] = f"{speak(event, translation)}: {outlined(outcome, translation) or '…'}"
        elif isinstance(piece, Terrain):
            found[where] = outlined(description(piece, wording, secrets=True), translation)
        elif hasattr(piece, "wording"):
            found[where] = speak(wording.of(cast(Term, piece)), translation)
    told = goals(wording)
    for name in ("objectives", "endings", "rewards"):
        rows = getattr(told, name)[: len(getattr(adventure, name))]
        found |= {f"{name}[{n}]": row[1] for n, row in enumerate(rows)}
    return {where: text.replace("“”", "…").replace("«»", "…") for where, text in found.items()}


def _place(place: Square | Edge) -> str:
    x, y = place[:2]
    return "…" if x + y < -1 else f"({_('column {x}, row {y}').format(x=x + 1, y=y + 1)})"
