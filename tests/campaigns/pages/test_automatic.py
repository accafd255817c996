"""A campaign in which the app is the Warlock, so that its host must be told no secret."""

import html

import pytest

from adventures import library
from campaigns.models import Campaign, Chapter
from campaigns.services import departure
from tests.support.campaigns.playing import form_in, set_out
from tqt.engine.commands import Command
from tqt.engine.seats import GAME_MASTER, MASTER
from tqt.tables.live.table import LiveTable
from tqt.tables.storage import history


@pytest.fixture
def solo(ew):
    ew.post("/campaigns/new/", {"name": "Alone", "party": ["dwarf"], "automatic": "on"})
    campaign = Campaign.objects.get(name="Alone")
    campaign.chapters.update(title="CANARY")
    return campaign


def pages(client, campaign):
    paths = ["", "next/", "summary/", "story/", "chronicle/", "options/", "diagram/new/"]
    paths += [f"diagram/{pk}/" for pk in campaign.chapters.values_list("pk", flat=True)[:2]]
    responses = [client.get(f"/campaigns/{campaign.pk}/{path}", follow=True) for path in paths]
    assert {response.status_code for response in responses} == {200}
    return html.unescape("".join(response.text for response in responses))


def play(table, *commands):
    live = LiveTable(table)
    match, position = live.match, live.position
    for command in commands:
        step = match.submit(GAME_MASTER, command)
        match, position = step.match, history.append(position, step)


@pytest.mark.rule("3.2", "T8")
def test_no_page_names_an_adventure_to_come(ew, solo):
    assert "CANARY" not in pages(ew, solo)
    assert set_out(solo).table.bots == [MASTER]
    assert "CANARY" not in pages(ew, solo)
    departure.call_off(solo, 1)
    Campaign.objects.update(automatic=False)
    assert "CANARY" in pages(ew, solo)


@pytest.mark.rule("T8")
def test_the_end_leads_to_the_summary_and_only_that_adventure_is_unveiled(ew, solo):
    Chapter.objects.filter(code="0-a").update(title="FINCH")
    table = set_out(solo).table
    play(table, Command("begin"), Command("finish", value="won"))
    live = LiveTable(table)
    assert not live.viewer_as("master", None).is_master
    assert ew.get(f"/t/{table.key}/replay/").url == f"/t/{table.key}/tv/replay/"

    summary = ew.get(f"/t/{table.key}/after/", follow=True)
    assert "FINCH" in summary.text
    ew.post(f"/campaigns/{solo.pk}/summary/", form_in(summary, "recap"))
    assert solo.outings.get(settled=True).title == "FINCH"
    assert "FINCH" in ew.get(f"/campaigns/{solo.pk}/").text
    assert "CANARY" not in pages(ew, solo)


@pytest.mark.rule("3.2", "T8")
def test_the_hall_and_the_list_of_maps_keep_the_story_secret_until_asked(ew):
    ew.post("/campaigns/new/", {"name": "Alone", "party": ["dwarf"], "automatic": "on"})
    campaign = Campaign.objects.get(name="Alone")
    set_out(campaign)
    departure.call_off(campaign, 1)
    titles = [entry.adventure.title for entry in library.bundled()]

    def named(text):
        return [title for title in titles if title in html.unescape(text)]

    hall = ew.get("/").text
    assert named(hall + pages(ew, campaign)) == []
    assert hall.count('href="/adventures/"') == hall.count("Open the workshop anyway") == 1
    assert named(ew.get("/?spoilers").text) == titles
    ew.post(f"/campaigns/{campaign.pk}/delete/")
    assert named(ew.get("/").text) == titles


@pytest.mark.rule("T9")
def test_the_summary_counts_no_commands_and_still_notices_a_new_one(ew, solo):
    table, address = set_out(solo).table, f"/campaigns/{solo.pk}/summary/"
    play(table, Command("begin"))
    form = form_in(ew.get(address), "recap")
    assert not form["revision"][0].isdecimal()
    play(table, Command("finish", value="won"))
    refused = ew.post(address, form)
    assert "The game has moved on" in refused.text
    ew.post(address, form_in(refused, "recap"))
    assert solo.outings.get().settled
