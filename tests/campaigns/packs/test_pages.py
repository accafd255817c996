"""The pages that install and remove a pack, and begin its campaign."""

import re
from io import BytesIO

import pytest
from django.utils.html import strip_tags

from adventures import library
from adventures.boards import store as boards
from adventures.compendium import changes
from campaigns.packs import diagrams, views
from tests.support.adventures.compendium import signed_in
from tests.support.adventures.documents import build
from tests.support.campaigns.packs import (
    GOBLIN,
    HIDE,
    NEWT,
    NOTE,
    altered,
    board,
    card,
    document,
    edit,
    holdings,
    install,
    monster,
    packed,
    rows,
    skulls,
    weigh,
)
from tests.support.campaigns.playing import form_in
from tests.support.campaigns.transfer import NASTY, upload


def look(client, file, path="/packs/"):
    return upload(client, file, path)


def answer(client, page, **changes):
    return client.post(page.request["PATH_INFO"], form_in(page, "stamp") | changes, follow=True)


@pytest.mark.parametrize("path", ["/packs/", "/adventures/import/"])
def test_it_shows_what_is_in_it_and_spoils_nothing(box, guest, path):
    before, page = holdings(guest.account), look(guest, box, path)
    for shown in ("Our box", "Giant Newt", "The Box", "Side Trip", "Attic", "diagram of 3"):
        assert shown in page.text
    for secret in ("Lair", "lair", "Drowned", "Wet steps", "Gulper", "drips", NOTE, "AAABB"):
        assert secret not in page.text
    assert holdings(guest.account) == before
    told = guest.get(page.request["PATH_INFO"], {"spoilers": ""}).text
    assert "Lair" in told
    assert NOTE not in told


@pytest.mark.slow
def test_the_monsters_that_an_adventure_brings_along_are_only_counted(maker, guest):
    library.add(maker, build(title="Den", monsters=[{"kind": "goblin", "at": [3, 1]}]))
    page = look(guest, packed(maker, cards=(), campaign=None, adventures=("lair", "den"))).text
    assert "2 names are kept back" in page
    assert "A stand-in that an adventure needs" in page
    assert not any(name in page for name in ("Newt", "Slimy", "Goblin"))


def test_only_what_is_ticked_is_replaced(box, guest, friend):
    edit(friend, GOBLIN, lp=9)
    weigh(friend, 5)
    page = look(guest, box)
    assert form_in(page, "stamp")["replace"] == ["card:sheets.orc", "card:attack_fumbles.1"]
    assert page.text.index("skull&nbsp;×9") < page.text.index("skull&nbsp;×5")
    done = answer(guest, page, replace=["setting:dice", "card:sheets.orc"])
    assert "Edition 1 of “Our box” is installed." in done.text
    assert "These stay as you had them: Goblin." in done.text
    assert (card(friend, GOBLIN).lp, skulls(friend)) == (9, 9)
    assert card(friend, ("sheets", "orc")).retired
    assert not card(friend, ("attack_fumbles", "1")).edited


def test_an_edit_in_another_tab_is_asked_about_afresh(box, guest, friend):
    page = look(guest, box)
    edit(friend, GOBLIN, lp=9)
    again = answer(guest, page)
    assert "Nothing was installed. Something has changed" in again.text
    assert "card:sheets.goblin" not in form_in(again, "stamp")["replace"]
    assert not friend.packs.exists()


@pytest.mark.slow
def test_sending_it_twice_installs_it_once(box, guest):
    page = look(guest, box)
    answer(guest, page)
    before = rows()
    assert "Nothing more was done" in answer(guest, page).text
    assert rows() == before
    assert "You have all of it" in look(guest, box).text


@pytest.mark.slow
def test_a_file_waits_only_for_its_own_account_and_not_for_ever(box, guest, friend):
    pages = [look(guest, altered(box, edition=n + 1)) for n in range(views.MOST_WAITING + 1)]
    assert friend.pack_uploads.count() == views.MOST_WAITING
    assert answer(signed_in("rival"), pages[-1]).status_code == 404
    answer(guest, pages[-1], cancel="1")
    assert friend.pack_uploads.count() == views.MOST_WAITING - 1
    assert not friend.packs.exists()


@pytest.mark.slow
def test_an_older_edition_and_a_namesake_are_pointed_out(box, guest, friend):
    changes.save(friend, {("sheets", "own_mine"): monster("giant newt")})
    assert "you keep both: giant newt" in look(guest, box).text
    install(friend, altered(box, edition=4))
    assert "older than the edition that you have" in look(guest, box).text


@pytest.mark.slow
def test_removing_shows_what_is_kept_and_looks_again_after_a_change(box, guest, friend):
    install(friend, box)
    page = guest.get(f"/packs/{friend.packs.get().pk}/remove/")
    edit(friend, GOBLIN, lp=9)
    page = answer(guest, page)
    assert "Something has changed" in page.text
    assert "You have edited it." in page.text
    assert "Kept: Goblin." in answer(guest, page).text
    assert "no longer installed" in answer(guest, page).text


@pytest.mark.slow
def test_a_strangers_text_stays_text(box, guest):
    boards = [document(box)["boards"][0] | {"name": NASTY}]
    page = look(guest, altered(box, title=NASTY, about=NASTY, boards=boards))
    pages = [page, answer(guest, page), guest.get("/campaigns/new/")]
    pages.append(guest.get(f"/packs/{guest.account.packs.get().pk}/remove/"))
    for each in pages:
        assert "&lt;script&gt;" in each.text
        assert "=<script>" not in each.text


def begin(client, **fields):
    page = client.get("/campaigns/new/", {"pack": client.account.packs.get().pk})
    sent = form_in(page, "name") | {"name": "Sundays"} | fields
    return client.post("/campaigns/new/", sent, follow=True)


@pytest.mark.slow
def test_a_new_campaign_takes_its_diagram_with_this_librarys_ids(maker, guest, friend):
    library.add(friend, build(title="Lair"))
    install(friend, packed(maker))
    assert "The Drowned King" in begin(guest).text
    mine, theirs = (diagrams.of(each.campaigns.get()) for each in (friend, maker))
    assert [chapter.adventure for chapter in mine] == ["0-a", "lair-2", ""]
    assert [chapter.after for chapter in mine] == [(), (0,), (0,)]
    assert (mine[0], mine[2], mine[1].teaser) == (theirs[0], theirs[2], "Wet steps")


@pytest.mark.slow
def test_against_the_app_its_titles_stay_secret(box, guest):
    install(guest.account, box)
    assert "Drowned" not in begin(guest, automatic="on").text
    assert "Lair" not in guest.get(f"/packs/{guest.account.packs.get().pk}/remove/").text


def removal_page(client):
    return client.get(f"/packs/{client.account.packs.get().pk}/remove/")


def folds(page):
    """The text of each folded list, by its heading."""
    found = re.findall(r"<summary><bdi>(.*?)</bdi>.*?</summary>(.*?)</details>", page.text, re.S)
    return {heading: " ".join(strip_tags(text).split()) for heading, text in found}


@pytest.mark.slow
def test_removing_tells_nothing_of_which_cards_a_hidden_adventure_has(maker, guest, friend):
    changes.save(maker, {(unused := ("sheets", "own_toad")): monster("Cave Toad")})
    install(friend, packed(maker))
    begin(guest, automatic="on")
    page = removal_page(guest)
    together = [text for text in folds(page).values() if re.search("Newt|Toad|Slimy", text)]
    assert together == ["Cave Toad, Giant Newt, Slimy Hide"]
    done = answer(guest, page)
    assert "Kept: Cave Toad, Giant Newt, Slimy Hide, 1 whose name is kept back." in done.text
    assert "Lair" not in page.text + done.text
    assert card(friend, unused)
    with pytest.raises(changes.Refused, match=r"used by: an adventure\.$"):
        changes.delete(friend, NEWT)


@pytest.mark.parametrize("automatic", [{}, {"automatic": "on"}])
@pytest.mark.slow
def test_no_page_names_a_card_that_is_kept_back(maker, guest, friend, automatic):
    library.add(maker, build(title="Den", monsters=[{"kind": "goblin", "at": [3, 1]}]))
    edit(friend, GOBLIN, lp=9)
    changes.save(friend, {("sheets", "own_mine"): monster("Giant Newt")})
    pages = [look(guest, packed(maker, cards=(), adventures=("den",)))]
    assert "9 → 4" in guest.get(pages[0].request["PATH_INFO"], {"spoilers": ""}).text
    pages.append(answer(guest, pages[-1]))
    begin(guest, **automatic)
    pages.append(removal_page(guest))
    edit(maker, NEWT, lp=6)
    pages.append(look(guest, packed(maker, cards=(), adventures=())))
    pages.append(answer(guest, pages[-1]))
    pages.append(look(guest, packed(maker, cards=(), adventures=(), campaign=None)))
    pages.append(answer(guest, pages[-1]))
    assert friend.packs.get().edition == 3
    for page in pages:
        assert not re.search("Newt|Slimy|Goblin|9 →", page.text)
        assert not (automatic and "Lair" in page.text)


@pytest.mark.slow
def test_a_conflict_says_what_differs_and_a_bare_retirement_is_none(box, guest, friend):
    edit(friend, GOBLIN, lp=9)
    edit(friend, ("sheets", "orc"), lp=7)
    boards.add(friend, board("The Box", "ZZZ"))
    page = look(guest, box)
    assert re.search(r"differs: [\w ]+ 9 → 4", page.text)
    assert "differs: 3×1 → 3×2" in page.text
    assert "card:sheets.orc" not in page.text


@pytest.mark.slow
def test_updating_and_removing_name_what_changes(maker, guest, friend):
    install(friend, packed(maker))
    changes.save(maker, {("sheets", "own_toad"): monster("Cave Toad")})
    edit(maker, NEWT, abilities=())
    changes.delete(maker, HIDE)
    shown = folds(page := look(guest, packed(maker)))
    assert shown["To be added"] == "Cave Toad"
    assert shown["Changed by this edition, and not edited by you"] == "Giant Newt"
    assert shown["No longer in the pack, and removed unless edited or in use"] == "Slimy Hide"
    answer(guest, page)
    shown = folds(removal_page(guest))
    assert shown["To be deleted"] == "Attic, Cave Toad, Giant Newt, Lair, Side Trip, The Box"
    assert "Goblin, Orc" in shown["To be put back"]


@pytest.mark.slow
def test_a_deleted_map_is_played_from_the_book_and_that_is_said(box, guest, friend):
    install(friend, box)
    friend.adventures.filter(slug="lair").delete()
    assert "deleted the map of 1 of its adventures" in begin(guest).text
    assert friend.campaigns.get().chapters.get(teaser="Wet steps").adventure == ""


@pytest.mark.slow
def test_a_pack_that_was_removed_meanwhile_begins_no_campaign(box, guest):
    install(guest.account, box)
    assert "no longer installed" in begin(guest, pack="99").text
    assert not guest.account.campaigns.exists()


@pytest.mark.parametrize("path", ["/campaigns/import/", "/backups/"])
@pytest.mark.slow
def test_the_other_pages_that_take_a_file_say_where_a_pack_goes(box, guest, path):
    assert "That is a pack." in guest.post(path, {"file": BytesIO(box)}, follow=True).text
