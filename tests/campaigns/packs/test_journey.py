"""A box goes from a workbook, through a pack, to an install that has nothing."""

import json
import re

import pytest

from adventures.content import store
from tests.support.adventures.workbook import box_sheets, box_workbook
from tests.support.server import ROOT, quick_server
from tqt.dungeon.content import bundled

pytestmark = pytest.mark.slow

MONSTERS = ["Cave Newt", "Bog Lurker", "Goblin", "Kobold", "Powder Toad", "Brigand Archer"]
SET_UP = """
from adventures import library
from adventures.compendium import retiring
from adventures.content import store
from adventures.formats import files
from tests.support.campaigns.packs import edit, weigh
from tqt.accounts.models import Account

owner = Account.first()
keys = {{sheet.name: key for key, sheet in store.content_of(owner).sheets.items()}}
kinds = [keys[name] for name in {monsters}]
file = {adventure}
for n, monster in enumerate(file["monsters"]):
    monster["kind"] = kinds[n % len(kinds)]
library.add(owner, files.convert(file | {{"title": "The Fen"}}, files.FORMAT, 9, files.Adventure))
retiring.retire_all(owner, retiring.stand_ins(store.content_of(owner)))
edit(owner, ("attack_fumbles", "3"), negates=2)
weigh(owner, 4)
"""


def tqt(install, *arguments):
    done = install.run(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def python(install, source):
    return tqt(install, "shell", "--no-imports", "-c", source)


def log(install, seed):
    call = f"print_log('the-fen', {seed})"
    return python(install, f"from tests.support.campaigns.bot_log import print_log; {call}")


def test_a_workbook_is_played_with_and_travels_as_a_pack_to_the_same_log(tmp_path):
    owner, friend, spare = (quick_server(tmp_path / name) for name in ("owner", "friend", "spare"))
    (workbook := tmp_path / "box.xlsx").write_bytes(box_workbook())
    report = json.loads(tqt(owner, "cards", "import", workbook, "--json"))
    names = [row[0] for rows in box_sheets().values() for row in rows[1:]]
    assert (len(names), report["refused"]) == (140, [])
    # A row that says the same as its stand-in changes nothing.
    stand_ins = {card.name for card in store.every(bundled()).values()}
    assert set(names) - stand_ins == set(report["added"])
    adventure = json.loads((ROOT / "adventures/bundled/0-a.json").read_text())
    python(owner, SET_UP.format(monsters=MONSTERS, adventure=adventure))
    played = log(owner, 7)
    for name in ("Berserker", "Stormcaller", "Cave Newt", "Bog Lurker"):
        assert name in played
    assert re.search(r"Purse of|(Gale|Cinder|Flint|Brine) \w+", played)
    assert played.splitlines()[-1] in ("won", "lost")

    tqt(owner, "pack", pack := tmp_path / "box.tqt-pack")
    installed = json.loads(tqt(friend, "import", pack, "--json"))
    assert (installed["installed"]["adventures"], installed["dropped"]) == (["the-fen"], [])
    assert log(friend, 7) == played

    # A backup knows what a pack installed, so the pack can still be removed.
    tqt(friend, "backup", backup := tmp_path / "all.tqt")
    tqt(spare, "restore", backup)
    left = python(
        spare,
        "from tests.support.campaigns.packs import uninstall;"
        "from tqt.accounts.models import Account; owner = Account.first();"
        "print(owner.cards.exists(), uninstall(owner, 'box'), owner.cards.exists())",
    )
    assert left.split() == ["True", "{}", "False"]
