"""Kinds of action that a figure may not take for the rest of its turn (6.14, 8.12, 9.12)."""

from collections.abc import Iterable

from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure

BANNED_BY = Names("banned_by")
"""The rule behind each of its bans: "attack:8.12"."""
FUMBLE_TABLES = ("6.14", "8.12", "8.14", "9.12", "9.14")


def ban_causes(figure: Figure) -> dict[str, str]:
    return dict(each.split(":") for each in BANNED_BY[figure])


def fumble_bans(figure: Figure) -> list[ActionKind]:
    return [kind for kind in figure.bans if ban_causes(figure).get(kind) in FUMBLE_TABLES]


def ban(figure: Figure, kinds: Iterable[ActionKind], section: str) -> None:
    """Until the end of its turn. A fumble's never waits for a turn to come, so any other wins."""
    causes = ban_causes(figure)
    for kind in kinds:
        if kind not in figure.bans or section not in FUMBLE_TABLES:
            causes[kind] = section
        if kind not in figure.bans:
            figure.bans.append(kind)
    BANNED_BY[figure] = (f"{kind}:{causes[kind]}" for kind in figure.bans if kind in causes)


def lift_fumble_bans(figure: Figure) -> None:
    fumbled = fumble_bans(figure)
    figure.bans = [kind for kind in figure.bans if kind not in fumbled]
    if not figure.bans:
        BANNED_BY.pop(figure)
