"""The party's journal, and who can read private notes."""

import json

import pytest

from campaigns.models import PrivateNotes
from campaigns.services import players
from campaigns.services.journal.notes import MOST_STORED
from campaigns.transfer import importing
from tests.support.campaigns.journal import Phone, draft
from tests.support.campaigns.playing import everything, night, set_out
from tests.support.campaigns.transfer import NASTY, document, read
from tqt.accounts.models import Account

SECRET = "I mean to rob the Dwarf"


@pytest.mark.rule("T34")
def test_neither_the_link_nor_the_seat_nor_the_database_opens_private_notes(campaign, ana, ew):
    phone = Phone(ana)
    phone.write("notes", SECRET)
    set_out(campaign)
    assert phone.sit_down().read("notes") == SECRET

    warlock = Phone(ana)
    warlock.client = ew
    assert warlock.read("notes") == ""
    assert warlock.sit_down().read("notes") == ""
    assert "Barbarian" in warlock.words("persona")

    key, stored = phone.client.cookies["tqt-notes"].value, str(everything())
    assert PrivateNotes.objects.get().text in stored
    assert ("rob the" in stored, key in stored) == (False, False)
    assert PrivateNotes.objects.get().text not in json.dumps(document(campaign))


def test_private_notes_outlast_an_adventure_and_a_new_link(campaign, ana):
    set_out(campaign)
    phone = Phone(ana).sit_down()
    phone.write("notes", SECRET)
    night(campaign)
    players.revoke(campaign, ana.pk)
    assert phone.get("notes").status_code == 404

    ana.refresh_from_db()
    phone.address = Phone(ana).address
    assert phone.read("notes") == SECRET


def test_the_key_brings_the_notes_to_another_phone_which_keeps_its_own(ana):
    old, new = Phone(ana), Phone(ana)
    old.write("notes", SECRET)
    new.write("notes", "Written here")
    assert "no key" in new.post("key", key="open sesame").json()["error"]
    assert "No notes have" in new.post("key", key="B" * 20).json()["error"]
    assert new.read("notes") == "Written here"

    new.post("key", key=f" {old.get('notes').json()['key'].lower()} ")
    assert new.read("notes") == old.read("notes") == f"{SECRET}\n\nWritten here"


@pytest.mark.rule("T34")
@pytest.mark.parametrize("part", ["notes", "party"])
def test_a_draft_whose_answer_was_lost_counts_once(ana, part):
    phone, edits = Phone(ana), [(0, 0, "🐉 a"), (3, 0, "b"), (4, 0, "c")]
    for sent in (2, 2, 3, 1):
        answer = phone.send(part, draft("", *edits[:sent], writer="tab"))
    assert answer.json()["text"] == "🐉 abc"


def test_two_players_write_in_the_journal_at_once_and_it_is_exported(campaign, ana, ben):
    first, second = Phone(ana), Phone(ben)
    base = first.write("party", "Clues: ")
    first.send("party", draft(base, (7, 0, NASTY)))
    second.send("party", draft(base, (0, 0, "Our "), (11, 0, "a bell\0")))
    assert first.read("party") == f"Our Clues: {NASTY}\na bell"

    export, rival = read(document(campaign)), Account.objects.create_user("rival")
    there = importing._add(rival, export, is_copy=False).campaign
    assert Phone(there.players.first()).read("party") == first.read("party")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (draft("", (0, 0, "x" * MOST_STORED)), "more than 60000"),
        (draft("", (-1, 0, "x")), "could not be read"),
        (b"\xff{", "could not be read"),
    ],
    ids=["long", "misplaced", "garbled"],
)
def test_a_bad_draft_is_refused_and_changes_nothing(ana, body, cause):
    phone = Phone(ana)
    phone.write("party", "Kept")
    assert cause in phone.send("party", body).json()["error"]
    assert phone.read("party") == "Kept"
