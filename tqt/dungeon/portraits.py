"""The drawings that an account's own cards bring, and who may be sent them."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from tqt.dungeon.content import Content


class Portrait(NamedTuple):
    symbol: str
    """The drawing that it stands for, such as `t-goblin`."""
    picture: str
    art: str
    """The bundled drawing to use if there is no picture."""
    rank: str = ""


def of_figures(content: Content, known: Container[str] | None = None) -> Iterator[Portrait]:
    """Those of the `known` kinds and of all adventurers, or else of everybody."""
    for id, sheet in content.sheets.items():
        public = known is None or id in known or sheet.rank == "adventurer"
        if public and (sheet.portrait or sheet.art):
            yield Portrait(f"t-{id}", sheet.portrait, f"t-{sheet.art}", sheet.rank)


def of_props(content: Content, known: Container[str] | None = None) -> Iterator[Portrait]:
    for id, prop in content.props.items():
        if (known is None or id in known) and (prop.portrait or prop.art):
            yield Portrait(f"p-{id}", prop.portrait, f"p-{prop.art}")
