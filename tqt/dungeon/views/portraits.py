"""The drawings that an account's own cards bring, and who may be sent them."""

import re
import zlib
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from tqt.dungeon.model.cards import OWN_KEY, Card
from tqt.dungeon.model.content import Content

NAME = re.compile("p[0-9a-f]{40}")
_GROUNDS = ("#2f5d8a", "#2e6b45", "#7a3f86", "#8a4b1c", "#1f6a70", "#8a2f4f", "#5b5f23", "#4a4a9c")


class Portrait(NamedTuple):
    symbol: str
    """The drawing that it stands for, such as `t-goblin`."""
    picture: str
    art: str = ""
    """The bundled drawing to use if there is no picture."""
    rank: str = ""
    initials: str = ""
    """For a figure that has neither, with the color behind them."""
    ground: str = ""


def of_figures(content: Content, known: Container[str] | None = None) -> Iterator[Portrait]:
    """Those of the `known` kinds and of all adventurers, or else of everybody."""
    for id, sheet in content.sheets.items():
        public = known is None or id in known or sheet.rank == "adventurer"
        if public and (sheet.portrait or sheet.art):
            yield Portrait(f"t-{id}", _picture(sheet, content.sheets), f"t-{sheet.art}", sheet.rank)
        elif public and OWN_KEY.fullmatch(id):
            ground = _GROUNDS[zlib.crc32(sheet.name.encode()) % len(_GROUNDS)]
            yield Portrait(f"t-{id}", "", "", sheet.rank, _initials(sheet.name), ground)


def _initials(name: str) -> str:
    """Of its first word and its last, or the start of its only one."""
    words: list[str] = re.findall(r"[^\W_][\w'’]*", name)
    first, *rest = words or [name.strip() or "?"]
    return (first[0] + rest[-1][0]).upper() if rest else first[:2].capitalize()


def of_props(content: Content, known: Container[str] | None = None) -> Iterator[Portrait]:
    for id, prop in content.props.items():
        if (known is None or id in known) and (prop.portrait or prop.art):
            yield Portrait(f"p-{id}", _picture(prop, content.props), f"p-{prop.art}")


def of_everything(content: Content) -> Iterator[Portrait]:
    yield from of_figures(content)
    yield from of_props(content)
    decks: list[Mapping[str, Card]] = [content.spells, content.items, content.treasure]
    decks += [content.fates, content.abilities, content.conditions]
    for picture in sorted({card.portrait for deck in decks for card in deck.values()} - {""}):
        yield Portrait(f"t-{picture}", picture, rank="card")


def _picture(card: Card, others: Mapping[str, Card]) -> str:
    """A copy with none of its own looks like its original. An imported game may name anything."""
    picture = card.portrait or others.get(card.art, card).portrait
    return picture if NAME.fullmatch(picture) else ""
