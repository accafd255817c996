"""The report's page, and remapping from it."""

import html
import re
import shlex
import sys

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db.models import F, Value
from django.db.models.functions import Replace
from django.urls import reverse

from adventures.formats import files
from adventures.importers import receipts
from adventures.models import StoredAdventure
from tests.support.adventures.quests import piece, xml
from tests.support.campaigns.playing import form_in
from tqt.accounts.models import Account

pytestmark = pytest.mark.django_db

QUEST = xml(piece("Teapot", 2, 2), piece("&lt;b&gt;Pot", 3, 3))


@pytest.fixture
def post(client):
    client.force_login(Account.objects.create_user("ew", password="x"))
    return lambda fields: client.post(reverse("import"), fields).text


def upload(post):
    return post({"file": SimpleUploadedFile("QUEST.XML", QUEST)})


def remap(post, page, kind):
    return post({"receipt": re.search('"receipt" value="(.*?)"', page)[1], "as:Teapot": kind})


def monsters():
    rows = StoredAdventure.objects.order_by("pk")
    return {row.slug: [each.kind for each in files.read(row.source).monsters] for row in rows}


def test_the_report_keeps_text_as_text(post):
    page = upload(post)
    assert "&lt;b&gt;Pot at column 3, row 3" in page
    assert "<b>Pot" not in page


def test_a_file_too_large_to_remap_here_gets_a_command_that_works(post, monkeypatch, tmp_path):
    monkeypatch.setattr(receipts, "_LARGEST_FILE", 1)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "QUEST.XML").write_bytes(QUEST)
    command = html.unescape(re.search('class="command">(.*?)<', upload(post))[1])
    python, _manage, *arguments, option, _folder = shlex.split(command)
    assert (python, option) == (sys.executable, "--data")
    call_command(*(each.replace("PIECE=KIND", "Teapot=ogre") for each in arguments))
    assert list(monsters().values()) == [[], ["ogre"]]


def test_a_hosted_site_advises_the_editor_and_shows_no_path(post, monkeypatch, settings):
    monkeypatch.setattr(receipts, "_LARGEST_FILE", 1)
    settings.SITE = "https://club.example"
    page = upload(post)
    assert "change the rest in the editor" in page and "--data" not in page


def test_remapping_changes_the_import_and_reloading_adds_no_copy(post):
    upload(post)
    first = upload(post)
    remap(post, first, "monster:ogre")
    second = remap(post, first, "monster:ogre")
    assert monsters() == {"test": ["ogre"]}
    remap(post, second, "monster:rat")
    assert monsters() == {"test": ["rat"]}


def test_remapping_never_overwrites_an_edit(post):
    page = upload(post)
    StoredAdventure.objects.update(source=Replace(F("source"), Value("Test"), Value("Mine")))
    assert "separate copy" in remap(post, page, "monster:ogre")
    assert monsters() == {"test": [], "test-2": ["ogre"]}


def test_a_bad_choice_or_another_accounts_report_changes_nothing(post, client):
    page = upload(post)
    assert "cannot become" in remap(post, page, "monster:gone")
    client.force_login(Account.objects.create_user("other", password="x"))
    assert "Import the file again" in remap(post, page, "monster:ogre")
    assert monsters() == {"test": []}


@pytest.fixture
def report(client, post):
    page = client.post(reverse("import"), {"file": SimpleUploadedFile("QUEST.XML", QUEST)})
    return form_in(page, "receipt")


@pytest.mark.parametrize(("onward", "there"), [("edit", "/adventures/test/edit/"), ("play", "/t/")])
def test_leaving_the_report_takes_its_remaps_along(client, report, onward, there):
    chosen = report | {"as:Teapot": "ogre", "onward": onward}
    page = client.post(reverse("import"), chosen, follow=True)
    assert page.redirect_chain[-1][0].startswith(there)
    assert monsters() == {"test": ["ogre"]}


def test_an_old_report_with_no_new_remap_opens_the_edited_adventure(client, report):
    StoredAdventure.objects.update(source=Replace(F("source"), Value('"Test"'), Value('"Mine"')))
    page = client.post(reverse("import"), report | {"onward": "edit"}, follow=True)
    assert (page.context["adventure"].title, StoredAdventure.objects.count()) == ("Mine", 1)
