"""A quest counts squares from 1 and an adventure from 0."""

from html import escape

import pytest

from adventures import importers
from tests.support.adventures.quests import CELLAR, begin, dark, piece, play, quest, xml
from tqt.dungeon.model.adventure import Door, Monster, Note, Prop, Trap
from tqt.dungeon.rules.effects.story.monsters import Raise
from tqt.dungeon.rules.effects.story.read import Read


def said(imported, words):
    return any(words in sentence for sentence in imported.changed)


def test_the_damp_cellar_arrives_whole_and_plays():
    imported = importers.read(CELLAR.read_bytes(), CELLAR.name)
    adventure = imported.adventure
    assert (adventure.title, adventure.width, adventure.height) == ("The Damp Cellar", 26, 19)
    assert imported.placed == {"doors": 2, "secret_doors": 1, "monsters": 2, "traps": 1, "props": 4}
    assert imported.dropped == []
    assert adventure.map[1] == "#AAAABBBB" + "#" * 17
    assert adventure.floors["A"] != adventure.floors["B"]
    assert adventure.starts[:4] == adventure.exits == ((6, 1), (7, 1), (6, 2), (7, 2))
    assert adventure.monsters == (Monster("goblin", (4, 1)), Monster("bog_brute", (7, 6)))
    assert "Fimir becomes Bog Brute." in imported.changed
    assert "Fimir becomes Bog Brute." in adventure.instructions
    assert "\n" not in adventure.intro
    assert play(begin(adventure), 80).state.round > 1


@pytest.mark.parametrize(
    ("rotation", "door", "secret"),
    [
        ("downward", (2, 2, "S"), (6, 5, "S")),
        ("upward", (2, 2, "S"), (6, 6, "S")),
        ("rightward", (2, 2, "E"), (5, 6, "E")),
        ("leftward", (2, 2, "E"), (6, 6, "E")),
    ],
)
def test_doors_hang_on_the_edge_that_their_rotation_names(rotation, door, secret):
    imported = quest(piece("Portcullis", 3, 3, rotation), piece("SecretDoor", 7, 7, rotation))
    assert imported.adventure.doors == (
        Door(door, force=1, portcullis=True),
        Door(secret, "secret"),
    )
    assert said(imported, "no wall to stand in")


def test_a_second_door_on_an_edge_is_dropped():
    imported = quest(piece("OpenDoor", 2, 1), piece("SecretDoor", 2, 2))
    assert imported.adventure.doors == (Door((1, 0, "S"), "open"),)
    assert [each.kind for each in imported.dropped] == ["secret_doors"]


def test_a_door_into_rock_opens_on_one_square_and_a_door_inside_rock_is_dropped():
    imported = quest(dark(2, 2, 4, 3), piece("Door", 3, 1), piece("Door", 4, 3))
    assert imported.adventure.map[1].startswith(".#*##B")
    assert said(imported, "one square of floor")
    assert [(each.kind, each.why) for each in imported.dropped] == [
        ("doors", "It lies in solid rock.")
    ]


def test_rim_doors_give_the_start_and_the_exit():
    adventure = quest(
        piece("Stairway", 2, 2), piece("DoorIn", 13, 0), piece("DoorOut", 26, 10, "rightward")
    ).adventure
    assert adventure.starts[0] == (12, 0)
    assert (25, 9) in adventure.exits
    assert (12, 0) not in adventure.exits


def test_an_inner_entrance_starts_the_party_on_the_side_that_it_points_to():
    assert quest(piece("DoorIn", 3, 1, "downward")).adventure.starts[0] == (2, 1)
    assert quest(piece("DoorIn", 3, 1, "upward")).adventure.starts[0] == (2, 0)


def test_hero_pieces_outrank_the_stairs():
    imported = quest(piece("Stairway", 2, 2), piece("Elf", 26, 19), piece("Dwarf", 1, 19))
    assert imported.adventure.starts[:2] == ((25, 18), (0, 18))


def test_a_missing_start_is_chosen_away_from_the_monsters_and_reported():
    imported = quest(piece("Orc", 1, 1))
    assert imported.adventure.starts[0] == (25, 18)
    assert imported.adventure.exits == ((25, 18),)
    assert said(imported, "marks no start")


def test_a_party_too_big_for_its_room_spills_through_the_door():
    imported = quest(piece("Stairway", 6, 11), piece("Door", 6, 13))
    figures = begin(imported.adventure).state.figures.values()
    rooms = [imported.adventure.map[y][x] for x, y in (figure.square for figure in figures)]
    assert "".join(rooms) == "MMMMMMQQ"
    assert said(imported, "room for only 6")


def test_monsters_that_cannot_be_reached_are_reported():
    assert said(quest(piece("Stairway", 2, 2), piece("Orc", 23, 16)), "column 23, row 16")


def test_a_crowded_monster_moves_without_taking_anothers_square():
    imported = quest(
        piece("TreasureChest", 2, 2), piece("Orc", 2, 2), piece("Goblin", 3, 2), piece("Orc", 3, 2)
    )
    assert imported.adventure.monsters == (
        Monster("goblin", (2, 1)),
        Monster("orc", (1, 2)),
        Monster("orc", (3, 1)),
    )
    assert said(imported, "Orc at column 2, row 2 moves to column 2, row 3")


def test_a_full_room_drops_the_monsters_left_over():
    imported = quest(*[piece("Orc", 6, 11)] * 7)
    assert imported.placed["monsters"] == 6
    assert [each.kind for each in imported.dropped] == ["monsters"]


def test_furniture_turns_and_rounds():
    assert quest(piece("Table", 1.5, 5.87, "rightward")).adventure.props == (
        Prop("table", (1, 5), (2, 3), "E"),
    )


def test_a_bookcase_puts_its_back_to_the_wall():
    imported = quest(piece("Bookcase", 2, 4), piece("Door", 3, 4))
    assert imported.adventure.props == (Prop("bookcase", (1, 3), (3, 1), "N"),)
    assert said(imported, "back to the wall")
    assert said(imported, "blocks a door")


def test_blocked_squares_become_a_cave_in_each_and_are_not_counted_as_furniture():
    imported = quest(piece("DoubleBlockedSquare", 1, 5, "leftward"))
    assert imported.adventure.props == (Prop("cave_in", (0, 4)), Prop("cave_in", (0, 5)))
    assert imported.placed["props"] == 0


def test_a_fireburst_brings_its_switch():
    adventure = quest(piece("FireburstTrap", 3, 1)).adventure
    assert (adventure.traps, adventure.rules_on) == ((Trap("fireburst", (2, 0)),), ("fireburst",))


def test_traps_keep_their_squares():
    imported = quest(piece("LongPitTrap", 3, 1), piece("TreasureChestTrap", 2, 2))
    assert set(imported.adventure.traps) == {
        Trap("pit", (2, 0)),
        Trap("pit", (3, 0)),
        Trap("spear", (1, 1)),
    }
    assert (imported.placed["traps"], imported.placed["props"]) == (1, 1)


def test_a_trapped_door_fires_in_the_doorway():
    adventure = quest(piece("DoorTrap", 3, 1)).adventure
    assert adventure.doors == (Door((2, 0, "S")),)
    assert adventure.traps == (Trap("arrow", (2, 0), "S"),)


def test_two_traps_of_a_kind_on_one_square_are_one():
    imported = quest(piece("LongPitTrap", 3, 1), piece("PitTrap", 4, 1))
    assert imported.adventure.traps == (Trap("pit", (2, 0)), Trap("pit", (3, 0)))
    assert said(imported, "joins it")


@pytest.mark.parametrize(
    ("note", "kind"),
    [
        ("Wandering Monster in this Quest: Fimir", "bog_brute"),
        ("Wandering monsters: 2 Chaos Warriors and a smell", "dread_knight"),
        ("Wandering Monster - Orc", "orc"),
        ("The wandering monster in this quest is a Zombie.", "zombie"),
        ("Wandering monster: Table", ""),
        ("No monster wanders here: Orc", ""),
    ],
)
def test_a_note_names_the_wandering_monster(note, kind):
    assert quest(after=f"<note>{note}</note>").adventure.wandering == kind


def test_teleports_and_wandering_monsters_do_no_damage():
    traps = quest(piece("WanderingMonster", 3, 1), piece("TeleportTrapA", 5, 1)).adventure.traps
    assert [[type(effect) for effect in trap.then] for trap in traps] == [[Raise], [Read]]


def test_every_room_is_a_hoard():
    adventure = importers.read(CELLAR.read_bytes(), CELLAR.name).adventure
    rooms = set("".join(adventure.map)) - set("#.+*")
    assert sorted(adventure.map[y][x] for x, y in adventure.hoards) == sorted(rooms)


def test_a_room_tile_over_walls_makes_one_room():
    rows = quest(piece("RevolvingRoom", 6, 11)).adventure.map
    assert {row[5:9] for row in rows[10:14]} == {"aaaa"}


@pytest.mark.parametrize("left", ["NaN", "inf", "-1e999", "9" * 5000, "", "3,5", "40", "-2"])
def test_a_piece_with_a_senseless_position_is_dropped(left):
    imported = quest(piece("Orc", left, 2), dark(left, 2))
    assert sorted(each.kind for each in imported.dropped) == ["monsters", "other"]
    assert imported.adventure.monsters == ()
    assert "#" not in "".join(imported.adventure.map)


def test_whatever_is_not_understood_is_listed():
    imported = quest(
        piece("Teapot", 2, 2), piece("Arrow", 3, 3), piece("Orc", 4, 4, "askew"), after="<moat/>"
    )
    assert {each.what for each in imported.dropped} == {
        "<moat>",
        "Orc",
        "Arrow at column 3, row 3",
        "Teapot at column 2, row 2",
    }


@pytest.mark.parametrize("opening", ["A ", "A  ", "A: ", "A. ", "A) ", "(A) ", "A - ", "\nA\n"])
def test_a_note_is_tied_to_its_letter(opening):
    imported = quest(piece("LetterA", 2, 2), after=f"<note>{opening}The lid creaks.</note>")
    assert imported.adventure.notes == (Note("The lid creaks.", "A", ((1, 1),)),)


def test_the_article_a_is_not_a_letter_and_a_mark_without_a_note_is_kept():
    notes = "<note>A Hero may rest.</note><note>A. Dust.</note>"
    imported = quest(piece("LetterA", 2, 2), piece("Number2-12", 3, 3), after=notes)
    assert imported.adventure.notes == (
        Note("A Hero may rest."),
        Note("Dust.", "A", ((1, 1),)),
        Note("Marked 2-12 on the map.", "2-12", ((2, 2),)),
    )


def lettered(*notes):
    marks = piece("LetterA", 2, 2), piece("LetterB", 3, 3)
    return quest(*marks, after="".join(f"<note>{note}</note>" for note in notes))


@pytest.mark.parametrize(
    "notes",
    [
        ["A, B: dust."],
        ["A and B - dust."],
        ["A: dust.\nB: dust."],
        ["(A) dust.<br/>(B) dust."],
        [escape("<p>A: dust.</p><p>B: dust.</p>")],
        ["A: dust.", "B dust."],
    ],
)
def test_notes_find_their_letters_however_they_are_grouped(notes):
    imported = lettered(*notes)
    assert imported.adventure.notes == (
        Note("dust.", "A", ((1, 1),)),
        Note("dust.", "B", ((2, 2),)),
    )
    assert not said(imported, "No note")


def test_marks_without_a_note_are_reported_and_take_no_words_from_another():
    imported = lettered("A Hero may rest.", "Grub\nB: 3")
    assert imported.adventure.notes[:2] == (Note("A Hero may rest."), Note("Grub\nB: 3"))
    assert said(imported, "only label their squares: A, B.")


def test_a_wandering_monster_that_cannot_be_read_is_reported():
    imported = quest(after="<note>Roll a die for the wandering monster.</note>")
    assert said(imported, "speaks of a wandering monster")


def test_the_named_characters_of_web_pages_are_read_without_the_dtd():
    prolog = b'<!DOCTYPE quest SYSTEM "absent.dtd">'
    data = prolog + xml(after="<speech>Caf&eacute;&nbsp;&amp; bar</speech>")
    assert importers.read(data, "test.xml").adventure.intro == "Café & bar"


def test_markup_in_a_note_becomes_plain_text():
    note = "<note>Roll <b>one</b> die:<ul><li>Odd</li><li>Even</li></ul>Go<br/>on<img/></note>"
    imported = quest(after=note)
    assert imported.adventure.notes[0].text == "Roll one die:\n• Odd\n• Even\nGo\non"
    assert [each.what[:5] for each in imported.dropped] == ["<img>"]


@pytest.mark.parametrize("wrap", [escape, "<![CDATA[{}]]>".format])
def test_escaped_markup_becomes_plain_text_too(wrap):
    typed = wrap('<p class="x">Roll <b>one</b> die:</p><ul><li>Odd<li>Even</ul>Go<BR>on<br />now')
    adventure = quest(after=f"<speech>{typed}</speech><note>{typed}</note>").adventure
    assert adventure.intro == adventure.notes[0].text == "Roll one die:\n• Odd\n• Even\nGo\non\nnow"


def test_other_angle_brackets_are_kept():
    text = "Tell <name> of <B>, if a<b and c>d. <script>"
    assert quest(after=f"<note>{escape(text)}</note>").adventure.notes[0].text == text


def test_speech_is_unwrapped_but_keeps_its_paragraphs():
    speech = "\nThe road to the mill is long and ends in\nMud. Bring a long-\nsword.\n\nGo."
    assert quest(after=f"<speech>{speech}</speech>").adventure.intro == (
        "The road to the mill is long and ends in Mud. Bring a long-sword.\n\nGo."
    )


def test_a_quest_with_no_title_takes_the_name_of_its_file():
    imported = importers.read(xml(header='name=" " height="3"'), "C:\\quests\\bad\udcff.XML")
    assert imported.adventure.title == "bad?"
    assert said(imported, "no title")
