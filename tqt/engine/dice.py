"""Dice whose results follow from a secret seed and a counter, so undo cannot change a roll."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")

DiceMode = Literal["app", "real", "outcome"]
"""Who produces a roll: the app, people with real dice, or the game master naming its outcome."""


class Die(Struct, frozen=True):
    faces: tuple[str, ...]
    weights: tuple[int, ...]


class Chance(Struct):
    seed: bytes
    draws: int = 0

    def below(self, limit: int) -> int:
        digest = blake2b(self.draws.to_bytes(8, "big"), key=self.seed, digest_size=16).digest()
        self.draws += 1
        return int.from_bytes(digest, "big") % limit

    def branch(self, occasion: bytes) -> "Chance":
        """Dice that neither tell of these nor use any up. The same occasion gets the same."""
        said = self.draws.to_bytes(8, "big") + occasion
        return Chance(blake2b(said, key=self.seed, person=b"branch", digest_size=32).digest())

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def roll(self, die: Die) -> str:
        pairs = zip(die.faces, die.weights, strict=True)
        return self.pick([face for face, weight in pairs for _ in range(weight)])
