"""The EW's readings and dice: the form, whose they are, and how they reach a table."""

import re

import pytest
from django.test import Client
from msgspec import msgpack

from campaigns.hall.settings_form import SettingsForm, values_of
from campaigns.services.preferences import content_for
from tests.support.clients import Cast
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.content import Readings

DEFAULTS = values_of(bundled())
READINGS = {
    "metric": "chebyshev",
    "monsters_fumble": False,
    "shot_crowns": "doubling",
    "open_hands": True,
}
NO_MOVEMENT = {name: 0 for name in DEFAULTS if name.startswith("movement_")}
CHANGED = DEFAULTS | READINGS | NO_MOVEMENT | {"movement_5": 100, "combat_fumble": 0}


def signed_in(name):
    client = Client()
    client.account = Account.objects.create_user(name)
    client.force_login(client.account)
    return client


@pytest.fixture
def ew(db):
    return signed_in("ew")


def test_the_untouched_form_is_the_bundled_content():
    form = SettingsForm(DEFAULTS)
    assert form.is_valid()
    assert form.content() == bundled()


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        *(
            ({"combat_kite": weight}, "Use a whole number from 0 to 100.")
            for weight in ("", "-1", "101", "1.5", "two", "NaN", "9" * 5000)
        ),
        (NO_MOVEMENT, "Give at least one face a weight above 0."),
        ({"metric": "furlongs"}, "Pick one of these."),
        ({"open_hands": ""}, "Pick one of these."),
    ],
)
def test_a_mistake_is_named_once_with_the_input_kept_and_nothing_saved(ew, wrong, error):
    typed = DEFAULTS | {"combat_skull": 77, "shot_crowns": "doubling"} | wrong
    page = ew.post("/settings/", typed).text
    assert re.findall(r'class="error"[^>]*>(.*?)<', page) == [error]
    assert 'name="combat_skull" value="77"' in page
    assert re.search(r'value="doubling"[^>]* checked', page)
    assert content_for(ew.account) == bundled()


def test_each_account_has_its_own(ew):
    rival = signed_in("rival")
    ew.post("/settings/", CHANGED)
    assert rival.get("/settings/").context["form"].data == DEFAULTS
    rival.post("/settings/", DEFAULTS | {"combat_oval": 9})
    assert values_of(content_for(ew.account)) == CHANGED
    assert values_of(content_for(rival.account)) == DEFAULTS | {"combat_oval": 9}


def test_presets_and_previews_fill_the_page_and_save_nothing(ew):
    ew.post("/settings/", CHANGED)
    rare = ew.post("/settings/", CHANGED | {"do": "rare-ends"}).context["form"]
    assert rare.content().combat_die.weights == (9, 6, 3, 1, 1)
    assert rare.content().movement_die.weights == (3, 3, 3, 3, 3, 3, 1, 1)
    assert rare.content().readings == Readings(**READINGS)
    assert ew.post("/settings/", {"do": "defaults"}).context["form"].content() == bundled()
    odds = ew.post("/settings/", DEFAULTS | {"do": "preview"}).text
    assert "<b>37.5%</b>" in odds
    assert "<b>49%</b> of rolls with 5 dice" in odds
    assert values_of(content_for(ew.account)) == CHANGED


def test_a_new_table_gets_a_copy_and_a_running_one_keeps_its_own(ew):
    for values in (CHANGED, DEFAULTS):
        ew.post("/settings/", values)
        ew.post("/play/0-a/")
    tables = ew.account.tables.order_by("pk")
    first, second = (msgpack.decode(table.scenario, type=Scenario).content for table in tables)
    assert first.readings == Readings(**READINGS)
    assert first.combat_die.weights == (3, 2, 1, 1, 0)
    assert first.movement_die.faces == bundled().movement_die.faces
    assert second == bundled()


def test_loaded_dice_fall_that_way(own_account):
    own_account.post("/settings/", {name: str(value) for name, value in CHANGED.items()})
    cast = Cast(own_account, dice="app").begin()
    try:
        for seat in ("barbarian", "dwarf"):
            cast.ew.play("move", seat)
            cast.ew.play("end_turn", seat)
        assert re.findall(r"#die-(\w+)", "".join(cast.ew.catch_up().lines)) == ["5"] * 4
    finally:
        cast.close()


def test_a_page_left_open_saves_only_what_was_changed_on_it(ew):
    opened = DEFAULTS | {"seen": ew.get("/settings/").context["seen"]}
    ew.post("/settings/", opened | {"combat_oval": 9, "open_hands": True})
    ew.post("/settings/", opened | {"metric": "chebyshev"})
    both = {"combat_oval": 9, "open_hands": True, "metric": "chebyshev"}
    assert ew.get("/settings/").context["form"].data == DEFAULTS | both
