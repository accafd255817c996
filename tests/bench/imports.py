"""What each import costs at its usual size and at ten times that. See docs/performance.md."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import django

from tests.support.server import ROOT, clean_environment

TIMES = 1, 10
# A child starts with its parent's peak memory, so a small process stands between.
WATCH = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print([used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)])
"""


def write_samples(folder):
    django.setup()
    from tests.support.adventures.sized import SIZED
    from tests.support.adventures.spreadsheets import boxes

    for times in TIMES:
        for kind, make in SIZED.items():
            (folder / f"{kind}-{times}").write_bytes(make(times))
        for kind in ("xlsx", "csv"):
            (folder / f"{kind}-{times}").write_bytes(boxes(times, kind))


def tqt(data, *arguments):
    """The CPU seconds and the peak megabytes of one command."""
    command = [sys.executable, "-c", WATCH, sys.executable, "-m", "tqt", "--data", data, *arguments]
    env = clean_environment()
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=env))


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        empty, samples = folder / "empty", folder / "samples"
        samples.mkdir()
        tqt(empty, "adventures")
        env = clean_environment() | {
            "TQT_DATA": str(empty),
            "DJANGO_SETTINGS_MODULE": "tqt.settings",
        }
        subprocess.run([sys.executable, "-m", __name__, samples], cwd=ROOT, env=env, check=True)
        figures = dict(
            zip(("import_none_s", "import_none_mb"), tqt(empty, "adventures"), strict=True)
        )
        waiting = sorted(samples.iterdir())
        for file in waiting:
            data, (kind, times) = shutil.copytree(empty, folder / file.name), file.name.split("-")
            seconds, megabytes = tqt(data, *["cards"] * (kind in ("xlsx", "csv")), "import", file)
            figures |= {f"import_{kind}_{times}_s": seconds, f"import_{kind}_{times}_mb": megabytes}
            if kind == "xlsx":
                waiting.append(samples / f"pack-{times}")
                tqt(data, "pack", waiting[-1])
        return figures


if __name__ == "__main__":
    write_samples(Path(sys.argv[1]))
