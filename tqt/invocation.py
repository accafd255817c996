"""How to type a `tqt` command so that it reaches this install, from any folder and any shell."""

import os
import shlex
import sys
from pathlib import Path
from subprocess import list2cmdline

from tqt import datadir


def command_line(*arguments: str) -> str:
    """`tqt` itself is not on the PATH after `make run`."""
    checkout = Path(__file__).resolve().parent.parent / "manage.py"
    # Without -P, a folder called tqt in the current one would be taken for the package.
    program = [str(checkout)] if checkout.exists() else ["-P", "-m", "tqt"]
    words = [sys.executable, *program, *arguments, "--data", str(datadir.folder())]
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)
