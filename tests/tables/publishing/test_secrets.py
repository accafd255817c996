"""Nothing that the party has not found reaches a phone or the TV."""

import html
import re
from copy import deepcopy

import pytest

from tests.support.tables.first_adventure import play_into_the_corridor
from tqt.dungeon.content import bundled


def everything_sent_to_the_party(cast):
    cast.catch_up()
    sent = {}
    for name in ("ana", "ben", "tv"):
        visitor = cast.visitors[name]
        late = visitor.socket(cast.key, "tv" if name == "tv" else "phone")
        late.close()
        sent[name] = [*visitor.pages, *getattr(cast, name).received, *late.received]
    return sent


@pytest.mark.rule("T8")
def test_no_byte_for_the_party_names_what_is_unrevealed(seat_cast, first_adventure):
    for monster in first_adventure["monsters"][2:]:
        monster["name"] = "CANARY"
    for note in first_adventure["notes"]:
        note["text"] = "CANARY"
    for trigger in first_adventure["triggers"]:
        trigger["then"] = [{"do": "read", "text": "CANARY"}]
    first_adventure["instructions"] = "CANARY"
    cast = seat_cast(first_adventure)
    play_into_the_corridor(cast)
    cast.ew.play("lp", "h3", value=5)
    cast.ew.play("place", "h3", square=[13, 1])
    cast.ew.play("remove", "h4")
    cast.ew.undo()

    assert "CANARY" in "".join(cast.ew.received)
    for name, sent in everything_sent_to_the_party(cast).items():
        assert "Giant Rat" in "".join(sent)
        assert "CANARY" not in "".join(sent), name


@pytest.mark.rule("T8", "3.2", "3.7")
def test_the_title_and_introduction_are_told_only_at_the_start(seat_cast, first_adventure):
    cast = seat_cast(first_adventure | {"title": "CANARY", "intro": "FINCH"})
    for sent in everything_sent_to_the_party(cast).values():
        assert not re.search("CANARY|FINCH|canary", "".join(sent))
    cast.begin()
    for socket in cast.sockets:
        assert re.search("CANARY.*FINCH", socket.parts["prologue"])


@pytest.mark.rule("T9")
def test_adventures_that_differ_only_in_the_unseen_send_the_same_bytes(seat_cast, first_adventure):
    other = deepcopy(first_adventure)
    other["map"] = [row[:8] + "ZZZZZZ" for row in other["map"][:4]] + ["YYYY"] * 9
    other["map"][0] = "AAAA####ZZZZZZ"
    other |= {
        "floors": {"A": "flagstone", "Z": "marble"},
        "doors": [{"edge": [2, 3, "S"], "state": "secret"}, *reversed(other["doors"][:2])],
        "monsters": [{"kind": "rat", "at": [9, 2]}, *reversed(other["monsters"][:2])],
        "props": [{"kind": "altar", "at": [10, 0]}, *reversed(other["props"][:2])],
        "exits": other["exits"][:4],
        "traps": [{"kind": "pit", "at": [0, 3]}],
        "notes": [{"text": "Only here", "letter": "Q", "at": [[1, 1]]}],
        "instructions": "Quite different",
        "triggers": [],
    }

    def transcript(adventure, hidden_edits):
        cast = seat_cast(adventure)
        play_into_the_corridor(cast)
        for _edit in range(hidden_edits):
            cast.ew.play("add", "cast", value="orc", square=[11, 2])
            cast.ew.play("lp", "h1", value=7)
            cast.ew.undo()
            cast.ew.undo()
        cast.ew.play("add", "cast", value="orc", square=[0, 2])
        tokens = rf'{cast.key}|{cast.code}|(?<=csrfmiddlewaretoken" value=")\w+'
        sent = everything_sent_to_the_party(cast)
        return {name: [re.sub(tokens, "", text) for text in texts] for name, texts in sent.items()}

    assert transcript(first_adventure, 0) == transcript(other, 2)


def test_the_preview_shows_the_ew_exactly_the_partys_board(cast):
    play_into_the_corridor(cast)
    cast.ew.do("preview", on=True)
    board = re.compile(r"(floor|walls|dark|door|prop|f)-|pins")
    ew, tv = (
        {id: html for id, html in socket.catch_up().parts.items() if board.match(id)}
        for socket in (cast.ew, cast.tv)
    )
    assert "f-m2" in tv
    assert ew == tv
    assert "makes noise" not in cast.ew.log
    assert "Clapper" not in "".join(cast.ew.parts.values())
    cast.ew.do("preview", on=False)
    assert "Clapper" in cast.ew.parts["f-h8"]


@pytest.mark.rule("T16")
def test_no_byte_of_a_hand_reaches_anybody_but_its_phone(cast):
    cast.ana.do("take", seat="wizard")
    cast.ew.do("options", phones_act=False)
    cast.begin()
    for element in ("aer", "ignis"):
        cast.ana.play("pick", "wizard", value=element)
    names = [spell.name for spell in bundled().spells.values()]

    def named_to(socket):
        text = html.unescape("".join(socket.catch_up().received))
        return [name for name in names if f">{name}<" in text]

    assert not any(map(named_to, cast.sockets))
    cast.ana.play("pick", "wizard", value="aqua")
    cast.ew.play("give_turn", "wizard")
    for socket in (cast.ew, cast.ben):
        socket.do("look", selected="wizard")
        socket.do("menu", name="magic")
    assert len(named_to(cast.ana)) == 6
    assert not any(map(named_to, (cast.ew, cast.ben, cast.tv)))
    assert not any("cast:" in text for s in (cast.ew, cast.ben, cast.tv) for text in s.received)


@pytest.mark.rule("T26")
def test_no_byte_of_a_prepared_monster_or_trap_reaches_a_phone_or_the_tv(seat_cast):
    def prepare(ew):
        group = [["title", "CANARY"], ["count:orc", "2"], ["count:lich", "1"]]
        ew.play("prepare_monsters", "book", fields=group)
        ew.play("prepare_trap", "book", fields=[["title", "CANARY"], ["kind", "axe"]])
        assert "CANARY" in ew.parts.get("waiting", "") + ew.parts.get("waiting-in-lobby", "")

    def change_their_mind(ew):
        ew.play("prepare_monsters", "book", fields=[["id", "p1"], ["count:ogre", "1"]])
        ew.play("discard_prepared", "book", value="p2")
        ew.undo()
        ew.redo()

    def transcript(*, secrets):
        cast = seat_cast(None)
        ew, ana = cast.ew, cast.ana
        for step in (
            cast.begin,
            lambda: ew.play("bring_monsters", "book", value="orc:1"),
            lambda: ana.play("attack", "barbarian", value="m1"),
            lambda: ana.roll(*["oval"] * 4),
            lambda: ew.play(
                "cancel", re.search(r'subject="([^"]+)', ew.catch_up().parts["prompt"])[1]
            ),
            lambda: ew.play("find_trap", "book", fields=[["kind", "spear"]]),
        ):
            if secrets:
                prepare(ew)
            step()
        if secrets:
            change_their_mind(ew)
        menus = ["monsters", "prepare-monsters/p3", "prepare-trap/p4", "finds", "pack", "special"]
        for name in menus:
            ana.do("menu", name=name)
        guesses = [("show_monsters", "p3"), ("show_trap", "p4"), ("spring_listed:p4", "dwarf")]
        assert all(ana.attempt(verb, "book", value=value) for verb, value in guesses)
        assert ana.attempt("deactivate_known", "barbarian", value="p4")
        tokens = rf'{cast.key}|{cast.code}|(?<=csrfmiddlewaretoken" value=")\w+'
        sent = everything_sent_to_the_party(cast)
        ew.do("preview", on=True)
        assert "CANARY" not in str(ew.catch_up().parts) + ew.log
        return {name: [re.sub(tokens, "", text) for text in texts] for name, texts in sent.items()}

    with_secrets = transcript(secrets=True)
    assert all("Orc 1" in "".join(sent) for sent in with_secrets.values())
    assert with_secrets == transcript(secrets=False)
