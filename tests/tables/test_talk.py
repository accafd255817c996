"""Secret rolls, whispers and notes reach nobody else over the real sockets."""

import json
import re

from tests.support.clients import Cast, Visitor

WHISPER, NOTE = "The ring is cursed", "The ogre is their uncle"


def roll(socket, count=5, *, secret=False):
    socket.play("loose:combat", "talk", value=count, chips=["secret"] * secret)


def say(socket, text, to=""):
    return socket.attempt("say", "talk", fields=[["text", text], ["to", to]])


def write(socket, text):
    socket.play("notepad_write", "talk", fields=[["text", text]])


def heard(*sockets):
    return [len(socket.catch_up().received) for socket in sockets]


def dice(socket):
    return re.findall(r'href="#die-(\w+)"', socket.catch_up().parts["tray"])


def begin(cast):
    cast.begin().ew.play("proceed", seat="ew")
    return cast.catch_up()


def test_nobody_else_is_sent_a_byte_even_while_a_question_waits_or_on_undo(cast):
    ew, ana, ben, tv = begin(cast).sockets
    ana.play("move", "barbarian")
    roll(ben, 3)
    shown, outsiders, everybody = dice(tv), heard(ben, tv), heard(ana, ben, tv)
    roll(ew, secret=True)
    write(ew, NOTE)
    assert heard(ana, ben, tv) == everybody
    roll(ana, 7, secret=True)
    assert say(ew, WHISPER, "barbarian") is None
    assert len(dice(ana)) == 7
    assert dice(ana) == dice(ew)
    assert WHISPER in ana.log
    assert WHISPER not in ew.parts["undo"]
    for _step in range(4):
        ew.undo()
    assert WHISPER not in ana.catch_up().log
    assert dice(ana) == dice(ew) == shown
    for _step in range(4):
        ew.redo()
    assert heard(ben, tv) == outsiders
    assert len(shown) == 3
    assert NOTE not in "".join(ana.catch_up().received)
    ana.roll(2, 3)


def test_a_phone_at_a_watch_only_table_rolls_but_the_tv_does_not(cast):
    begin(cast).ew.do("options", phones_act=False)
    roll(cast.ben)
    assert "Dwarf Delver rolls loose dice" in cast.tv.catch_up().log
    assert cast.tv.attempt("loose:combat", "talk", value=1)["code"] == "read-only"


def test_a_whisper_needs_a_phone_though_it_may_be_asleep(cast):
    ew = cast.ew
    ew.play("join", "wizard", seat="ew")
    ew.do("assign", seat="wizard", device=None)
    ew.play("begin", seat="ew")
    ew.play("deal", seat="ew")
    at = ew.revision
    assert say(ew, WHISPER, "wizard")["code"] == "no-phone"
    assert ew.catch_up().revision == at
    cast.ben.close()
    assert say(ew, WHISPER, "dwarf") is None
    cast.ben = cast.visitors["ben"].socket(cast.key, "phone")
    assert WHISPER in cast.ben.log


def test_the_longest_note_fits_the_socket_and_stays_text(cast):
    ew = begin(cast).ew
    ew.do("section", name="notes")
    for text in ('"\n' * 499 + '""', "🐉" * 1000, "<script>100%</script>"):
        command = ew.command("notepad_write", "talk", fields=[["text", text], ["replaces", "x"]])
        assert ew.ask(json.dumps(command, ensure_ascii=False)) is None
    assert "&lt;script&gt;100%&lt;/script&gt;" in ew.parts["notepad"]
    assert "🐉" * 1000 in ew.parts["notepad"]


def test_notes_are_sent_only_to_an_ew_who_has_them_open(cast):
    ew, ana = begin(cast).ew, cast.ana
    write(ew, NOTE)
    assert NOTE not in "".join(ew.received)
    ana.do("section", name="notes")
    ew.do("section", name="notes")
    ana.play("end_turn", "barbarian")
    assert NOTE in ew.catch_up().parts["notepad"]
    ew.do("preview", on=True)
    ew.do("section", name="notes")
    assert NOTE not in "".join([*ew.parts.values(), *ana.received])


def test_a_new_socket_begins_with_the_open_notes_only_for_the_ew_in_their_own_view(cast):
    write(begin(cast).ew, NOTE)
    for visitor, role, query, shown in [
        (cast.visitors["ew"], "master", "?section=notes&preview=", True),
        (cast.visitors["ew"], "master", "?section=notes&preview=1", False),
        (cast.visitors["ana"], "phone", "?section=notes", False),
    ]:
        socket = visitor.socket(cast.key, role, query)
        socket.close()
        assert (NOTE in socket.received[0]) == shown, query


def test_a_device_passed_to_a_player_shows_no_note_or_secret_roll(cast):
    ew = cast.ew
    ew.play("join", "wizard", seat="ew")
    ew.play("begin", seat="ew")
    ew.play("deal", seat="ew")
    ew.do("section", name="notes")
    write(ew, NOTE)
    roll(ew, secret=True)
    ew.play("pass_device", "wizard", seat="ew")
    assert NOTE not in "".join(ew.parts.values())
    assert dice(ew) == []


def test_the_players_replay_has_the_lines_but_no_secret(cast):
    ew = begin(cast).ew
    say(ew, "A bell tolls")
    say(ew, WHISPER, "barbarian")
    write(ew, NOTE)
    roll(cast.ana, secret=True)
    ew.play("finish", seat="ew", value="won")
    for name, role in (("ben", "phone"), ("tv", "tv")):
        page = f"/t/{cast.key}/{role}/replay/"
        text = "".join(cast.visitors[name].get(page + query).text for query in ("", "?steps"))
        assert "A bell tolls" in text
        assert not re.search(f"{WHISPER}|{NOTE}|in secret", text)


def test_they_survive_a_restart_and_are_undone_after_it(own_server):
    cast = begin(Cast(Visitor(own_server).claim()))
    write(cast.ew, NOTE)
    say(cast.ew, WHISPER, "barbarian")
    roll(cast.ana, secret=True)
    faces = dice(cast.ana)
    own_server.kill()
    cast.close()
    own_server.start()
    roles = {"ew": "master", "ana": "phone", "ben": "phone", "tv": "tv"}
    ew, ana, ben, tv = (cast.visitors[name].socket(cast.key, roles[name]) for name in roles)
    ew.do("section", name="notes")
    assert NOTE in ew.parts["notepad"]
    assert WHISPER in ana.log
    assert dice(ana) == dice(ew) == faces
    for _step in range(3):
        ew.undo()
    assert dice(ana) == []
    assert WHISPER not in ana.log
    assert NOTE not in ew.parts["notepad"]
    for socket in (ben, tv):
        assert not re.search(f"{WHISPER}|{NOTE}|in secret", "".join(socket.catch_up().received))
    for socket in (ew, ana, ben, tv):
        socket.close()
