import re
import subprocess
import sys
import zipfile

import pytest

from tests.support.clients import Cast, Visitor
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow


def test_a_wheel_serves_a_game_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    unpacked = tmp_path / "unpacked"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(unpacked)

    # `python -m` looks in its working folder first, so the wheel hides the checkout.
    with Server(tmp_path, cwd=unpacked) as server:
        where = server.run("shell", "-c", "from tqt import settings; print(settings.ASSETS)")
        assert str(unpacked) in where.stdout
        warlock = Visitor(server).claim()
        cast = Cast(warlock).begin()
        assert "Barbarian" in cast.tv.parts["turn"]
        assets = re.findall(r'"(/static/[^"]+)"', warlock.get(f"/t/{cast.key}/").text)
        fonts = re.findall(r'url\("\.\.(.+?)"', warlock.get("/static/css/base.css").text)
        assert assets and fonts
        for path in [*assets, *(f"/static{font}" for font in fonts)]:
            assert warlock.get(path).status_code == 200, path
        examples = warlock.get("/adventures/cookbook/").text.count('name="example"')
        assert examples == len([*ROOT.glob("adventures/cookbook/*.json")]) > 0
        cast.close()
