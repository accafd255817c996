from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import phone
from tests.support.engine.bots import AtRandom, play
from tests.support.questcards.random_play import QUESTS, dealt
from tqt.engine.commands import Command
from tqt.engine.lab import games
from tqt.questcards import lab
from tqt.questcards.bots import bot_for
from tqt.questcards.content import bundled
from tqt.questcards.switches import SWITCHES

PARTY = list(bundled().characters)[:4]
RIVALS = [id for id in SWITCHES if id != "cooperative"]


@pytest.mark.parametrize("rules", lab.PRESETS)
@pytest.mark.parametrize("quest", QUESTS)
def test_together_they_finish_and_sometimes_win(quest, rules):
    experiment = lab.deal(QUESTS[quest], bundled(), rules, PARTY, 1)
    outcomes = [games.play(experiment, seed) for seed in range(3)]
    assert [each.why for each in outcomes] == [""] * 3
    assert any(each.verdict == "won" for each in outcomes)
    names = {card.name for card in QUESTS[quest].cards.values()}
    assert {wound.source for each in outcomes for wound in each.wounds} <= names
    for each in outcomes:
        assert all(sum(w.who == id for w in each.wounds) >= 6 for id in each.dead)


@pytest.mark.parametrize("switches", [[], RIVALS], ids=["basic", "advanced"])
@pytest.mark.parametrize("quest", QUESTS)
def test_as_rivals_they_beat_a_player_who_chooses_at_random(quest, switches):
    winners = []
    for seed in range(4):
        match = dealt(quest, 3, switches, seed)
        *sensible, fool = match.state.party
        bots = {seat: bot_for(seat) for seat in sensible} | {fool: AtRandom(fool, str(seed))}
        *_steps, last = play(match, bots)
        assert last.match.state.phase == "ended"
        winners += last.match.state.winners
    assert winners.count(fool) < len(winners) / 3


def test_with_no_boss_they_gather_every_quest_point():
    quest = QUESTS["mansion"]
    cards = {id: replace(card, boss=False, numbers=(3, 3, 3)) for id, card in quest.cards.items()}
    experiment = lab.deal(replace(quest, cards=cards), bundled(), "basic", PARTY, 1)
    assert games.play(experiment, 1).verdict == "won"
    assert games.play(changed(experiment, most_rounds=1), 1).verdict == "stalled"


def test_in_a_group_it_lets_the_leader_lead():
    match = dealt("mansion", 2, ["cooperative", "groups"], 1)
    (leader,), (guest,) = match.state.band, match.state.queue
    invitation = Command("invite", leader, match.stamp(leader), value=guest)
    steps = list(play(match.submit(phone(leader), invitation).match, {guest: bot_for(guest)}))
    assert [step.match.state.band for step in steps] == [[leader, guest]]
