"""What a ready-made twist is: its questions, and what their answers add to an adventure.

In what it adds, `"$door"` stands for the answer to the question `door`, or for one of its `names`.
A question whose key starts with `monster` asks for a monster, and stands for that monster's group.
`"$goal"` is an id for a new objective.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from django.utils.translation import gettext as _
from msgspec import Meta, defstruct

from tqt.dungeon.model.fields import Reference, about
from tqt.dungeon.model.grid import Edge, Square
from tqt.engine.words import gettext_noop

Json = dict[str, Any]


@dataclass(frozen=True)
class Twist:
    id: str
    title: str
    about: str
    icon: str
    asks: Json
    """The annotated type of each question."""
    adds: Json = field(default_factory=dict)
    """New entries for the adventure's lists, and values for its other fields."""
    changes: Json = field(default_factory=dict)
    """Fields for the monster or the door that a question picked."""
    names: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each with its list, and what it is called unless that is taken."""

    @cached_property
    def questions(self) -> type:
        return defstruct(f"twist_{self.id}", list(self.asks.items()))

    def described(self) -> Json:
        return {
            "id": self.id,
            "title": _(self.title),
            "about": _(self.about),
            "icon": self.icon,
            "adds": self.adds,
            "changes": self.changes,
            "names": {key: (kind, _(stem)) for key, (kind, stem) in self.names.items()},
        }


def square(label: str) -> object:
    return Annotated[Square, about(label)]


def squares(label: str) -> object:
    return Annotated[tuple[Square, ...], about(label)]


def door(label: str) -> object:
    return Annotated[Edge, about(label)]


def number(label: str, usual: int, most: int = 99, least: int = 1) -> object:
    return Annotated[int, Meta(ge=least, le=most), about(label, initial=usual)]


def card(label: str, kind: Reference, usual: str) -> object:
    return Annotated[str, about(label, refers=kind, initial=usual)]


def text(label: str, most: int = 200) -> object:
    return Annotated[str, Meta(max_length=most), about(label)]


def compare(this: Json, relation: str, that: object) -> Json:
    return {"if": "compare", "this": this, "relation": relation, "that": that}


def variable(name: str) -> Json:
    return {"number": "variable", "variable": name}


def has(standing: str, group: str) -> Json:
    """The condition that one of the group is "eliminated", or has "left"."""
    return {"if": "exists", "who": {"tag": group, "standing": standing}}


def nobody(**who: str) -> Json:
    return {"if": "not", "these": [{"if": "exists", "who": who}]}


WHICH_MONSTER = square(gettext_noop("Which monster"))
WHICH_DOOR = door(gettext_noop("Which door"))
WHICH_SQUARES = squares(gettext_noop("Which squares"))
