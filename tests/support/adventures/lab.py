"""Runs `tqt simulate` in this process."""

import json

from django.core.management import call_command


def simulate(capsys, *arguments):
    call_command("simulate", *arguments, "--jobs", "1", "--json")
    out, err = capsys.readouterr()
    assert err == ""
    return json.loads(out)
