"""Starting Quest Cards games, and the Characters who come out of them."""

import pytest

from adventures.library import quests
from campaigns.cards.kept_characters import kept
from campaigns.cards.merging import merged
from campaigns.models import Ending
from tests.support.campaigns.questcards import BOX, CLOAK, DEN, RING, WAND, Game
from tqt.accounts.models import Account
from tqt.questcards.state import Veteran
from tqt.tables.live.table import LiveTable
from tqt.tables.models import Table
from tqt.tables.storage import history


@pytest.fixture
def owner(db):
    quests.add(Account.first(), DEN)
    return Account.first()


@pytest.fixture
def host(owner, client):
    client.force_login(owner)
    return client


def switches_at(response):
    table = Table.objects.get(key=response.url.split("/")[2])
    return LiveTable(table).match.game.scenario.switches


def test_the_switches_reach_the_table_and_are_remembered(host):
    chosen = ("cooperative", "groups")
    assert switches_at(host.post("/cards/play/mountain/", {"switches": chosen})) == chosen
    assert [s["id"] for s in host.get("/cards/").context["switches"] if s["on"]] == list(chosen)
    assert switches_at(host.post("/cards/play/mansion/", {"as_before": 1})) == chosen
    assert switches_at(host.post("/cards/play/mansion/", {"switches": ""})) == ()


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [(["cooperative", "assault"], "Co-operative"), (["groups", "flying"], "“flying”")],
)
def test_impossible_switches_open_no_table(host, chosen, cause):
    page = host.post("/cards/play/mansion/", {"switches": chosen})
    assert page.status_code == 400 and cause in page.context["error"]
    assert not Table.objects.exists()


@pytest.mark.rule("qc/carry-over")
def test_one_who_exits_begins_the_next_game_with_their_levels_and_items(host):
    Game(host, "duelist").win(RING)
    players = Game(host, "duelist", "seer").live.match.state.players
    assert (players["duelist"].level, players["duelist"].items) == (2, [RING])
    assert (players["seer"].level, players["seer"].items) == (1, [])
    page = host.get("/cards/")
    assert "Swordplay, Level 2" in page.text and BOX.items[RING].name in page.text
    assert len(page.context["tables"]) == 1
    assert kept(Account.objects.create_user("rival")) == {}


@pytest.mark.rule("qc/carry-over")
def test_the_eliminated_start_afresh_unless_that_is_undone(host, owner):
    Game(host, "duelist").win(RING)
    game = Game(host, "duelist").die()
    assert kept(owner) == {}
    game.go(history.undo)
    assert kept(owner) == {"duelist": Veteran(2, items=(RING,))}


def test_sitting_out_or_being_left_on_the_board_changes_nothing(host, owner):
    Game(host, "duelist").win(RING)
    Game(host, "warden").die()
    Game(host, "seer", "duelist").win(WAND).delete()
    assert kept(owner) == {"duelist": Veteran(2, items=(RING,)), "seer": Veteran(2, items=(WAND,))}


def test_undo_takes_an_exit_back_and_another_exit_counts_once(host, owner):
    game = Game(host, "duelist").win(RING)
    assert kept(owner)
    game.go(history.undo, 2)
    assert kept(owner) == {}
    game.do("exit")
    game.answer(WAND)
    assert kept(owner) == {"duelist": Veteran(2, items=(WAND,))}


def test_two_tables_at_once_lose_nothing(host, owner):
    first, second, idle = (Game(host, "duelist") for _ in range(3))
    second.win(WAND)
    first.win(RING)
    idle.do("exit")
    assert kept(owner) == {"duelist": Veteran(2, items=(WAND, RING))}


@pytest.mark.parametrize("dies_first", [True, False])
def test_endings_count_in_the_order_of_play_and_not_of_reading(host, owner, dies_first):
    first, second = Game(host, "duelist"), Game(host, "duelist", "seer")
    if dies_first:
        second.die()
    first.win(RING)
    if not dies_first:
        second.die()
    second.do("exit", "seer")
    assert kept(owner) == ({"duelist": Veteran(2, items=(RING,))} if dies_first else {})


def test_a_table_that_is_deleted_unread_still_counts_as_it_last_stood(host, owner):
    Game(host, "duelist").win(RING).delete()
    undone = Game(host, "seer").win(WAND)
    kept(owner)
    undone.go(history.undo, 2)
    undone.delete()
    assert kept(owner) == {"duelist": Veteran(2, items=(RING,))}


def test_an_account_can_be_deleted_with_its_tables(host, owner):
    Game(host, "duelist").win(RING)
    owner.delete()
    assert not Ending.objects.exists()


def test_starting_afresh_holds_although_the_old_table_plays_on(host, owner):
    game = Game(host, "duelist", "seer").win(RING)
    host.post("/cards/characters/duelist/afresh/")
    game.do("exit", "seer")
    assert kept(owner) == {}
    Game(host, "duelist").win(WAND)
    assert kept(owner) == {"duelist": Veteran(2, items=(WAND,))}
    assert host.post("/cards/characters/nobody/afresh/").status_code == 404


def test_an_unreadable_table_stops_neither_the_page_nor_its_deletion(host):
    game = Game(host, "duelist")
    game.live.table.revisions.update(snapshot=b"damaged")
    assert len(host.get("/cards/").context["tables"]) == 1
    game.delete()
    assert not Table.objects.exists()


def test_overlapping_games_carry_losses_and_keep_the_limits():
    before, after = Veteran(2, items=(RING,)), Veteran(1, items=(CLOAK,))
    meanwhile = Veteran(3, "stealth", 3, (RING, WAND))
    assert merged(BOX, meanwhile, before, after) == Veteran(2, "stealth", 2, (WAND, CLOAK))
    best = tuple(card.sides[0] for card in BOX.item_cards if card.value == 15)[:6]
    full = Veteran(items=(RING, *best[:5]))
    assert merged(BOX, full, Veteran(), Veteran(items=best[5:])).items == best
