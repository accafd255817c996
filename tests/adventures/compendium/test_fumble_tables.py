"""The five fumble tables are edited in the compendium, and read wherever they are used."""

import pytest
from django.test import Client

from adventures.content import card_export, store
from adventures.content.store import content_of
from adventures.formats.errors import BadFile
from adventures.models import OwnCard
from campaigns.services import roster
from tests.support.adventures.compendium import remove, save, send, signed_in
from tests.support.adventures.own_box import hand_over, retire, table
from tests.support.campaigns.transfer import exported, upload
from tests.support.dungeon.odds import odds
from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Packed

OUCH = {"name": "<Ouch>", "text": "100% your own fault.", "negates": 3, "effects.new": "wound"}


def played_with(client, picture="H m"):
    tables = {each: store.section_of(content_of(client.account), each) for each in store.FUMBLES}
    return Stage(picture, sheets={"hero": {"attack": 5}, "minion": {"lp": 9}}, content=tables)


@pytest.mark.rule("8.12")
def test_an_edited_row_is_played(ew):
    save(ew, "attack_fumbles/6", OUCH)
    stage = played_with(ew)
    stage.attack("hero", "m1", "skull skull skull skull fumble", "6", "kite kite")
    assert (stage["m1"].lp, stage["hero"].lp) == (8, 7)
    assert "<Ouch> 100% your own fault." in stage.log()


@pytest.mark.rule("8.12")
def test_the_opponent_cannot_pick_a_row_that_only_picks_another(ew):
    save(ew, "attack_fumbles/1", twist="choose")
    stage = played_with(ew)
    stage.attack("hero", "m1", "skull skull skull skull fumble", "1")
    assert set(stage.options) == {*"23456", "crown"}


@pytest.mark.rule("6.14")
def test_a_figure_that_its_movement_fumble_kills_is_led_nowhere(ew):
    save(ew, "movement_fumbles/1", {"effects.new": "wound"})
    save(ew, "movement_fumbles/1", {"effects.0.lp": 99})
    stage = played_with(ew, "H F . m")
    stage.move("hero", "fumble 1")
    assert (stage["hero"].on_board, stage.prompt, stage.state.move) == (False, None, None)


def test_a_blow_has_no_odds_if_the_defenders_fumble_can_wound_too(ew):
    save(ew, "attack_fumbles/6", OUCH)
    assert odds(played_with(ew))
    save(ew, "defense_fumbles/6", OUCH)
    assert not odds(played_with(ew))


def test_the_reference_and_print_have_the_rows_that_are_played(ew):
    save(ew, "shot_fumbles/6", OUCH)
    shown, key = "<b>&lt;Ouch&gt;</b> 100% your own fault.", table(ew).table
    assert shown in ew.get("/rules/").text
    assert shown in ew.get("/adventures/print/cards/?deck=fumbles").text
    remove(ew, "shot_fumbles/6")
    assert shown not in ew.get("/rules/").text
    phone, panel = Client(), f"/rules/?panel&table={key.key}"
    assert shown not in phone.get(panel).text
    phone.post(f"/j/{key.code}/", {"name": "Ana"})
    assert f"?panel&amp;table={key.key}" in phone.get(f"/t/{key.key}/phone/").text
    assert shown in phone.get(panel).text


def test_a_whole_table_is_reset(ew):
    for row in ("defense_fumbles/1", "defense_fumbles/crown", "movement_fumbles/2"):
        save(ew, row, name="Mine")
    ew.post("/compendium/fumbles/defense_fumbles/reset/")
    assert list(OwnCard.objects.values_list("section", "key")) == [("movement_fumbles", "2")]


@pytest.mark.parametrize(
    ("row", "wrong", "error"),
    [
        ("attack_fumbles/1", {"twist": "jam"}, "no longer, among the choices"),
        ("attack_fumbles/5", {"twist": "choose"}, "can do nothing else"),
        ("movement_fumbles/5", {"twist": "lost"}, "shoves nobody"),
        ("shot_fumbles/6", {"effects.new": "summon"}, "cannot be used here"),
    ],
)
def test_what_a_table_could_not_carry_out_is_refused(ew, row, wrong, error):
    assert error in send(ew, row, wrong).text
    assert not OwnCard.objects.exists()


def test_a_row_cannot_be_added_or_retired(ew):
    assert ew.get("/compendium/attack_fumbles/1/copy/").status_code == 404
    retire(ew, "attack_fumbles/1")
    assert not OwnCard.objects.exists()
    with pytest.raises(BadFile, match="one row for each face"):
        card_export.unpack([Packed("attack_fumbles", "own_7", 1, {"name": "Seven", "text": ""})])


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_the_rows_travel_with_an_adventure_and_a_campaign(ew):
    save(ew, "attack_fumbles/6", OUCH)
    mine, friend = content_of(ew.account).attack_fumbles, signed_in("friend")
    id = hand_over(ew, "0-a", friend)
    assert table(friend, f"/play/{id}/").scenario.content.attack_fumbles == mine
    assert "Adopt &lt;Ouch&gt;" in friend.get(f"/adventures/{id}/cards/").text
    upload(friend, exported(roster.found(ew.account, "Ours", ["dwarf"])))
    assert friend.account.campaigns.get().content.attack_fumbles == mine
