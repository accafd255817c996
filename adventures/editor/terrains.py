"""The ready-made terrains that the editor's palette starts from."""

from typing import Any

from django.utils.translation import pgettext

from tqt.dungeon.model.terrain import LOOK_NAMES

_WOUND = {"do": "wound", "lp": 1}
_SLIP = {
    "do": "if",
    "provided": [{"if": "compare", "this": {"number": "roll"}, "relation": "<=", "that": 2}],
    "then": [{"do": "end_move"}],
}
STARTS: dict[str, dict[str, Any]] = {
    "water": {"cost": 2},
    "fog": {"stops_sight": True},
    "ice": {"entering": [_SLIP]},
    "gas": {"ending": [_WOUND]},
    "fire": {"entering": [_WOUND], "ending": [_WOUND]},
    "darkness": {"stops_sight": True},
    "mud": {"cost": 3},
}


def ready_made() -> list[dict[str, Any]]:
    """Each as a file has it, named in the reader's language."""
    return [
        {"name": pgettext(*LOOK_NAMES[look]), "look": look, **fields}
        for look, fields in STARTS.items()
    ]
