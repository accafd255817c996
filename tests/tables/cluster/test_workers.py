"""One table across two workers. They never look for themselves here, so the notes must do."""

import re
import signal

import psutil
import psycopg
import pytest

from tests.support.backups import back_up
from tests.support.clients import Cast, Visitor
from tests.support.server import Server
from tests.support.tables.bot_games import bot_adventure, has, in_round, toughen
from tests.support.tables.workers import SplitTable, closing_code, outcome, send, two_workers
from tests.support.waiting import eventually
from tqt.tables.sockets.protocol import RESTARTING, TURNED_AWAY

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, redis):
    with two_workers(tmp_path_factory, postgres, redis, TQT_BEAT="3600") as running:
        yield running


@pytest.fixture
def table(pair):
    with SplitTable(pair) as split:
        yield split


def logs(text):
    return lambda socket: text in socket.log


def race(table, *requests):
    """Each worker accepts its request, and only then may either of them write."""
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with psycopg.connect(table.pair.database) as gate:
        gate.execute("LOCK tables_table, tables_revision IN SHARE MODE")
        for socket, request in requests:
            send(socket, request)
        eventually(lambda: table.pair.one(waiting) == len(requests))
    return sorted(outcome(socket) for socket, _request in requests)


def test_play_undo_and_redo_reach_the_other_worker(table):
    table.begin().ana.play("move", "barbarian")
    table.ana.roll(3, 4)
    table.ben.until(logs("may move 7 squares"))
    table.level().ew.undo()
    table.ana.until(has("prompt"))
    assert "may move 7" not in table.ana.log
    table.spare.redo()
    table.ben.until(logs("may move 7 squares"))
    assert table.ben.lines == table.connect(table.pair.b, table.phones["Ben"], "phone").lines


def test_a_hidden_edit_and_its_undo_send_the_other_workers_phone_nothing(pair):
    with SplitTable(pair, bot_adventure()) as table:
        heard = len(table.begin().ana.catch_up().received)
        table.ew.play("lp", "h2", value=9)
        table.level().ew.undo()
        assert len(table.level().ana.catch_up().received) == heard


def test_pings_and_the_volume_reach_the_other_worker(pair):
    with SplitTable(pair, bot_adventure()) as table:
        heard, revisions = len(table.begin().ana.catch_up().received), table.revisions
        table.ew.do("point", square=[9, 0])
        table.spare.until(lambda spare: "Only you see this ping" in spare.received[-1])
        table.ben.do("point", square=[3, 2])
        table.ana.until(lambda ana: "Ben pings" in ana.received[-1])
        assert (len(table.ana.received), table.revisions) == (heard + 1, revisions)
        table.ew.do("sound", screen=device(table, "Ana"), volume=15)
        table.ana.until(lambda ana: 'data-volume="0.15"' in ana.parts.get("speaker", ""))


def test_options_seats_and_who_is_online_are_shared(table):
    table.ew.until(lambda ew: ew.parts["devices"].count('"online"') == 2)
    code = table.ew.code
    table.ew.do("recode")
    table.spare.until(lambda spare: spare.code != code)
    assert table.ana.ask({"do": "take", "seat": "dwarf"})["code"] == "seat-taken"
    table.begin().ew.do("options", phones_act=False)
    assert table.ana.attempt("move", "barbarian")["code"] == "watch-only"
    table.ew.do("assign", seat="barbarian", device=device(table, "Ben"))
    table.ana.until(lambda ana: "#t-barbarian" not in ana.parts.get("vitals", ""))
    table.ana.close()
    table.ew.until(lambda ew: ew.parts["devices"].count('"away"') == 1)


def device(table, name):
    panel = table.level().ew.parts["devices"]
    return int(re.search(rf'"device":(\d+)[^>]*Remove {name}', panel)[1])


def test_removing_a_phone_or_the_table_closes_sockets_everywhere(table):
    table.ew.do("expel", device=device(table, "Ana"))
    assert closing_code(table.ana) == TURNED_AWAY
    table.pair.warlock.post(f"/t/{table.key}/delete/")
    assert closing_code(table.spare) == TURNED_AWAY


def test_signing_out_closes_its_screens_everywhere(table):
    laptop = Visitor(table.pair.a).sign_in()
    screen = table.connect(table.pair.b, laptop, "master")
    laptop.post("/logout/")
    assert closing_code(screen) == TURNED_AWAY
    table.spare.do("recode")


def test_a_restore_on_one_worker_reopens_the_other_workers_tables(table):
    warlock = table.begin().pair.warlock
    name = back_up(warlock)
    table.ana.play("move", "barbarian")
    table.ana.roll(6, 6)
    assert warlock.post("/backups/", {"restore": name}).status_code == 200
    assert closing_code(table.ana) == RESTARTING
    ana = table.connect(table.pair.b, table.phones["Ana"], "phone")
    assert "may move" not in ana.log
    ana.play("move", "barbarian")


def test_of_two_workers_racing_with_one_command_exactly_one_wins(table):
    before = table.begin().revisions
    command = table.ana.catch_up().command("move", "barbarian")
    assert race(table, (table.ew, command), (table.ana, command)) == ["done", "stale"]
    assert table.revisions == before + 1

    table.level()
    undos = [(each, {"do": "undo", "at": each.revision}) for each in (table.ew, table.spare)]
    assert race(table, *undos) == ["done", "stale"]
    assert table.revisions == before + 2


def test_the_loser_of_a_race_is_carried_out_next_if_it_still_applies(table):
    before = table.begin().revisions
    edits = [(table.ew, "barbarian", 3), (table.spare, "dwarf", 4)]
    requests = [(each, each.command("lp", who, value=lp)) for each, who, lp in edits]
    assert race(table, *requests) == ["done", "done"]
    assert table.revisions == before + 2
    table.ana.until(lambda ana: "LP 3/" in ana.parts["vitals"])
    table.ben.until(lambda ben: "LP 4/" in ben.parts["vitals"])


def test_of_two_phones_racing_for_a_seat_one_gets_it(table):
    table.ew.play("join", "wizard")
    table.level()
    take = {"do": "take", "seat": "wizard"}
    assert race(table, (table.ana, take), (table.ben, take)) == ["done", "seat-taken"]


def test_a_suggestion_is_played_where_it_was_accepted_and_stopped_from_anywhere(pair):
    with SplitTable(pair, bot_adventure()) as table:
        table.begin().ew.play("proceed")
        toughen(table.ew, "barbarian")
        for seat in ("barbarian", "dwarf"):
            table.ew.play("end_turn", seat)
        table.ew.play("place", "m1", square=[2, 1])
        table.level().spare.do("suggest")
        table.spare.do("accept")
        table.ew.until(lambda ew: "prompt" in ew.parts and "Stop" in ew.parts.get("bots", ""))
        table.ew.do("dismiss")
        table.spare.until(lambda spare: "bots" not in spare.parts)
        assert "bots" not in table.ew.catch_up().parts
        assert "prompt" in table.level().spare.parts, "the roll is left for the EW to make"


def test_a_pause_holds_the_bots_of_the_other_worker(pair):
    with SplitTable(pair, bot_adventure(), dice="app") as table:
        table.begin().ew.play("proceed")
        toughen(table.ew, "barbarian", "dwarf")
        table.spare.do("pause", on=True)
        table.spare.do("chair", automatic=True)
        table.ana.play("end_turn", "barbarian")
        table.ben.until(has("bots")).play("end_turn", "dwarf")
        assert "Go on" in table.level().ew.parts["bots"]
        assert in_round(1)(table.ew) and "Orc 1 moves" not in table.ew.log
        table.spare.do("pause", on=False)
        # Its attack may then fumble, and wait for Ana's choice.
        table.ana.until(lambda ana: "Orc 1 moves" in ana.log)


def test_a_table_leaves_every_worker_with_its_last_socket(pair):
    leases = "SELECT count(*) FROM tables_lease s, tables_table t"
    leases += " WHERE t.id = s.table_id AND t.key = %s"
    with SplitTable(pair) as table:
        assert pair.one(leases, table.key) == 2
    eventually(lambda: pair.one(leases, table.key) == 0)


def test_serve_starts_workers_that_end_with_it(tmp_path, redis):
    server = Server(tmp_path, env={"REDIS_URL": redis.url}, options=["--workers", "2"])
    with server:
        cast = Cast(Visitor(server).claim())
        cast.ew.play("begin", seat="ew")
        cast.ana.until(in_round(1)).play("move", "barbarian")
        cast.ana.roll(3, 4)
        cast.tv.until(logs("may move 7 squares"))
        cast.close()
        children = psutil.Process(server.pid).children()
        workers = [each for each in children if "spawn_main" in " ".join(each.cmdline())]
        assert len(workers) == 2
        psutil.Process(server.pid).send_signal(signal.SIGKILL)
    eventually(lambda: not any(map(at_work, workers)))
    assert "Traceback" not in server.output


def at_work(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_workers_are_refused_without_redis(tmp_path):
    done = Server(tmp_path).run("serve", "--workers", 2, "--port", 0, "--host", "127.0.0.1")
    assert (done.returncode, "Set REDIS_URL" in done.stderr) == (1, True)
