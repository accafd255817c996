"""The monsters met and the deeds, which hold only what the party has seen."""

from tests.support.campaigns.games import play
from tests.support.campaigns.journal import Phone
from tests.support.campaigns.playing import night
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.encounters import Sightings
from tqt.tables.storage import history


def test_only_what_happens_in_sight_is_known():
    stage, sightings = Stage("H m m m|v ."), Sightings()

    def foes():
        sightings.add(stage.match.game, stage.state)
        return {words(foe.name): n for foe, n in sightings.foes(stage.match.game).items()}

    assert foes() == {"Minion": 0}
    stage.do("lp", "m1", value=0)
    assert foes() == {"Minion": 1}
    stage.do("place", "m2", square=(5, 0))
    foes()
    stage.do("lp", "m2", value=0)
    assert (stage["m2"].status, foes()) == ("eliminated", {"Minion": 1})
    stage.do("reveal", square=(5, 0))
    assert foes() == {"Minion": 1, "Villain": 0}


def test_a_monster_named_like_an_adventurer_cannot_take_a_players_name():
    stage = Stage("H m", sheets={"minion": {"name": "Hero", "rank": "antagonist"}})
    assert [token.name.key for token in stage.view().tokens] == ["term", "verbatim"]


def test_they_add_up_over_a_campaign_and_follow_undo(campaign, ana):
    def slay_an_orc():
        stage = play(campaign)
        stage.do("lp", "m1", value=0)
        return stage.table

    phone = Phone(ana)
    assert "met no monster" in phone.words("monsters")
    slay_an_orc()
    night(campaign, won=True)
    table = slay_an_orc()
    assert "Orc 2 slain 1 in this adventure" in phone.words("monsters")
    history.undo(history.latest(table))
    assert "Orc 1 slain 0 in this adventure" in phone.sit_down().words("monsters")
    assert "Adventures 2 Victories 1" in phone.words("deeds")
    assert "Mission accomplished Came home" in phone.words("deeds")
