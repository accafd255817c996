import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command

from adventures import library
from adventures.formats import files
from campaigns.services import preferences
from tests.support.adventures.lab import simulate
from tests.support.engine.experiments import DUEL
from tests.support.server import ROOT, clean_environment
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.engine.dice import Die

pytestmark = pytest.mark.django_db


def command(server, *arguments):
    return [sys.executable, "-m", "tqt", "simulate", *arguments, "--data", str(server.data)]


@pytest.mark.slow
def test_the_same_seed_gives_the_same_report_whatever_the_workers_and_hashes(server):
    def report(jobs):
        arguments = command(server, "0-a", "--games", "2", "--seed", "5", "--jobs", jobs, "--json")
        env = clean_environment() | {"PYTHONHASHSEED": jobs}
        done = subprocess.run(arguments, capture_output=True, check=True, cwd=ROOT, env=env)
        assert done.stderr == b""
        return json.loads(done.stdout)

    alone, shared = report("1"), report("2")
    assert alone.pop("seconds") > 0 and shared.pop("seconds") > 0
    assert alone == shared
    assert (alone["games"], alone["won"] + alone["lost"], alone["errors"]) == (2, 2, 0)


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_every_process(server):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        command(server, "mansion", "--games", "100000"),
        stdout=subprocess.PIPE,
        stderr=theirs,
        cwd=ROOT,
        env=clean_environment() | {"TERM": "xterm"},
        start_new_session=True,
        # A shell has its background jobs ignore Ctrl+C, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    shown = b""
    try:
        while b"/100000" not in shown:
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # The terminal closes only when no process holds it any more.
        with suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
        assert (process.wait(), process.stdout.read()) == (130, b"")
    finally:
        process.kill()
        os.close(ours)
    assert b"Cancelled." in shown and b"Traceback" not in shown


def test_the_report_in_words(capsys):
    report = simulate(capsys, "mountain", "--games", "3", "--party", "seer,friar")
    call_command("simulate", "mountain", "--games", "3", "--party", "seer,friar", "--jobs", "1")
    text = capsys.readouterr().out
    assert f"Won: {report['won']}. Lost: {report['lost']}. Stalled: 0. Errors: 0." in text
    assert [member["id"] for member in report["party"]] == ["seer", "friar"]
    assert "| Seer " in text and "95% interval" in text


def test_all_prints_a_row_for_each_adventure(capsys, monkeypatch):
    monkeypatch.setattr("adventures.lab.subjects.bundled_ids", lambda: ["mansion", "mountain"])
    call_command("simulate", "--all", "--games", "1", "--jobs", "1")
    rows = capsys.readouterr().out.splitlines()
    assert [row.split("|")[1].strip() for row in rows[2:]] == ["mansion", "mountain"]
    report = simulate(capsys, "--all", "--games", "2")
    assert (report["games"], len(report["adventures"])) == (4, 2)


def test_it_rolls_the_accounts_own_dice(capsys):
    account, cards = Account.first(), bundled()
    guarded = DUEL | {"monsters": [{"kind": "orc", "at": [x, 0]} for x in range(3)]}
    library.add_draft(account, files.read(json.dumps(guarded)))
    faces = cards.combat_die.faces
    hits = Die(faces, tuple(int(face == "skull") for face in faces))
    dice = preferences.dice_of(cards) | {"combat": hits}
    arguments = "duel", "--games", "2", "--party", "barbarian"
    before = simulate(capsys, *arguments)
    preferences.store(account, preferences.customised(cards.readings, dice))
    after = simulate(capsys, *arguments)
    assert before["errors"] == after["errors"] == 0
    assert before["party"] != after["party"]


@pytest.mark.parametrize(
    "arguments, message",
    [
        ([], "Name one adventure"),
        (["0-a", "--all"], "Name one adventure"),
        (["nowhere"], "no adventure “nowhere”"),
        (["0-a", "--games", "0"], "--games must be from 1 to"),
        (["0-a", "--seed", "-1"], "--seed must be from 0 to"),
        (["0-a", "--jobs", "0"], "--jobs must be from 1 to"),
        (["0-a", "--rules", "mine"], "invalid choice"),
        (["0-a", "--party", "dwarf,orc"], "Nobody is called “orc”. Choose from: barbarian"),
        (["0-a", "--party", "dwarf,dwarf"], "only once"),
        (["mansion", "--kit", "start"], "no kit “start”. Choose from: level-1"),
        (["duel"], "still a draft.*no square to start on"),
    ],
)
def test_bad_input_gets_one_message(arguments, message, capsys):
    library.add_draft(Account.first(), files.read(json.dumps(DUEL | {"starts": []})))
    with pytest.raises(CommandError, match=message):
        call_command("simulate", *arguments, "--json")
    assert capsys.readouterr().out == ""
