"""A game at a table with no map, played through real commands with scripted dice."""

from tests.support.dungeon.stage import Stage, content_with
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure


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
