"""Turns a stored state or scenario of one version into one of the next.

These work on plain data, and spell out every name, so that later changes to the model cannot
change what they do.
"""

from collections.abc import Callable
from typing import Any

from msgspec import json

Stored = dict[str, Any]


def _add_to_mark(bearer: Stored, mark: str, entry: str) -> None:
    bearer.setdefault("lists", {}).setdefault(mark, []).append(entry)


def _from_1(state: Stored) -> Stored:
    """The fields of single optional rules became marks, and three fields were renamed."""
    state["hidden_monsters"] = state.pop("lurkers")
    state["hidden_made"] = state.pop("lurkers_made", 0)
    state["recap_counts"] = state.pop("deeds", {})
    figures = state.get("figures", {})
    for figure in (*figures.values(), *state["hidden_monsters"].values()):
        summoner, hirer = figure.pop("summoner", ""), figure.pop("hirer", "")
        figure["controller"] = summoner or hirer
        for skill in figure.pop("skills", ()):
            _add_to_mark(figure, "skills", skill)
    for adventurer, face in state.pop("addiction_tests", {}).items():
        _add_to_mark(figures[adventurer], "addiction_test", face)
    for chest in sorted(state.pop("hauled", ()), key=lambda chest: chest["origin"]):
        moved = chest["origin"], chest.get("at")
        _add_to_mark(state, "moved_chests", json.encode(moved).decode())
        if carrier := chest.get("carrier"):
            held = chest["origin"], chest.get("opened", False)
            _add_to_mark(figures[carrier], "held_chest", json.encode(held).decode())
    return state


FROM_VERSION: dict[int, Callable[[Stored], Stored]] = {1: _from_1}


_CROWNS = {"number": "faces", "face": "crown"}
_PUSH = {"do": "push_back", "squares": _CROWNS, "follow": True}
_ONSLAUGHT = {
    "when": "attack_over",
    "provided": [
        {"if": "done_by", "means": "melee"},
        {"if": "compare", "this": _CROWNS, "relation": ">=", "that": 1},
    ],
    "then": [{"do": "for", "who": {"pick": "victim"}, "then": [_PUSH]}],
}
_ABILITIES: dict[str, Stored] = {
    "onslaught": {"rules": [_ONSLAUGHT]},
    "firm": {"firm": True},
    "clan_rivalry": {"shuns": ["barbarian"]},
}


def cards_from_1(content: Stored) -> Stored:
    """In a scenario of version 1, three abilities worked by their ids alone."""
    for id, values in _ABILITIES.items():
        if id in content["abilities"]:
            content["abilities"][id] = values | content["abilities"][id]
    return content
