"""A folder of portraits is matched to cards by the names of its files."""

from django.core.files.uploadedfile import SimpleUploadedFile

from adventures.content import store
from adventures.content.store import content_of
from tests.support.adventures.compendium import photo, save
from tests.support.adventures.own_box import retire


def picture(name, colour="red"):
    return SimpleUploadedFile(name, photo(colour).read())


def sent(client, *files, **more):
    """The text of each file's line, under its outcome."""
    report = client.post("/compendium/portraits/", {"files": files, **more}).context["report"]
    return {outcome: {line.file: line.text for line in lines} for outcome, _name, lines in report}


def portrayed(client):
    cards = store.changed(content_of(client.account)).items()
    return {ref[1]: card.portrait for ref, card in cards if card.portrait}


def test_every_file_is_accounted_for_and_a_bad_one_costs_no_other(ew):
    own = save(ew, "new/monster", name="Dragón Rojo")
    retire(ew, "sheets/zombie")
    names = "GIANT_rat.PNG", "dragon-rojo.jpg", "Enano minero.png", "wizard.png", "giant rat.webp"
    report = sent(
        ew,
        SimpleUploadedFile("Orc.png", b"no picture"),
        SimpleUploadedFile("Ogre.png", b""),
        *map(picture, (*names, "holiday.png", "zombie.png", ".DS_Store", "Thumbs.db")),
    )
    assert set(portrayed(ew)) == {"rat", own, "dwarf", "wizard"}
    assert report["matched"].keys() == set(names[:4])
    assert report["unmatched"] == {
        "holiday.png": "No card has this name.",
        "zombie.png": "“Zombie” is retired.",
    }
    assert report["refused"].keys() == {
        "Orc.png",
        "Ogre.png",
        "giant rat.webp",
        ".DS_Store",
        "Thumbs.db",
    }
    assert "file of the system" in report["refused"]["Thumbs.db"]
    assert "damaged" in report["refused"]["Orc.png"]


def test_a_portrait_is_replaced_only_when_that_is_asked_for(ew):
    sent(ew, picture("orc.png"))
    first = portrayed(ew)
    assert "keeps the portrait" in sent(ew, picture("orc.png", "blue"))["refused"]["orc.png"]
    assert portrayed(ew) == first
    sent(ew, picture("orc.png", "blue"), replace="on")
    assert portrayed(ew)["orc"] != first["orc"]


def test_a_real_card_wins_over_a_stand_in_of_its_name(ew):
    own = save(ew, "new/monster", name="Goblin")
    sent(ew, picture("goblin.png"))
    assert list(portrayed(ew)) == [own]
