"""Saving the changes made to a table's map back to the library."""

import msgspec
import pytest
from msgspec.structs import replace

from adventures import library
from campaigns.models import TableSource
from tests.support.campaigns.playing import set_out
from tests.support.campaigns.transfer import exported, take_in
from tests.support.dungeon.map_stage import MapStage, gold
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.model.adventure import Adventure, Door, Note, Prop, Trap
from tqt.engine.match import Match
from tqt.tables.models import Table
from tqt.tables.storage import history

CELLAR = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Cellar",
    "map": ["AAABB"] * 3,
    "starts": [[0, 0]],
    "doors": [{"edge": [2, 0, "E"]}],
    "props": [{"kind": "chest", "at": [0, 1]}],
    "treasures": [gold(0, 1)],
    "traps": [{"kind": "pit", "at": [3, 1]}, {"kind": "fireburst", "at": [4, 2]}],
    "triggers": [{"when": "open", "door": [2, 0, "E"], "then": [{"do": "read", "text": "Boo!"}]}],
}


class Game(MapStage):
    """The latest table, whose commands are stored."""

    def __init__(self, client):
        self.client, self.table = client, Table.objects.latest("pk")
        self.mode, self.events, self.position = "app", [], history.latest(self.table)
        game = TseuQuesT.load(bytes(self.table.scenario))
        self.match = Match.load(game, bytes(self.position.row.snapshot))
        if not self.state.party:
            self.do("join", "barbarian")
        if self.offer("begin"):
            self.do("begin")
        if self.offer("deal"):
            self.do("deal")

    def send(self, viewer, command, once=None):
        step = self.match.submit(viewer, command, self.mode, once)
        self.match, self.position = step.match, history.append(self.position, step)

    def save(self, **form):
        return self.client.post(f"/t/{self.table.key}/save-map/", form).text

    @property
    def own(self):
        """The account's own adventures, by id."""
        return {e.id: e.adventure for e in library.entries(self.table.owner) if not e.bundled}

    def edit_in_the_workshop(self, **fields):
        stored = library.rows(self.table.owner, library.TSEUQUEST).get(slug="the-cellar")
        adventure = replace(self.own["the-cellar"], **fields)
        assert library.change(stored.owner, stored.slug, adventure, stored.edition)


@pytest.fixture
def cellar(campaign):
    return library.add(campaign.owner, msgspec.convert(CELLAR, Adventure)).adventure


@pytest.fixture
def game(ew, cellar):
    ew.post("/play/the-cellar/", {"switches": "transport"})
    return Game(ew)


def test_the_map_is_saved_as_it_was_changed_and_not_as_it_was_played(game, cellar):
    game.add("door", "2 2 E")
    game.add("trap", "1 1", kind="spear")
    game.do("door", "2E2", value="open")
    game.do("trap", "spear-1-1", value="spent")
    game.do("haul", "barbarian", square=(0, 1))
    assert game.own == {"the-cellar": cellar}
    assert "The changes are saved in “The Cellar”." in game.save()
    doors, traps = (*cellar.doors, Door((2, 2, "E"))), (*cellar.traps, Trap("spear", (1, 1)))
    assert game.own == {"the-cellar": replace(cellar, doors=doors, traps=traps)}


def test_saving_again_adds_nothing_twice_and_takes_back_what_has_gone(game, cellar):
    game.add("note", "1 1", text="Damp.")
    game.save()
    assert "already has these changes" in game.save()
    game.shift("note", "1 1", "1 2")
    game.save()
    assert game.own["the-cellar"].notes == (Note("Damp.", "A", ((1, 2),)),)
    game.remove("note", "1 2")
    game.save()
    assert game.own == {"the-cellar": cellar}


def test_an_unchanged_map_saves_nothing(ew):
    ew.post("/play/0-a/")
    game = Game(ew)
    assert "nothing to save" in game.save()
    assert game.own == {}


def test_other_work_in_the_workshop_is_kept(game, cellar):
    game.shift("door", "2 0 E", "2 1 E")
    first = replace(cellar.triggers[0], when="round", door=None, round=2)
    props = (*cellar.props, Prop("table", (4, 0)))
    game.edit_in_the_workshop(intro="Dark.", props=props, triggers=(first, *cellar.triggers))
    game.save()
    saved = game.own["the-cellar"]
    assert (saved.intro, saved.props, saved.doors) == ("Dark.", props, (Door((2, 1, "E")),))
    assert [trigger.door for trigger in saved.triggers] == [None, (2, 1, "E")]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"map": ("#AAABB",) * 3}, "floor has been redrawn"),
        ({"doors": (Door((2, 2, "E")),)}, "at a place that you changed here too"),
        ({"triggers": ()}, "A rule that names a piece you moved"),
    ],
)
def test_a_clash_with_the_workshop_changes_nothing_and_offers_a_copy(game, fields, reason):
    game.shift("door", "2 0 E", "2 1 E")
    game.edit_in_the_workshop(**fields)
    before, page = game.own, game.save()
    assert (reason in page, "Save as a copy" in page, game.own) == (True, True, before)
    game.save(copy="on")
    game.save(copy="on")
    assert game.own.keys() == {"the-cellar", "the-cellar-copy"}
    assert game.own["the-cellar"] == before["the-cellar"]
    assert game.own["the-cellar-copy"].doors == (Door((2, 1, "E")),)


def test_a_playable_adventure_is_not_turned_into_a_draft(game, cellar):
    game.remove("door", "2 0 E")
    assert "Rule 1: Pick a door on the map." in game.save()
    assert game.own == {"the-cellar": cellar}
    assert "as a draft" in game.save(copy="on")


def test_a_deleted_adventure_is_not_mistaken_for_a_new_one_with_its_id(game, cellar):
    owner = game.table.owner
    game.add("wall", "0 0 E")
    library.remove(owner, library.find(owner, "the-cellar"))
    library.add(owner, cellar)
    assert "has been deleted" in game.save()
    game.save(copy="on")
    assert [each.walls for each in game.own.values()] == [(), ((0, 0, "E"),)]


def test_a_bundled_adventure_is_saved_as_one_copy_of_the_account_s_own(ew):
    ew.post("/play/0-a/")
    game = Game(ew)
    x, y = game["barbarian"].square
    game.add("treasure", f"{x} {y}", gold=5)
    assert "is now in your library" in game.save()
    game.add("note", f"{x} {y}", text="Under the boots.")
    game.save()
    [copy], original = game.own.values(), library.find(game.table.owner, "0-a").adventure
    assert (copy.treasures[:-1], copy.notes[:-1]) == (original.treasures, original.notes)


def test_a_table_with_no_link_to_the_library_gets_a_copy(game, cellar):
    TableSource.objects.all().delete()
    game.add("wall", "0 0 E")
    game.save()
    assert [each.walls for each in game.own.values()] == [(), ((0, 0, "E"),)]


def test_a_play_test_and_a_campaign_s_table_know_their_adventure(ew, campaign, cellar):
    ew.post("/play/the-cellar/test/")
    campaign.chapters.update(adventure="the-cellar")
    set_out(campaign)
    assert [table.source.stored.slug for table in Table.objects.all()] == ["the-cellar"] * 2


@pytest.mark.django_db(transaction=True)
def test_an_exported_campaign_keeps_its_changed_map_and_saves_it_as_a_copy(ew, campaign, cellar):
    campaign.chapters.update(adventure="the-cellar")
    set_out(campaign)
    Game(ew).shift("door", "2 0 E", "2 1 E")
    take_in(campaign.owner, exported(campaign))
    game = Game(ew)
    assert (Table.objects.count(), list(game.state.doors)) == (2, ["2E1"])
    game.save()
    assert [each.doors[0].edge for each in game.own.values()] == [(2, 0, "E"), (2, 1, "E")]


def test_a_copy_brings_along_a_card_that_only_the_table_has(ew, campaign, cellar):
    content = bundled()
    content = replace(content, items={**content.items, "own_moon": content.items["sling"]})
    history.open_table(campaign.owner, library.TSEUQUEST, "Old", Scenario(cellar, content))
    game = Game(ew)
    game.add("treasure", "1 1", item="own_moon")
    assert "with the changed map" in game.save()
    assert library.playable(campaign.owner)[-1].id == "the-cellar-copy"
