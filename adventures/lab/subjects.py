"""An adventure of either game as the lab sees it: what can be chosen, and the experiment."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from adventures import library
from adventures.formats import quest_files as card_files
from adventures.lab import story
from adventures.library import quests
from adventures.library.findings import faults
from tqt.accounts.models import Account
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.lab.experiment import PRESETS, DungeonExperiment, dungeon_experiment
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.questcards import content as card_content
from tqt.questcards.lab import Deal, deal
from tqt.questcards.quest import Quest

RULES = tuple(PRESETS)
USUAL_CHARACTERS = 4


class Unplayable(Exception):
    """Its text says why."""


@dataclass(frozen=True)
class Subject:
    id: str
    adventure: Adventure | Quest
    bundled: bool
    faults: list[str]
    rules: dict[str, str]
    """Like the next two: each choice's id and name."""
    members: dict[str, str]
    kits: dict[str, str]
    usual_party: tuple[str, ...]
    usual_kit: str
    _build: Callable[[str, Sequence[str], str], DungeonExperiment | Deal]

    @property
    def is_quest(self) -> bool:
        return isinstance(self.adventure, Quest)

    def experiment(
        self, rules: str, party: Sequence[str] = (), kit: str = ""
    ) -> DungeonExperiment | Deal:
        if self.faults:
            wording = _("“%(title)s” is still a draft. %(faults)s")
            raise Unplayable(
                wording % {"title": self.adventure.title, "faults": " ".join(self.faults)}
            )
        party, kit = party or self.usual_party, kit or self.usual_kit
        check_party(party, self.members)
        _require(kit, self.kits, _("There is no kit “%(id)s”. Choose from: %(ids)s."))
        return self._build(rules, party, kit)


def find(owner: Account, id: str, content: Content) -> Subject | None:
    if entry := library.find(owner, id):
        return _dungeon(entry, entry.content(content))
    quest = quests.find(owner, id)
    return _cards(quest) if quest else None


def bundled_ids() -> list[str]:
    """In the order of the story, and then Quest Cards."""
    told = [id for stage in story.stages().values() for id in stage.adventures]
    shipped = [*(e.id for e in library.bundled()), *(e.id for e in quests.bundled())]
    return list(dict.fromkeys([*told, *shipped]))


def check_party(party: Sequence[str], members: dict[str, str]) -> None:
    if not members:
        raise Unplayable(_("There are no adventurers, since all are retired."))
    for member, times in Counter(party).items():
        _require(member, members, _("Nobody is called “%(id)s”. Choose from: %(ids)s."))
        if times > 1:
            raise Unplayable(_("“%s” can be in the party only once.") % member)


def _require(id: str, known: dict[str, str], wording: str) -> None:
    if id not in known:
        raise Unplayable(wording % {"id": excerpt(id), "ids": ", ".join(known)})


def _dungeon(entry: library.Entry[Adventure], content: Content) -> Subject:
    adventure = entry.adventure
    return Subject(
        entry.id,
        adventure,
        entry.bundled,
        [fault.text for fault in faults(adventure, content)],
        {id: _(preset) for id, preset in PRESETS.items()},
        {id: _(sheet.name) for id, sheet in content.roster.items()},
        {id: _(stage.name) for id, stage in story.stages().items()},
        content.default_party,
        story.stage_of(entry.id),
        lambda rules, party, kit: dungeon_experiment(
            adventure, content, rules, party, story.kit(kit)
        ),
    )


def _cards(entry: library.Entry[Quest]) -> Subject:
    quest, box = entry.adventure, card_content.bundled()
    highest = min(len(skill.levels) for skill in box.skills.values())
    levels = {f"level-{n}": n for n in range(1, highest + 1)}
    names = _("Basic rules"), _("Advanced rules"), _("Advanced and optional rules")
    return Subject(
        entry.id,
        quest,
        entry.bundled,
        card_files.lacks(quest),
        dict(zip(RULES, names, strict=True)),
        {id: _(character.name) for id, character in box.characters.items()},
        {id: _("Skill Level %s") % n for id, n in levels.items()},
        tuple(box.characters)[:USUAL_CHARACTERS],
        "level-1",
        lambda rules, party, kit: deal(quest, box, rules, party, levels[kit]),
    )
