"""The drawings that an account's own cards bring, and who may be sent them."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content

NAME = re.compile("p[0-9a-f]{40}")


class Portrait(NamedTuple):
    symbol: str
    """The drawing that it stands for, such as `t-goblin`."""
    picture: str
    art: str = ""
    """The bundled drawing to use if there is no picture."""
    rank: str = ""


def of_figures(content: Content, known: Container[str] | None = None) -> Iterator[Portrait]:
    """Those of the `known` kinds and of all adventurers, or else of everybody."""
    for id, sheet in content.sheets.items():
        public = known is None or id in known or sheet.rank == "adventurer"
        if public and (sheet.portrait or sheet.art):
            yield Portrait(f"t-{id}", _picture(sheet, content.sheets), f"t-{sheet.art}", sheet.rank)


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
