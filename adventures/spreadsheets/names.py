"""Finding a card by its name."""

import unicodedata
from collections.abc import Container

from django.utils.translation import gettext as _

from adventures.content import store
from adventures.content.store import Ref
from adventures.spreadsheets.limits import tidied
from adventures.spreadsheets.words import in_every_language
from tqt.dungeon.model.content import Content


def folded(name: str) -> str:
    """Accents and signs count, as they may be all that tells two cards apart."""
    plain = unicodedata.normalize("NFKC", tidied(name)).casefold().replace("’", "'")
    return " ".join(plain.split())


class Names:
    def __init__(self, content: Content) -> None:
        self._cards = cards = store.every(content)
        shipped = {ref: card.name for ref, card in cards.items() if not store.is_own(ref[1])}
        translated = in_every_language(lambda: [(ref, _(name)) for ref, name in shipped.items()])
        self._keys: dict[tuple[str, str], dict[str, None]] = {}
        for pairs in ([(ref, card.name) for ref, card in cards.items()], *translated.values()):
            for (section, key), name in pairs:
                self._keys.setdefault((section, folded(name)), {})[key] = None

    def shown(self, ref: Ref) -> str:
        name = self._cards[ref].name
        return name if store.is_own(ref[1]) else _(name)

    def answers_to(self, ref: Ref, name: str) -> bool:
        return ref[1] in self._keys.get((ref[0], folded(name)), ())

    def is_shared(self, ref: Ref) -> bool:
        return len(self._keys[ref[0], folded(self.shown(ref))]) > 1

    def meant(self, section: str, name: str, among: Container[str] | None = None) -> list[str]:
        """A card in use comes before a retired one, and a card's own name before a translation."""
        wanted = folded(name)
        cards = {
            key: self._cards[section, key]
            for key in self._keys.get((section, wanted), ())
            if among is None or key in among
        }
        places = {key: (card.retired, folded(card.name) != wanted) for key, card in cards.items()}
        best = min(places.values(), default=None)
        return [key for key, place in places.items() if place == best]
