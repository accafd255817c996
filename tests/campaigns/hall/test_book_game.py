"""Opening a table with no map from the hall."""

from tests.support.campaigns.playing import form_in
from tqt.dungeon.game import TseuQuesT
from tqt.tables.models import Table


def scenario_of(table):
    return TseuQuesT.load(bytes(table.scenario)).scenario


def test_the_halls_button_opens_a_table_with_no_map_whose_phones_act(ew):
    response = ew.post("/book/", form_in(ew.get("/"), "nonce"))
    table = Table.objects.get()
    assert response.url == f"/t/{table.key}/"
    assert table.phones_act
    assert scenario_of(table).adventure.map == ()
    hall = ew.get("/").text
    assert "An adventure from the Book" in hall
    assert f'href="/t/{table.key}/"' in hall


def test_a_form_sent_twice_opens_one_table_and_a_fresh_form_another(ew):
    form = form_in(ew.get("/"), "nonce")
    assert ew.post("/book/", form).url == ew.post("/book/", form).url
    assert Table.objects.count() == 1
    ew.post("/book/", form_in(ew.get("/"), "nonce"))
    assert Table.objects.count() == 2


def test_the_rules_and_a_title_can_be_chosen_first(ew):
    form = form_in(ew.get("/book/"), "title") | {"title": "The Maze", "switches": "anxiety"}
    ew.post("/book/", form)
    scenario = scenario_of(Table.objects.get(title="The Maze"))
    assert (scenario.adventure.title, scenario.switches) == ("The Maze", ("anxiety",))


def test_a_form_that_is_changed_and_sent_again_is_not_ignored(ew):
    form = form_in(ew.get("/book/"), "title")
    ew.post("/book/", form | {"title": "The Mace"})
    again = ew.post("/book/", form | {"title": "The Maze"})
    assert again.url == f"/t/{Table.objects.get(title='The Maze').key}/"


def test_a_title_that_is_too_long_is_refused_once(ew):
    response = ew.post("/book/", {"title": "m" * 201})
    assert response.text.count("at most 200 characters") == 1
    assert not Table.objects.exists()
