"""The cards that came in a file. They apply only to that file's adventure or campaign."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from adventures.content import store
from adventures.content.checks import family
from adventures.content.references import always_in_play
from adventures.content.store import Ref
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content


@dataclass(frozen=True)
class FileCards:
    cards: Mapping[Ref, Card] = field(default_factory=dict)
    complete: bool = False
    """If true, every other card is as tqt ships it. If false, these fill gaps in the compendium."""

    def __bool__(self) -> bool:
        return self.complete or bool(self.cards)

    def over(self, compendium: Content) -> Content:
        """The content to play with. The dice and the readings always come from the compendium."""
        if self.complete:
            return store.laid_over(store.with_cards_of(compendium, bundled()), self.cards)
        return store.laid_over(compendium, self.gaps_in(compendium))

    def gaps_in(self, compendium: Content) -> dict[Ref, Card]:
        """The cards that the compendium lacks, or has under the same key in another family."""
        return {
            ref: card
            for ref, card in self.cards.items()
            if not (mine := store.card_in(compendium, ref)) or family(mine) != family(card)
        }

    def agrees_with(self, compendium: Content) -> bool:
        """Whether playing with the compendium instead would make no difference."""
        refs = {*self.cards, *always_in_play(compendium)} if self.complete else self.cards
        played = self.over(compendium)
        return all(store.card_in(played, ref) == store.card_in(compendium, ref) for ref in refs)

    def unless_same_as(self, compendium: Content) -> "FileCards":
        """No cards if they match the compendium, so that later edits to it still apply."""
        return NO_CARDS if self.agrees_with(compendium) else self

    def with_more(self, cards: Mapping[Ref, Card]) -> "FileCards":
        return FileCards({**self.cards, **cards}, self.complete)

    def write(self) -> str:
        if not self:
            return ""
        rows = [[*ref, store.difference(ref, card)] for ref, card in self.cards.items()]
        stored = {"version": store.VERSION, "complete": self.complete, "cards": rows}
        return json.dumps(stored, ensure_ascii=False)


NO_CARDS = FileCards()


@lru_cache(maxsize=128)
def read(text: str) -> FileCards:
    if not text:
        return NO_CARDS
    stored = json.loads(text)
    rows = ((section, key, json.dumps(values)) for section, key, values in stored["cards"])
    return FileCards(store.cards_from(rows), stored["complete"])
