"""`make bench`: the real server over real websockets on loopback, beside boardgame.io."""

import argparse
import compileall
import json
import os
import platform
import sys
from contextlib import suppress

from tests.bench import imports, lab, odds, peer, tables, year
from tests.support.server import ROOT

PARTS = ("one", "many", "bots")
EXTRAS = ("year", "imports")


def allow_many_sockets():
    with suppress(ImportError, ValueError):
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, hard), hard))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer commands")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=(*PARTS, *EXTRAS), action="append", help="one part of it")
    options = parser.parse_args()
    allow_many_sockets()
    for package in ("tqt", "campaigns", "adventures"):
        # As pip does when it installs them.
        compileall.compile_dir(ROOT / package, quiet=2)
    if reason := peer.why_not():
        print(f"The peer is skipped: {reason}.", file=sys.stderr)
    chosen = options.only or PARTS
    figures = tables.measure([part for part in tables.PARTS if part in chosen], options.quick)
    if "bots" in chosen:
        figures |= lab.measure(options.quick) | odds.measure()
    if "year" in chosen:
        figures |= year.measure()
    if "imports" in chosen:
        figures |= imports.measure()
    figures = {k: round(v, 2) if isinstance(v, float) else v for k, v in figures.items()}
    if options.json:
        print(json.dumps(figures))
        return
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for key, value in figures.items():
        print(f"{key:34}{'not measured' if value is None else value}")


if __name__ == "__main__":
    main()
