"""Every route, who may have it, and an address at which to try it."""

import json
import re

from django.urls import URLResolver, get_resolver, reverse

from tests.support.adventures.pages import clean_map
from tests.support.campaigns.playing import form_in

EVERYBODY = {"ew", "rival", "ana", "tv", "stranger"}
ACCOUNTS = {"ew", "rival"}

# Who gets the thing itself, and not a refusal, the sign-in page or the join form.
# Deleting comes last.
ROUTES = {
    "healthz": ("get", EVERYBODY),
    "login": ("get", EVERYBODY),
    "signed-in": ("get", EVERYBODY),
    "language": ("post", EVERYBODY),
    "enter-code": ("get", EVERYBODY),
    "join": ("get", EVERYBODY),
    "rules": ("get", EVERYBODY),
    "welcome": ("get", set()),
    # Nobody was given this link. test_club.py tries one that was.
    "invitation": ("get", set()),
    "account": ("get", ACCOUNTS),
    "club": ("get", {"ew"}),
    "home": ("get", ACCOUNTS),
    "import": ("get", ACCOUNTS),
    "compendium": ("get", ACCOUNTS),
    "compendium-grid": ("get", ACCOUNTS),
    "compendium-spreadsheet": ("get", ACCOUNTS),
    "compendium-xlsx-export": ("get", ACCOUNTS),
    "compendium-csv-export": ("get", ACCOUNTS),
    "compendium-deck": ("get", ACCOUNTS),
    "compendium-edit": ("get", ACCOUNTS),
    "compendium-copy": ("get", ACCOUNTS),
    "compendium-new": ("get", ACCOUNTS),
    "compendium-portraits": ("get", ACCOUNTS),
    "compendium-retire-all": ("get", ACCOUNTS),
    "compendium-retire": ("post", ACCOUNTS),
    "compendium-reset-table": ("post", ACCOUNTS),
    "compendium-remove": ("post", ACCOUNTS),
    # No portrait has this name. test_own_cards.py tries one that exists.
    "portrait": ("get", set()),
    "print-cards": ("get", ACCOUNTS),
    "adventure-cards": ("get", {"ew"}),
    "adventure-print-cards": ("get", {"ew"}),
    "adventure-print": ("get", {"ew"}),
    "library": ("get", ACCOUNTS),
    "boards": ("get", ACCOUNTS),
    "board-save": ("get", {"ew"}),
    "board-delete": ("get", {"ew"}),
    "cookbook": ("get", ACCOUNTS),
    "adventure-new": ("post", ACCOUNTS),
    "adventure-edit": ("get", {"ew"}),
    "adventure-photos": ("get", {"ew"}),
    "adventure-photo": ("get", {"ew"}),
    # They want a file. test_travelling.py tries these with one.
    "adventure-media": ("post", set()),
    "adventure-media-file": ("get", set()),
    "adventure-outline": ("get", {"ew"}),
    "adventure-camera": ("get", {"ew"}),
    # The link is the key, whoever holds it.
    "camera": ("get", EVERYBODY),
    "adventure-export": ("get", {"ew"}),
    "adventure-playtest": ("post", {"ew"}),
    "lab": ("get", {"ew"}),
    "campaign-lab": ("get", ACCOUNTS),
    # It wants a body. The editor's tests try it with one.
    "adventure-look": ("post", set()),
    "settings": ("get", ACCOUNTS),
    "packs": ("get", ACCOUNTS),
    "pack-new": ("get", ACCOUNTS),
    "pack-make": ("get", {"ew"}),
    "pack-export": ("get", {"ew"}),
    "pack-review": ("get", {"ew"}),
    "pack-remove": ("get", {"ew"}),
    "backups": ("get", {"ew"}),
    "backup-file": ("get", {"ew"}),
    "backup-restore": ("get", {"ew"}),
    "backup-restored": ("get", EVERYBODY),
    "play": ("post", {"ew"}),
    "play-book": ("get", ACCOUNTS),
    "cards": ("get", ACCOUNTS),
    "cards-play": ("post", {"ew"}),
    "cards-afresh": ("post", ACCOUNTS),
    "quest-new": ("post", ACCOUNTS),
    "quest-edit": ("get", {"ew"}),
    "quest-write": ("get", {"ew"}),
    "quest-card": ("get", {"ew"}),
    "quest-export": ("get", {"ew"}),
    "table": ("get", {"ew"}),
    "table-phone": ("get", {"ana"}),
    "table-tv": ("get", {"ew", "ana", "tv"}),
    "table-qr": ("get", {"ew", "ana", "tv"}),
    # This adventure has no picture. test_pictures.py tries these with one that has.
    "table-picture": ("get", set()),
    "phone-picture": ("get", set()),
    "tv-picture": ("get", set()),
    "adventure-picture": ("get", set()),
    # Nothing has been shown or added here. tests/tables/media/ tries these with files.
    "table-media": ("get", set()),
    "phone-media": ("get", set()),
    "tv-media": ("get", set()),
    "table-files": ("post", set()),
    "table-show": ("get", {"ew"}),
    # These games have not ended. test_replay.py tries these with ones that have.
    **{
        f"{side}-replay{part}": ("get", set())
        for side in ("table", "phone", "tv", "player")
        for part in ("", "-picture")
    },
    "table-save-map": ("post", {"ew"}),
    # This table has a map. test_attach_page.py tries one that has none.
    "table-attach": ("post", set()),
    "phone-own": ("get", {"ana"}),
    # The host is no player here. test_personas.py tries it where the app is the Warlock.
    "table-own": ("get", set()),
    "table-veto": ("post", {"ew"}),
    "table-after": ("get", {"ew"}),
    "campaign-new": ("get", ACCOUNTS),
    "campaign-import": ("get", ACCOUNTS),
    "campaign": ("get", {"ew"}),
    "campaign-next": ("get", {"ew"}),
    "campaign-rules": ("get", {"ew"}),
    "campaign-options": ("get", {"ew"}),
    "campaign-summary": ("get", {"ew"}),
    "campaign-chapter-new": ("get", {"ew"}),
    "campaign-chapter": ("get", {"ew"}),
    "campaign-sheet": ("get", {"ew"}),
    "campaign-correct": ("get", {"ew"}),
    "campaign-print": ("get", {"ew"}),
    "campaign-market": ("get", {"ew"}),
    "campaign-barter": ("get", {"ew"}),
    "campaign-stock": ("get", {"ew"}),
    "campaign-players": ("get", {"ew"}),
    "campaign-chronicle": ("get", {"ew"}),
    "campaign-story": ("get", {"ew"}),
    "campaign-outing": ("get", {"ew"}),
    "campaign-export": ("get", {"ew"}),
    "campaign-cards": ("get", {"ew"}),
    "campaign-print-cards": ("get", {"ew"}),
    # The link is the key, whoever holds it.
    "player": ("get", EVERYBODY),
    "player-print": ("get", EVERYBODY),
    "player-market": ("get", EVERYBODY),
    "player-barter": ("get", EVERYBODY),
    "player-chronicle": ("get", EVERYBODY),
    "player-story": ("get", EVERYBODY),
    "player-journal": ("get", EVERYBODY),
    "player-own": ("get", EVERYBODY),
    "pack-delete": ("post", {"ew"}),
    "campaign-discard": ("post", {"ew"}),
    "campaign-purge": ("post", {"ew"}),
    "quest-delete": ("post", {"ew"}),
    "adventure-delete": ("post", {"ew"}),
    "table-delete": ("post", {"ew"}),
}


def campaign_values(warlock):
    """A campaign with a player, and one adventure settled, which had a table."""
    home = warlock.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    page = warlock.post(f"{home}players/", {"deed": "add_player", "name": "Ben", "who": "dwarf"})
    warlock.post(home, form_in(warlock.get(f"{home}next/"), "seen"))
    key = warlock.post(home, {"deed": "set_out"}).url.path.split("/")[2]
    summary = form_in(warlock.get(f"{home}summary/"), "number")
    warlock.post(f"{home}summary/", summary)
    token = re.search(r"/p/([\w-]+)/", page.text)[1]
    values = {"pk": home.split("/")[2], "key": key, "token": token, "kind": "dwarf"}
    return values | {"name": "0-0-1", "number": 1, "chapter": summary["chapter"][0]}


def pack_values(warlock):
    """A pack that is made and installed, and whose file waits to be looked at again."""
    page = warlock.post("/packs/new/", {"title": "Routes", "dice": "on"})
    made = re.findall(r"/packs/made/(\d+)/file/", page.text)[-1]
    file = {"file": warlock.get(f"/packs/made/{made}/file/").content}
    review = warlock.post("/packs/", files=file)
    page = warlock.post(review.url.path, form_in(review, "stamp"))
    installed = re.findall(r"/packs/(\d+)/remove/", page.text)[-1]
    digest = warlock.post("/packs/", files=file).url.path.split("/")[3]
    return {"made": made, "installed": installed, "digest": digest}


def photo_values(warlock):
    """For each route that needs them, of a page and of the tracing that is cut from it."""
    pages = "/adventures/private/pages/"
    page = warlock.post(pages, files={"file": ("map.png", clean_map())}).json()["photos"][0]
    token = {"X-CSRFToken": warlock.http.cookies["tqt_csrf"]}
    cut = warlock.http.post(f"{pages}{page['digest']}/", json=page["grid"], headers=token).json()
    camera = warlock.get("/adventures/private/camera/").json()["address"]
    return {
        "adventure-photo": {"digest": page["digest"]},
        "adventure-outline": {"digest": cut["picture"]["digest"]},
        "camera": {"token": camera.split("/")[-2]},
    }


def routes(resolver=None, outer=()):
    """Each route's name, with those of its arguments."""
    for route in (resolver or get_resolver()).url_patterns:
        names = (*outer, *route.pattern.converters)
        yield from routes(route, names) if isinstance(route, URLResolver) else [(route.name, names)]


def addresses(server, cast, first_adventure):
    """An address for every route, which names things that the EW has."""
    arguments = dict(routes())
    assert arguments.keys() == {*ROUTES, "logout"}
    server.warlock.upload(json.dumps(first_adventure | {"title": "Private"}))
    token = server.welcome_path.split("/")[2]
    values = {"key": cast.key, "code": cast.code, "token": token, "adventure": "private"}
    values["name"] = re.search(r'/backups/([^"/]+\.tqt)"', server.warlock.post("/backups/").text)[1]
    values |= {"section": "sheets", "card": "goblin", "deck": "spells", "portrait": "p0"}
    server.warlock.post("/boards/from/private/", {"name": "Private"})
    values["board"] = re.search(r"/boards/(\d+)/delete/", server.warlock.get("/boards/").text)[1]
    values |= {"blank": "monster", "table": "shot_fumbles"}
    values |= pack_values(server.warlock)
    of_campaign = campaign_values(server.warlock)
    quest = server.warlock.post("/adventures/cards/", {"source": "mansion"}).url.path.split("/")[3]
    of_cards = {"adventure": quest, "quest": quest, "key": "0", "character": "seer"}
    found, of_photos = {}, photo_values(server.warlock)
    for name in arguments:
        given = of_campaign if name.startswith(("campaign", "player", "table-after")) else values
        given = of_cards if name.startswith(("cards", "quest")) else given
        given = {"part": "notes"} | given | of_photos.get(name, {})
        found[name] = reverse(name, kwargs={k: given[k] for k in arguments[name]})
    return found
