"""Replays, through the real server."""

import json
import re
from contextlib import ExitStack
from copy import deepcopy

import pytest

from tests.support.campaigns.playing import form_in
from tests.support.clients import Visitor
from tests.support.tables.first_adventure import play_into_the_corridor
from tests.support.tables.pictures import document, fetch, names
from tests.support.tables.questcards import DEAL, Party, cards_in
from tqt.dungeon.content import bundled

SCREENS = {"ew": "", "ana": "phone/", "tv": "tv/"}


def address(cast, who):
    return f"/t/{cast.key}/{SCREENS[who]}replay/"


def steps_of(cast, who):
    return cast.visitors[who].get(address(cast, who) + "?steps").json()


def last_screen(steps):
    screen = {}
    for step in steps:
        screen = {id: html for id, html in screen.items() if id not in step.get("drop", ())}
        screen |= {id: html for id, (_parent, html) in step.get("set", {}).items()}
    return screen


def finish(cast):
    cast.ew.play("finish", seat="ew", value="won")
    return cast.catch_up()


def test_it_follows_the_commands_that_stand_to_the_tables_last_board(cast):
    play_into_the_corridor(cast)
    cast.ew.play("lp", "m2", value=77)
    cast.ew.undo()
    cast.ew.play("lp", "dwarf", value=2)
    cast.ew.undo()
    cast.ew.redo()
    finish(cast)
    board = re.compile(r"(floor|walls|dark|door|prop|f)-|pins")
    for who in ("ew", "tv"):
        steps, live = steps_of(cast, who), getattr(cast, who)
        assert [line for step in steps for line in step.get("log", ())] == live.lines
        drawn, played = (
            {id: html for id, html in parts.items() if board.match(id)}
            for parts in (last_screen(steps), live.parts)
        )
        assert drawn == played
        assert (steps[0]["round"], steps[-1]["round"]) == (1, 2)
        text = json.dumps(steps, ensure_ascii=False)
        assert "#die-skull" in text
        assert 'data-lp=\\"77' not in text
        assert "data-verb" not in text
    # Only what changes is sent again.
    assert sum("f-barbarian" in step.get("set", ()) for step in steps) < len(steps)


def test_the_recap_leaves_out_what_was_undone(cast):
    cast.begin()
    cast.ew.play("add", "cast", value="orc", square=[0, 3])
    cast.ew.play("place", "barbarian", square=[0, 2])
    for undone in (True, False):
        cast.ew.do("options", dice="outcome")
        cast.ana.play("attack", "barbarian", value="m1")
        cast.ew.play("answer", "attack", "barbarian", value=1)
        for _command in range(2 * undone):
            cast.ew.undo()
    page = finish(cast).visitors["ana"].get(address(cast, "ana")).text
    dealt = re.findall(r"Wounds dealt</dt><dd>(\d+)", page)
    assert dealt == ["1", "0"]


@pytest.mark.rule("T14")
def test_it_is_for_the_table_alone_and_only_while_the_game_is_over(server, cast, own_account):
    people = {"rival": own_account, "stranger": Visitor(server), **cast.visitors}

    def served(screen):
        path = f"/t/{cast.key}/{screen}replay/"
        codes = {
            who: {visitor.get(path + query).status_code for query in ("", "?steps", "?view=all")}
            for who, visitor in people.items()
        }
        assert all(found in ({200}, {404}) for found in codes.values()), codes
        return {who for who, found in codes.items() if found == {200}}

    cast.begin()
    assert not any(map(served, SCREENS.values()))
    assert address(cast, "ew") not in server.warlock.get("/").text
    finish(cast)
    assert served("") == {"ew"}
    assert served("phone/") == {"ana", "ben"}
    assert served("tv/") == {"ew", "ana", "ben", "tv"}
    assert address(cast, "ew") in server.warlock.get("/").text
    assert server.warlock.post(address(cast, "ew")).status_code == 405
    cast.ew.play("resume", seat="ew")
    assert not any(map(served, SCREENS.values()))


@pytest.mark.rule("T8", "T9")
def test_the_partys_replay_is_the_same_whatever_was_hidden(seat_cast, first_adventure):
    other = deepcopy(first_adventure) | {"instructions": "CANARY"}
    for monster in other["monsters"][2:]:
        monster["name"] = "CANARY"
    for note in other["notes"]:
        note["text"] = "CANARY"

    def replays(adventure, hidden_edits):
        cast = seat_cast(adventure)
        play_into_the_corridor(cast)
        for edit in range(hidden_edits):
            cast.ew.play("add", "cast", value="orc", square=[11, 2])
            cast.ew.play("lp", "h3", value=5 + edit)
            cast.ew.play("remove", "h4")
        finish(cast)
        sent = {
            who: [
                cast.visitors[who].get(address(cast, who) + query).text.replace(cast.key, "")
                for query in ("", "?steps", "?steps&view=all")
            ]
            for who in SCREENS
        }
        return sent.pop("ew")[1], sent

    (short, plain), (long, meddled) = replays(first_adventure, 0), replays(other, 1)
    assert "CANARY" in long
    assert len(json.loads(long)) == len(json.loads(short)) + 3
    assert "Giant Rat" in meddled["ana"][1]
    assert "CANARY" not in str(meddled)
    assert plain == meddled


@pytest.mark.rule("T16")
def test_no_replay_shows_a_hand_and_a_passed_device_hides_no_map(cast):
    cast.ana.do("take", seat="wizard")
    cast.begin()
    for element in ("aer", "ignis", "aqua"):
        cast.ana.play("pick", "wizard", value=element)
    cast.ew.play("give_turn", "wizard")
    cast.ew.play("pass_device", "wizard")
    spells = [spell.name for spell in bundled().spells.values()]
    assert any(name in cast.ew.parts["passed"] for name in spells)
    cast.ew.play("take_back", "wizard")
    finish(cast)
    for who in SCREENS:
        steps = steps_of(cast, who)
        assert not [name for name in spells if f">{name}<" in json.dumps(steps)]
        assert not any("f-h3" in step.get("drop", ()) for step in steps)


@pytest.mark.rule("T8")
def test_it_has_the_pictures_of_its_own_steps_and_no_others(seat_cast):
    cast = seat_cast(document()).begin()
    known, whole = names(cast, "ana"), names(cast, "ew")
    finish(cast)

    def in_replay(who, name):
        return cast.visitors[who].http.get(f"{address(cast, who)}picture/{name}")

    assert in_replay("ana", known[0]).content == fetch(cast, "ana", known[0]).content
    assert {in_replay("ana", name).status_code for name in set(whole) - set(known)} == {404}
    assert {in_replay("ew", name).status_code for name in whole} == {200}


def test_a_campaigns_players_have_the_partys_replay_after_it_is_settled(server):
    ew, player = server.warlock, Visitor(server)
    home = ew.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    page = ew.post(f"{home}players/", {"deed": "add_player", "name": "Ben", "who": "dwarf"})
    link = re.search(r"/p/[\w-]+/", page.text)[0]
    ew.post(home, form_in(ew.get(f"{home}next/"), "seen"))
    key = ew.post(home, {"deed": "set_out"}).url.path.split("/")[2]
    table, replay = ew.socket(key, "master"), f"{link}story/1/replay/"
    table.play("begin", seat="ew")
    assert player.get(replay).status_code == 404
    table.play("finish", seat="ew", value="won")
    table.close()
    ew.post(f"{home}summary/", form_in(ew.get(f"{home}summary/"), "number"))

    assert f'href="{replay}"' in player.get(f"{link}story/").text
    assert f'href="/t/{key}/replay/"' in ew.get(f"{home}story/").text
    assert "tale-dwarf" in player.get(replay).text
    party, warlocks = (ew.get(f"/t/{key}/{side}replay/?steps").text for side in ("tv/", ""))
    assert player.get(f"{replay}?steps&view=all").text == party != warlocks
    assert player.get(f"{link}story/2/replay/").status_code == 404
    assert player.get("/p/nobody/story/1/replay/").status_code == 404


def test_a_host_who_played_against_the_app_must_ask_for_its_secrets(server, cast):
    finish(cast.begin())
    script = f"Table.objects.filter(key={cast.key!r}).update(bots=['ew'])"
    assert server.run("shell", "-c", script).returncode == 0
    assert server.warlock.get(address(cast, "ew")).url.path == address(cast, "tv")
    asked = server.warlock.get(address(cast, "ew") + "?view=all")
    assert asked.url.path == address(cast, "ew")
    assert "f-h3" in last_screen(steps_of(cast, "ew"))


def test_quest_cards_replays_only_the_cards_that_were_turned(server):
    with ExitStack() as leaving:
        party = Party(server.warlock, DEAL, leaving).deal()
        party.meet_and_flee(1, 1)
        party.phone.play("exit", "duelist")
        assert 'href="replay/"' in party.phone.parts["ending"]
        for role, screen in (("master", ""), ("phone", "phone/")):
            page, steps = (
                party.visitors[role].get(f"/t/{party.key}/{screen}replay/{query}")
                for query in ("", "?steps")
            )
            assert page.status_code == 200
            assert cards_in([steps.text]) == {1}
            assert "canary" not in page.text.lower()
            assert [line for s in steps.json() for line in s.get("log", ())] == party.phone.lines
