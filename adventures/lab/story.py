"""The kits of the bundled story, from kits.toml."""

from functools import cache
from importlib.resources import files
from typing import get_args

import msgspec
from msgspec import Struct, field

from tqt.dungeon.lab.kits import Kit, Role

ByRole = dict[Role, tuple[str, ...]]


class Stage(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    adventures: tuple[str, ...]
    completed: int = 0
    vigor: float = 1
    finds: ByRole = field(default_factory=dict)
    buys: ByRole = field(default_factory=dict)
    potions: ByRole = field(default_factory=dict)
    skills: ByRole = field(default_factory=dict)


@cache
def stages() -> dict[str, Stage]:
    source = (files("adventures.lab") / "kits.toml").read_bytes()
    listed = msgspec.toml.decode(source, type=dict[str, list[Stage]])["stages"]
    return {stage.id: stage for stage in listed}


def stage_of(adventure: str) -> str:
    """The first, for an adventure outside the story."""
    return next((id for id, each in stages().items() if adventure in each.adventures), "start")


def kit(id: str) -> Kit:
    stage = stages()[id]
    so_far = list(stages().values())[: list(stages()).index(id) + 1]
    gear = _joined([gains for each in so_far for gains in (each.finds, each.buys)])
    skills = _joined([each.skills for each in so_far])
    return Kit(gear, stage.potions, skills, stage.completed, stage.vigor)


def _joined(parts: list[ByRole]) -> ByRole:
    return {
        role: tuple(id for part in parts for id in part.get(role, ())) for role in get_args(Role)
    }
