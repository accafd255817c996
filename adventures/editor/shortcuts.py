"""The usual values of `Who` and `Where`, which the editor offers before their details."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _

from tqt.dungeon.model.selectors import Where, Who


def describe() -> dict[str, list[tuple[str, Any]]]:
    """By the name of the struct. A new form starts with the first that it may offer."""
    figures = (
        (_("The figure that it affects"), Who("target")),
        (_("The one who did it"), Who("actor")),
        (_("The one it was done to"), Who("victim")),
        (_("Adventurers"), Who(side="adventurers")),
        (_("Monsters"), Who(side="monsters")),
        (_("The party and its allies"), Who(side="party")),
        (_("Anybody"), Who()),
        (_("The nearest adventurer"), Who("nearest", "adventurers")),
        (_("The nearest monster"), Who("nearest", "monsters")),
        (_("An adventurer at random"), Who("random", "adventurers")),
        (_("An adventurer who is chosen"), Who("chosen", "adventurers")),
    )
    squares = (
        (_("Where it happens"), Where()),
        (_("The room where it happens"), Where(room=True)),
        (_("Where the one who did it stands"), Where(of=Who("actor"))),
        (_("Where the one it was done to stands"), Where(of=Who("victim"))),
    )
    return {"Who": msgspec.to_builtins(figures), "Where": msgspec.to_builtins(squares)}
