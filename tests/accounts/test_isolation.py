"""Two Warlocks on one site: neither sees nor changes a thing of the other's."""

import json
from datetime import timedelta
from io import BytesIO

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from adventures import library
from adventures.content.store import content_of
from adventures.formats import files
from adventures.library import both_games
from campaigns.models import Chapter, Player
from campaigns.services import players, roster
from tests.support.adventures.compendium import photo, save, signed_in
from tests.support.campaigns.playing import night, set_out
from tests.support.campaigns.questcards import DEN, RING, Game
from tests.support.routes import routes

pytestmark = [pytest.mark.rule("T14"), pytest.mark.slow]

MARK = "Zanzibar"
# Each takes the id of a row, which is the same kind of number in every campaign.
ACTIONS = ("offer", "choose", "erase", "assign", "revoke", "remove_player", "pack", "approve")


def furnish(client, adventure, mark):
    """One of everything, under the same ids for whoever asks. Returns the routes' arguments."""
    account = client.account
    entry = library.add(account, files.read(json.dumps(adventure | {"title": "Own"})))
    marked = files.read(json.dumps(adventure | {"title": f"{mark} keep"}))
    library.change(account, entry.id, marked, 0)
    save(client, "sheets/goblin", name=f"{mark} imp", upload=photo())
    save(client, "sheets/wizard", name=f"{mark} mage")
    card = save(client, "sheets/orc/copy", name=f"{mark} orc")
    quest = both_games.add(account, DEN).id
    heard = timezone.now() + timedelta(hours=1)
    account.lab_runs.create(adventure=entry.id, seed=1, games=9, heard=heard)
    client.post(f"/play/{entry.id}/")
    campaign = roster.found(account, f"{mark} nights", ["dwarf"])
    player = players.add(campaign, f"{mark} Ben", "dwarf")
    night(campaign)
    key = set_out(campaign).table.key
    values = {"adventure": entry.id, "quest": quest, "section": "sheets", "card": card}
    values |= {"pk": campaign.pk, "chapter": campaign.chapters.first().pk, "player": player.pk}
    return values | {"key": key, "kind": "dwarf", "deck": "spells", "character": "duelist"}


def walk(client, values, methods=("get", "post")):
    """Each route's answers, with the deleting done last."""
    known = {name: arguments for name, arguments in routes() if name not in ("logout", "backups")}
    last = ("delete", "discard", "remove")
    for method in methods:
        for name in sorted(known, key=lambda name: name.endswith(last)):
            path = reverse(name, kwargs={each: values.get(each, 1) for each in known[name]})
            response = getattr(client, method)(path)
            assert response.status_code < 500, name
            yield name, response.getvalue().decode(errors="replace")


def everything():
    ours = (model for model in apps.get_models() if not model.__module__.startswith("django."))
    return {(m.__name__, row["id"]): row for m in ours for row in m.objects.values()}


def export(client):
    return client.get(f"/campaigns/{client.values['pk']}/export/").getvalue()


@pytest.fixture
def owner(transactional_db, first_adventure):
    """Nothing that is theirs has changed by the end of the test."""
    client = signed_in("owner")
    client.values = furnish(client, first_adventure, MARK)
    Game(client, "duelist").win(RING)
    client.get("/cards/")
    assert client.account.endings.exists()
    before = everything()
    yield client
    now = everything()
    assert {key: now.get(key) for key in before} == before


def test_no_route_shows_or_changes_what_is_anothers(owner, first_adventure):
    seen = {name for name, text in walk(owner, owner.values, ["get"]) if MARK in text}
    assert seen > {"home", "library", "compendium", "lab", "campaign", "adventure-export"}
    portrait = content_of(owner.account).sheets["goblin"].portrait

    def leaks(values):
        return [name for name, text in walk(rival, values) if MARK in text or portrait in text]

    rival = signed_in("rival")
    assert leaks(owner.values) == []
    assert "/duelist/afresh/" in owner.get("/cards/").text
    assert "/duelist/afresh/" not in rival.get("/cards/").text

    # Now with namesakes of their own, which they use and delete.
    own = furnish(rival, first_adventure, "Ruritania")
    assert (own["adventure"], own["quest"]) == (owner.values["adventure"], owner.values["quest"])
    run = owner.account.lab_runs.get().pk
    rival.post(f"/play/{own['adventure']}/lab/", {"cancel": run})
    theirs = {"chapter": owner.values["chapter"], "who": "dwarf"}
    theirs |= dict.fromkeys(("whose", "to"), owner.values["player"])
    for action in ACTIONS:
        page = rival.post(f"/campaigns/{own['pk']}/", {"deed": action, **theirs}, follow=True)
        assert MARK not in page.text
    assert not Player.objects.get(pk=theirs["to"]).adventurers.exclude(campaign=owner.values["pk"])
    mixed = own | {"chapter": owner.values["chapter"]}
    assert [name for name, text in walk(rival, mixed) if MARK in text] == []
    assert not rival.account.adventures.filter(slug=own["adventure"]).exists()
    assert [name for name, text in walk(owner, owner.values, ["get"]) if "Ruritania" in text] == []


def test_a_campaign_that_is_handed_on_becomes_a_separate_one(owner):
    rival, file = signed_in("rival"), export(owner)
    for _time in ("added", "gone back to"):
        assert rival.post("/campaigns/import/", {"file": BytesIO(file)}).status_code == 302
    assert Chapter.objects.filter(campaign__owner=rival.account).exists()
    assert rival.get(f"/t/{owner.values['key']}/").status_code == 404
    for table in rival.account.tables.all():
        assert owner.get(f"/t/{table.key}/").status_code == 404
        rival.post(reverse("table-delete", args=[table.key]))
