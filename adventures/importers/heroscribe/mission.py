"""What the speech asks of the party, as far as its English and the map bear it out."""

import re
from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers.goals import Goals
from adventures.importers.heroscribe.pieces import look_up
from adventures.importers.report import Report, place
from tqt.dungeon.model.adventure import MAX_MONSTERS, Adventure, Monster
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.goals import Reward
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.named import MAX_NAME

_NAME = r"([A-Z][a-z]{1,20}(?: (?:of (?:the )?)?[A-Z][a-z]{1,20}){0,3})"
_THE = r"(?:the (?:[a-z]{1,20} ){0,2})?"
_SLAY = r"\b(?i:kills?|destroy|slay|defeat|battle with)"
_VILLAINS = (rf"{_SLAY} {_THE}{_NAME}", rf"{_NAME}['’]s (?:destruction|death|defeat)")
_PRISONERS = (rf"\b(?i:rescue|free) {_THE}{_NAME}",)
_OBJECTS = (rf"\b(?i:find|recover|retrieve|steal|fetch|bring back) {_THE}{_NAME}",)
_TREASURE = re.compile(
    r"\b(?:find|recover|retrieve|steal|bring back) the (?:\w+ )?(treasure|chest)"
)
_PLACES = re.compile(r"stair|door|exit|gate|room|hall|tomb|passage", re.IGNORECASE)
_PAY = re.compile(r"(?:pay|paid|reward)[^.]{0,60}?\b(\d{1,4}) gold[^.]{0,80}", re.IGNORECASE)


def with_goal(
    adventure: Adventure,
    marks: Mapping[str, list[Square]],
    pieces: Mapping[Square, str],
    content: Content,
    report: Report,
) -> Adventure:
    """`pieces` has the quest's own name for the monster on each square."""
    mission = _Mission(Goals(adventure, content, report), marks, pieces, report)
    adventure = mission.prisoner() or mission.villain() or mission.prize() or mission.otherwise()
    return _with_reward(adventure, report)


class _Mission:
    def __init__(
        self,
        goals: Goals,
        marks: Mapping[str, list[Square]],
        pieces: Mapping[Square, str],
        report: Report,
    ) -> None:
        self._goals, self._report = goals, report
        self._pieces = {at: name for at, name in pieces.items() if at in goals.reached}
        self._monsters = {monster.at: monster for monster in goals.adventure.monsters}
        self._speech = " ".join(goals.adventure.intro.split())
        self._notes = goals.adventure.notes
        crosses = marks.get("X", [])
        self._crosses = [at for at in crosses if at not in goals.adventure.starts][:1]

    def prisoner(self) -> Adventure | None:
        for name in self._names(_PRISONERS):
            for mark in (*self._marks_of(name), *self._crosses):
                at = self._goals.nearest_free(mark)
                if at and len(self._monsters) < MAX_MONSTERS:
                    sentence = _("%(name)s is a prisoner at %(place)s, who joins once found.")
                    self._report.rule(sentence % {"name": name, "place": place(at)})
                    return self._goals.rescue(name, at)
        return None

    def villain(self) -> Adventure | None:
        names = list(self._names(_VILLAINS))
        if re.search(rf"{_SLAY} (?:him|her)\b", self._speech):
            names += re.findall(rf"\b[Tt]he {_NAME}", self._speech)[:1]
        for name in names:
            if monster := self._on_the_map(name) or self._on_a_mark(name):
                sentence = _(
                    "%(name)s is the monster at %(place)s, with the values of its sheet. "
                    "Check both against the notes."
                )
                self._report.rule(sentence % {"name": name, "place": place(monster.at)})
                return self._goals.kill(replace(monster, name=name, tag="villain"))
        return None

    def prize(self) -> Adventure | None:
        goals = self._goals
        for name in self._names(_OBJECTS):
            for mark in () if _PLACES.search(name) else self._marks_of(name):
                if goals.nearest_free(mark):
                    return goals.fetch(name, self._bearer(name, mark) or mark)
        if _TREASURE.search(self._speech):
            chests = {prop.at for prop in goals.adventure.props if prop.kind == "chest"}
            for square in reversed(goals.by_distance):
                for other, door in goals.board.ways[square]:
                    if other in chests and not door:
                        return goals.fetch(_("The treasure"), other)
        return None

    def otherwise(self) -> Adventure:
        self._report.rule(_("No goal could be read from the speech, so it comes from the map."))
        return self._goals.from_the_map()

    def _names(self, patterns: tuple[str, ...]) -> Iterator[str]:
        found = (name for pattern in patterns for name in re.findall(pattern, self._speech))
        yield from list(dict.fromkeys(name for name in found if len(name) <= MAX_NAME))[:10]

    def _marks_of(self, name: str) -> list[Square]:
        return [note.at[0] for note in self._notes if note.at and name in note.text]

    def _on_the_map(self, name: str) -> Monster | None:
        """The only one of its kind, as in "the Ogre Lord" or "Verag, a foul Gargoyle"."""
        kinds = [name, *re.findall(rf"{name}, (?:an?|the) (?:[a-z]+ ){{0,2}}{_NAME}", self._speech)]
        for kind in kinds:
            squares = [at for at, piece in self._pieces.items() if piece == kind]
            if len(squares) == 1:
                return self._monsters[squares[0]]
        return None

    def _on_a_mark(self, name: str) -> Monster | None:
        """A villain with a miniature of its own is only a letter on the map."""
        about = " ".join(note.text for note in self._notes if name in note.text)
        for mark in (*self._marks_of(name), *self._crosses) if about else ():
            if mark in self._pieces:
                return self._monsters[mark]
            at = self._goals.nearest_free(mark)
            if at and len(self._monsters) < MAX_MONSTERS:
                figure = re.search(rf"{_NAME} (?:figure|miniature)", about)
                piece = look_up(figure[1].replace(" ", "") if figure else "")
                return Monster(piece.ours if piece.role == "monster" else "hexer", at)
        return None

    def _bearer(self, name: str, mark: Square) -> Square | None:
        about = " ".join(note.text for note in self._notes if name in note.text)
        room = self._goals.board.area(mark)
        named = (at for at, piece in self._pieces.items() if at in room and piece in about)
        return min(named, key=lambda at: distance(at, mark), default=None)


def _with_reward(adventure: Adventure, report: Report) -> Adventure:
    promise = _PAY.search(" ".join(adventure.intro.split()))
    if not promise or not int(promise[1]):
        return adventure
    each = bool(re.search(r"\b(?:each|every)\b", promise[0]))
    sentence = _("On a win, each survivor gets %s gold.")
    if not each:
        sentence = _("On a win, the survivors share %s gold.")
    report.rule(sentence % promise[1])
    reward = Reward(_("The promised reward"), int(promise[1]), shared=not each)
    return replace(adventure, rewards=(reward,))
