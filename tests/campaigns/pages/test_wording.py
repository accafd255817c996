"""Sheets, offers and the chronicle say what is so, to whoever reads them."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.services import players, preparation
from tests.support.campaigns.playing import correct, deal, set_out
from tqt.dungeon.rules.heroic.states.addiction import VIAL


def read(client, path):
    return re.sub(r"\s+", " ", strip_tags(client.get(path).text))


@pytest.mark.parametrize(("face", "verdict"), [("crown", "is passed"), ("fumble", "is failed")])
@pytest.mark.parametrize("page", ["", "adventurers/barbarian/print/"])
def test_a_test_that_is_rolled_is_not_due(campaign, ana, client, face, verdict, page):
    correct(campaign, "barbarian", stage=1, vials=1)
    assert "A test is due" in read(client, players.link(ana) + page)
    preparation.take_test(campaign, "barbarian", face)
    sheet = read(client, players.link(ana) + page)
    assert ("A test is due" in sheet, verdict in sheet) == (False, True)


def test_a_dose_that_is_drunk_is_not_asked_for(campaign, ana, client):
    correct(campaign, "barbarian", stage=2, give=[VIAL])
    preparation.dose(campaign, "barbarian", drinks=True)
    set_out(campaign, on_paper=True)
    assert "Spend a vial" not in read(client, players.link(ana))


def test_each_side_s_chronicle_names_the_other(campaign, ana, ben, client):
    deal(campaign, "barbarian", gives=("claymore",), partner="dwarf")
    assert "Trade with Dwarf Delver" in read(client, f"{players.link(ana)}chronicle/")
    assert "Trade with Barbarian" in read(client, f"{players.link(ben)}chronicle/")


def test_an_offer_is_worded_from_the_reader_s_side(campaign, ana, ben, client):
    correct(campaign, "dwarf", gold=30)
    deal(campaign, "barbarian", ana, gives=("claymore",), gold=-30, partner="dwarf")
    hers, his = (read(client, players.link(player)) for player in (ana, ben))
    assert (
        "Barbarian: Gives Smiling Devil Claymore. Is paid 30 gold. Waiting for the partner" in hers
    )
    assert "Dwarf Delver: Pays 30 gold. Gets Smiling Devil Claymore. Waiting for your answer" in his
