"""What goes into a pack, and what never does."""

import pytest
from msgspec.structs import replace

from adventures import library
from adventures.compendium import changes
from adventures.content.file_cards import FileCards
from adventures.formats.errors import BadFile
from adventures.library import quests
from campaigns.models import Vote
from campaigns.packs import limits, making, reading
from campaigns.packs.making import Choice
from campaigns.services import players
from tests.support.adventures.documents import build
from tests.support.campaigns.packs import (
    GOBLIN,
    HIDE,
    NEWT,
    card,
    document,
    holdings,
    install,
    monster,
    packed,
    portrait,
    unzipped,
)
from tests.support.campaigns.playing import correct, form_in, night
from tests.support.campaigns.transfer import browser


def made(owner, **choice):
    return reading.read(bytes(making.make(owner, "Some", Choice(**{"cards": ()} | choice)).file))


def test_all_of_it_reaches_a_friend(maker, friend):
    install(friend, packed(maker))
    assert holdings(friend) == holdings(maker)
    assert len(holdings(friend)["pictures"]) == 3
    assert library.find(friend, "lair").adventure.tracing


@pytest.mark.slow
def test_a_card_brings_what_it_needs_and_nothing_else(maker):
    pack = made(maker, cards=(NEWT,))
    assert set(pack.cards) == {NEWT, HIDE}
    assert list(pack.pictures) == [card(maker, NEWT).portrait]
    assert not (pack.boards or pack.adventures or pack.document.diagram or pack.document.dice)


def test_a_diagram_brings_its_adventures_and_they_bring_their_cards(maker):
    pack = made(maker, campaign=maker.campaigns.get().pk)
    assert list(pack.adventures) == ["lair"]
    assert set(pack.cards) == set(pack.document.unlisted) == {NEWT, HIDE}


@pytest.mark.slow
def test_an_adventure_with_cards_of_its_own_keeps_them_apart(maker, friend):
    theirs = {GOBLIN: replace(card(maker, GOBLIN), lp=7, portrait=portrait(maker, "pink"))}
    library.add_draft(maker, build(title="Borrowed"), FileCards(theirs, complete=True))
    install(friend, packed(maker))
    assert card(friend, GOBLIN).lp == 4
    assert library.find(friend, "borrowed").file_cards == FileCards(theirs, complete=True)
    assert theirs[GOBLIN].portrait in holdings(friend)["pictures"]


@pytest.mark.slow
def test_a_draft_travels_as_a_draft_but_not_one_of_quest_cards(maker, friend):
    library.add_draft(maker, build(title="Unfinished", starts=[]))
    quests.add(maker, replace(quests.bundled()[0].adventure, title="No cards", deck=()))
    install(friend, packed(maker))
    assert {row.title for row in friend.adventures.all()} == {
        "Lair", "Side Trip", "Attic", "Unfinished",
    }  # fmt: skip
    assert "unfinished" not in {entry.id for entry in library.playable(friend)}


def test_playing_a_campaign_changes_no_byte_of_its_pack(maker):
    campaign, before = maker.campaigns.get(), packed(maker)
    player = players.add(campaign, "Anastasia", "dwarf")
    first, second, third = campaign.chapters.all()
    night(campaign, chapter=first.pk)
    correct(campaign, "dwarf", note="Bribed the ferryman", gold=4321)
    campaign.variables.create(name="traitor", value=1)
    Vote.objects.create(player=player, chapter=second)
    campaign.chapters.filter(pk=second.pk).update(offered=True, chosen=True)
    campaign.chapters.filter(pk=third.pk).update(waived=True)
    maker.made_packs.update(edition=0)
    assert campaign.outings.get().settled
    after = packed(maker)
    assert after == before
    text = b"".join((*map(str.encode, unzipped(after)), *unzipped(after).values()))
    assert b"Wet steps" in text
    for secret in (
        "Anastasia",
        player.key,
        "Fridays",
        campaign.uid,
        "ferryman",
        "traitor",
        "maker",
    ):
        assert str(secret).encode() not in text


@pytest.mark.slow
def test_making_it_again_gives_its_next_edition(maker):
    first, second, other = (document(packed(maker, t)) for t in ("Box", "Box", "Other"))
    assert (first["edition"], second["edition"], other["edition"]) == (1, 2, 1)
    assert first["id"] == second["id"] != other["id"]


@pytest.mark.slow
def test_it_can_be_renamed_but_not_over_another(maker):
    id, _other = document(packed(maker, "Box"))["id"], packed(maker, "Other")
    pk = maker.made_packs.get(title="Box").pk
    assert str(making.make(maker, "Crate", Choice(), pk).uid) == id
    with pytest.raises(BadFile, match="another pack called “Other”"):
        making.make(maker, "Other", Choice(), pk)


@pytest.mark.slow
def test_no_pack_is_made_that_would_be_refused(maker, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ADVENTURES", 2)
    with pytest.raises(BadFile, match="limit of 2 adventures"):
        packed(maker)
    assert not maker.made_packs.exists()


@pytest.mark.slow
def test_the_page_starts_with_the_box_and_remembers_what_was_ticked(maker):
    client = browser(maker)
    form = form_in(client.get("/packs/new/"), "title")
    assert (len(form["card"]), len(form["board"]), form["dice"]) == (5, 1, ["on"])
    assert (form["adventure"], form["campaign"], form["readings"]) == ([], [""], [])
    ticked = {"title": "Box", "about": "One\r\nTwo", "adventure": "attic", "dice": []}
    assert (
        "Edition 1 of “Box” is ready" in client.post("/packs/new/", form | ticked, follow=True).text
    )
    address = f"/packs/made/{maker.made_packs.get().pk}/"
    changes.save(maker, {("sheets", "own_late"): monster("Latecomer")})
    again = form_in(client.get(address), "title")
    assert (len(again["card"]), again["adventure"], again["dice"]) == (6, ["attic"], [])
    client.post(address, again)
    download = client.get(f"{address}file/")
    assert 'filename="box_2.tqt-pack"' in download["Content-Disposition"]
    pack = reading.read(download.getvalue())
    assert (pack.document.edition, pack.document.about, len(pack.cards)) == (2, "One\nTwo", 6)


@pytest.mark.parametrize(
    ("sent", "words"),
    [({}, "Tick something"), ({"card": "sheets.own_gone"}, "has been deleted")],
)
@pytest.mark.slow
def test_the_page_says_why_it_made_nothing(guest, sent, words):
    assert words in guest.post("/packs/new/", {"title": "Box"} | sent).text
    assert not guest.account.made_packs.exists()


@pytest.mark.slow
def test_the_page_keeps_a_title_that_is_secret_from_the_host(maker):
    maker.campaigns.update(automatic=True)
    page = browser(maker).get("/packs/new/").text
    assert "Side Trip" in page
    assert "Lair" not in page
