"""What a page says of a Quest at a glance."""

from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import gettext_lazy as _

from adventures.formats import quest_files
from tqt.questcards.quest import CARD, FAR_SIDE, GAP, START, Quest

GOALS = {
    "points": _("Leave with the most Quest Points"),
    "return": _("Be first back from the far side"),
    "boss": _("Defeat the boss and get out"),
}
MARKS = {CARD: "place", GAP: "gap", START: "start", FAR_SIDE: "far"}


def plan(rows: tuple[str, ...]) -> list[list[str]]:
    return [[MARKS[mark] for mark in row] for row in rows]


@dataclass(frozen=True)
class Summary:
    quest: Quest

    @property
    def rating(self) -> float:
        """The Challenge Rating: the mean Level of the Foes and Obstacles."""
        cards = (self.quest.cards.get(id) for id in self.quest.deck)
        return fmean([card.level for card in cards if card and card.fights] or [0])

    @property
    def goal(self) -> str:
        return str(GOALS[self.quest.goal])

    @property
    def places(self) -> int:
        return "".join(self.quest.map).count(CARD)

    @property
    def plan(self) -> list[list[str]]:
        return plan(self.quest.map)

    @property
    def lacks(self) -> list[str]:
        return quest_files.lacks(self.quest)
