"""The same game at both kinds of table that have miniatures: with no map, and following them."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import LEGEND, Stage, content_with, draw, phone, words
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.seats import GAME_MASTER, MASTER

MISS = "kite kite", "skull skull"
"""The rolls of an attack that does nothing, between figures with two dice."""
ARCHER = {"hero": {"items": ("sling",)}}

at_both_tables = pytest.mark.parametrize("has_map", [False, True], ids=["no map", "following"])


class MiniatureStage(BookStage):
    """On a map the party stands in a row, and the monsters' tokens are far from it.

    `spells` and `fates` are the ids of the only such cards. `recruits` take the party's place.
    """

    def __init__(
        self,
        party="hero",
        monsters="minion",
        *switches,
        has_map=False,
        spells=None,
        fates=None,
        recruits=(),
        sheets=None,
        content=None,
        **drawing,
    ):
        marks = {kind: mark for mark, kind in LEGEND.items()}
        kinds = [*party.split(), *monsters.split()]
        legend = {marks.setdefault(kind, str(n)): kind for n, kind in enumerate(kinds)}
        rows = (party.split(), [], [], monsters.split())
        picture = "\n".join(" ".join(([marks[k] for k in row] + ["."] * 6)[:6]) for row in rows)
        if has_map:
            scenario = draw(picture, legend=legend, sheets=sheets, content=content, **drawing)[0]
        else:
            scenario = Scenario(Adventure.from_the_book("A Trial"), content_with(sheets, content))
        decks = {
            name: {id: getattr(scenario.content, name)[id] for id in ids}
            for name, ids in (("spells", spells), ("fates", fates))
            if ids is not None
        }
        scenario = replace(scenario, content=replace(scenario.content, **decks), party=recruits)
        seats = [] if recruits else party.split()
        Stage.__init__(self, scenario, party=seats, switches=switches, begin=False)
        if has_map:
            self.do("following", value="on")
        self.do("begin")
        for kind in () if has_map else monsters.split():
            self.bring(kind)

    def offer(self, verb, subject=""):
        offers = self.match.offers(phone(MASTER, *self.state.party), subject)
        return next((offer for offer in offers if offer.verb == verb), None)

    def chips(self, verb, subject):
        return [chip.id for chip in self.offer(verb, subject).chips]

    def badges(self, figure):
        badges = self.view(GAME_MASTER, figure).survey.sheet.badges
        return " / ".join(words(badge.text) for badge in badges)

    @property
    def reminders(self):
        return " ".join(words(event.message) for event in self.events if event.tone == "reminder")

    @property
    def moment(self):
        return self.state.round, self.state.turn
