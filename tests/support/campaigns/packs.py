"""A synthetic box of cards, boards and adventures, and short ways to pack and install it."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps
from django.test import TestCase
from msgspec.structs import replace

from adventures import library
from adventures.boards import store as boards
from adventures.boards.format import Board, Side
from adventures.compendium import changes
from adventures.content import portraits, store
from adventures.formats import backdrops
from adventures.library import quests
from campaigns.packs import files, making, reading, removing, terminal
from campaigns.services import preferences, roster
from tests.support.adventures.compendium import photo
from tests.support.adventures.documents import build
from tests.support.campaigns.playing import add_chapter
from tqt.dungeon.content import bundled

NEWT, HIDE, GOBLIN = ("sheets", "own_newt"), ("abilities", "own_hide"), ("sheets", "goblin")
NOTE = "The key is under the third flagstone"


def committed():
    """A test never commits, and unused portraits are dropped only after a commit."""
    return TestCase.captureOnCommitCallbacks(execute=True)


def card(owner, ref):
    return store.card_in(store.content_of(owner), ref)


def edit(owner, ref, **values):
    with committed():
        changes.save(owner, {ref: replace(card(owner, ref), edited=True, **values)})


def monster(name, **values):
    return replace(bundled().sheets["rat"], name=name, art="rat", edited=True, **values)


def portrait(owner, colour):
    return portraits.store(owner, portraits.shrink(photo(colour).read()))


def picture(colour):
    return backdrops.make(photo(colour).read(), (6, 3))


def board(name, *rows):
    return Board(name=name, sides=(Side(rows or ("AAB", "..B")),))


def weigh(owner, skull):
    content = preferences.content_for(owner)
    weights = preferences.weights_of(content)
    weights["combat"]["skull"] = skull
    dice = preferences.weighted(weights)
    preferences.store(owner, preferences.customised(content.readings, dice))


def skulls(owner):
    return preferences.weights_of(preferences.content_for(owner))["combat"]["skull"]


def rewrite(owner, id, **values):
    row = owner.adventures.get(slug=id)
    changed = backdrops.stow(owner, replace(library.find(owner, id).adventure, **values))
    library.change(owner, id, changed, row.edition)


def fill(owner):
    """Something of every kind. Returns a campaign whose diagram has the adventure `lair`."""
    content = bundled()
    hide = replace(content.abilities["robust"], name="Slimy Hide", edited=True)
    newt = monster("Giant Newt", abilities=(HIDE[1],), portrait=portrait(owner, "red"))
    changes.save(owner, {HIDE: hide, NEWT: newt})
    edit(owner, GOBLIN, lp=4)
    edit(owner, ("attack_fumbles", "1"), text="You sneeze.")
    changes.save(owner, {("sheets", "orc"): replace(content.sheets["orc"], retired=True)})
    boards.add(owner, board("The Box"))
    lair = build(
        title="Lair",
        intro="Something drips",
        monsters=[{"kind": NEWT[1], "at": [3, 1], "name": "Old Gulper"}],
        notes=[{"letter": "A", "text": NOTE, "at": [[1, 1]]}],
    )
    library.add(owner, replace(lair, picture=picture("green"), tracing=picture("blue")))
    library.add(owner, build(title="Side Trip"))
    quests.add(owner, replace(quests.bundled()[0].adventure, title="Attic"))
    weigh(owner, 9)
    campaign = roster.found(owner, "Fridays", ["dwarf"], own_diagram=True)
    first = add_chapter(campaign, "The Cellar", adventure="0-a", onward="one")
    add_chapter(campaign, "The Drowned King", [first], adventure="lair", teaser="Wet steps")
    add_chapter(campaign, "On paper", [first], code="7", if_variable="favour", if_value=2)
    return campaign


def everything_of(owner):
    campaign = owner.campaigns.first()
    adventures = tuple(entry.id for entry in making.packable(owner))
    return replace(
        making.usual_choice(owner), adventures=adventures, campaign=campaign and campaign.pk
    )


def packed(owner, title="Our box", **choice):
    return bytes(making.make(owner, title, replace(everything_of(owner), **choice)).file)


def install(owner, file, replace=False):
    with committed():
        return terminal.install(owner, reading.read(file), replace=replace)


def uninstall(owner, title="Our box"):
    """Why each thing was kept, by its name."""
    pack = owner.packs.get(title=title)
    with committed():
        removal = removing.remove(owner, pack.pk, removing.plan(pack).stamp)
    return {each.name: each.why for each in removal.kept}


def holdings(owner):
    """All that a pack can change."""
    content = preferences.content_for(owner)
    return {
        "cards": list(store.changed(content).items()),
        "boards": [each.board for each in boards.entries(owner)],
        "adventures": list(owner.adventures.order_by("pk").values_list("title", "source", "cards")),
        "pictures": {each.digest: bytes(each.data) for each in owner.pictures.all()},
        "settings": (preferences.weights_of(content), content.readings),
    }


def rows():
    models = (
        m for app in ("adventures", "campaigns") for m in apps.get_app_config(app).get_models()
    )
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def unzipped(file):
    with ZipFile(BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(entries, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return file.getvalue()


def document(file):
    return json.loads(unzipped(file)[files.DOCUMENT])


def with_document(file, document):
    return zipped(unzipped(file) | {files.DOCUMENT: json.dumps(document)})


def altered(file, **fields):
    return with_document(file, document(file) | fields)
