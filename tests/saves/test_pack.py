"""A pack in the first version of the format. The sample is synthetic, and never made again."""

from pathlib import Path

from adventures import library
from tests.support.campaigns.packs import GOBLIN, NEWT, card, install, skulls
from tqt.accounts.models import Account


def test_a_pack_of_the_first_version_installs_whole(db):
    owner = Account.first()
    outcome = install(owner, (Path(__file__).parent / "pack_v1.tqt-pack").read_bytes())
    assert list(outcome.ids.values()) == ["lair", "side-trip", "attic"]
    assert (card(owner, GOBLIN).lp, card(owner, NEWT).abilities) == (4, ("own_hide",))
    assert card(owner, ("sheets", "orc")).retired
    assert card(owner, ("attack_fumbles", "1")).text == "You sneeze."
    assert (owner.boards.get().name, owner.pictures.count(), skulls(owner)) == ("The Box", 3, 9)
    assert "lair" in {entry.id for entry in library.playable(owner)}
    assert "Wet steps" in owner.packs.get().diagram
