"""A short story in place of the bundled one, so that a whole campaign is played in a moment."""

import msgspec

from adventures import library
from tqt.dungeon.model.adventure import Adventure

WIN = {"do": "achieve", "objective": "done"}


def room(*effects, **fields):
    """A bare room in which these things happen as the first round begins."""
    return {
        "format": "tqt-adventure",
        "version": 1,
        "title": "A room",
        "map": ["AAA", "AAA", "AAA"],
        "starts": [[0, 0], [0, 1], [1, 0], [1, 1]],
        "exits": [[x, y] for x in range(3) for y in range(3)],
        "objectives": [{"id": "done", "text": "Be done."}],
        "triggers": [{"when": "round", "round": 1, "then": list(effects)}],
    } | fields


def tell(monkeypatch, adventures, chapters=None):
    """Without `chapters`, each adventure leads to the next."""
    ids = list(adventures)
    chapters = chapters or [{"adventure": id, "after": ids[:n][-1:]} for n, id in enumerate(ids)]
    entries = tuple(
        library.Entry(id, library.TSEUQUEST, msgspec.convert(each, Adventure), bundled=True)
        for id, each in adventures.items()
    )
    monkeypatch.setattr(library, "bundled", lambda: entries)
    monkeypatch.setattr(
        "campaigns.services.diagram.bundled_chapters", lambda: [dict(each) for each in chapters]
    )
