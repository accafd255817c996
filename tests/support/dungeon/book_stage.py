"""A game at a table with no map, played through real commands with scripted dice."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, content_with
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure


def treasure_deck_of(*ids):
    """Content in which no other treasure card can be drawn."""
    cards = bundled().treasure.items()
    return {"treasure": {id: replace(card, copies=int(id in ids)) for id, card in cards}}


class BookStage(Stage):
    """`BookStage("hero friend", "minion minion")` has those adventurers, and monsters m1 and m2."""

    def __init__(self, party="hero", monsters="", *, sheets=None, content=None, **options):
        scenario = Scenario(Adventure.from_the_book("A Rehearsal"), content_with(sheets, content))
        super().__init__(scenario, party=party.split(), **options)
        for kind in monsters.split():
            self.bring(kind)

    def bring(self, kind):
        self.do("add", "cast", value=kind)

    def cast(self, caster, spell, target=None, **options):
        self.do(f"cast:{spell}", caster, square=target and self[target].square, **options)
