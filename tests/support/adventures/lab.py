"""Runs `tqt simulate` in this process."""

import json
import threading

from django.core.management import call_command


def simulate(capsys, *arguments):
    call_command("simulate", *arguments, "--jobs", "1", "--json")
    out, err = capsys.readouterr()
    assert err == ""
    return json.loads(out)


def wait_for_runs():
    for thread in threading.enumerate():
        if thread.name == "lab":
            thread.join(120)
            assert not thread.is_alive()
