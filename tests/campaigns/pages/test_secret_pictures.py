"""A player's link leads to none of the EW's own pictures, even once the adventure is over."""

import json
import re

import pytest
from django.test import Client
from django.urls import reverse

from adventures import library
from adventures.formats import files
from campaigns.services import choosing
from tests.support.adventures.maps import paint
from tests.support.campaigns.games import StoredStage, settle_as_filled_in
from tests.support.campaigns.playing import add_chapter, set_out
from tests.support.routes import routes
from tests.support.tables.secret_pictures import SIZE, traced
from tqt.tables.storage import attachments


@pytest.mark.rule("T8")
@pytest.mark.slow
@pytest.mark.parametrize("from_book", [False, True], ids=["tracing", "attachment"])
def test_no_page_of_a_player_has_it_or_names_it(campaign, ew, ana, from_book):
    entry = library.add(campaign.owner, files.read(json.dumps(traced())))
    choosing.choose(campaign, add_chapter(campaign, "Cellar", adventure=entry.id).pk)
    table = set_out(campaign, from_book=from_book).table
    attachments.store(table, paint(SIZE, format="WEBP") if from_book else None)
    table.refresh_from_db()
    stage, name = StoredStage(table), attachments.name_of(table) or "tracing"
    stage.do("begin")
    stage.do("deal")
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert ew.get(reverse("table-picture", args=[table.key, name]))["Content-Type"] == "image/webp"

    link = re.search(r"/p/([\w-]+)/", ew.get(f"/campaigns/{campaign.pk}/players/").text)[1]
    values = {"token": link, "kind": "barbarian", "number": 1, "name": name, "part": "monsters"}
    answered = {}
    for route, arguments in routes():
        if route.startswith("player"):
            path = reverse(route, kwargs={each: values[each] for each in arguments})
            for query in ("", "?steps", "?steps&view=all"):
                answer = Client().get(path + query, follow=True)
                answered[route] = answer.status_code
                assert not re.search("tracing|attached-", answer.text), route
    assert (answered["player-replay"], answered["player-replay-picture"]) == (200, 404)
