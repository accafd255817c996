"""An owner of the box, who retires the stand-ins and types in cards of their own."""

from io import BytesIO

from adventures.compendium.categories import CATEGORIES
from tests.support.adventures.compendium import save
from tests.support.campaigns.games import StoredStage


def retire_all(client, kinds=CATEGORIES):
    assert client.post("/compendium/retire/", {"kind": list(kinds)}).status_code == 302


def retire(client, card, **more):
    assert client.post(f"/compendium/{card}/retire/", more).status_code == 302


def adventurers(client, count):
    """Their keys."""
    return [save(client, "new/adventurer", name=f"Hero {n}") for n in range(count)]


def table(client, path="/play/0-a/"):
    key = client.post(path).url.split("/")[2]
    return StoredStage(client.account.tables.get(key=key))


def hand_over(sender, id, receiver):
    file = sender.get(f"/adventures/{id}/file/").content
    return receiver.post("/adventures/import/", {"file": BytesIO(file)}).context["entry"].id
