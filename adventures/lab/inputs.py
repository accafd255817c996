"""What a run plays with, so that its report can tell when any of that has changed."""

from msgspec.structs import replace

from adventures.content import references, store
from tqt.dungeon.game import Scenario
from tqt.dungeon.lab.experiment import DungeonExperiment
from tqt.dungeon.model.cards import MONSTERS, Sheet, printed
from tqt.dungeon.model.content import Content
from tqt.questcards.lab import Deal


def inputs_of(experiment: DungeonExperiment | Deal) -> object:
    """Its scenario, less the cards that cannot come into it."""
    if isinstance(experiment, Deal):
        return experiment.scenario
    return replace(experiment.scenario, content=_in_play(experiment.scenario))


def _in_play(scenario: Scenario) -> Content:
    content = scenario.content
    wanted = references.named_by(scenario.adventure)
    for recruit in scenario.party:
        wanted |= {("sheets", recruit.kind), *(("items", printed(id)) for id in recruit.items)}
    for ref, card in store.every(content).items():
        # A rule can name any bundled card but an adventurer or a monster.
        must_be_named = isinstance(card, Sheet) and card.rank in ("adventurer", *MONSTERS)
        if not must_be_named and (references.is_dealt(card) or not store.is_own(ref[1])):
            wanted.add(ref)
    sections: dict[str, dict[str, object]] = {section: {} for section in store.TYPES}
    for (section, key), card in references.reached(content, wanted).items():
        sections[section][key] = card
    return replace(content, **sections)
