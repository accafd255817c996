"""Whatever is done to a pack, it is refused with a sentence, or installs, shows and comes out."""

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from adventures.compendium import changes
from adventures.formats.errors import BadFile
from campaigns.packs import diagrams, reading
from campaigns.services import diagram, roster
from tests.support.campaigns.packs import (
    document,
    holdings,
    install,
    uninstall,
    unzipped,
    with_document,
    zipped,
)
from tests.support.campaigns.transfer import upload
from tests.support.fuzz import fuzzing, mutated, scratched

pytestmark = pytest.mark.slow


def assert_refused_or_sound(guest, file):
    friend = guest.account
    before = holdings(friend)
    with transaction.atomic():
        try:
            reading.read(file)
            assert upload(guest, file, "/packs/").status_code == 200
            install(friend, file)
        except (BadFile, changes.Refused) as refusal:
            assert str(refusal).encode()
        else:
            assert install(friend, file).plan.changes_nothing
            pack = friend.packs.get()
            if pack.diagram:
                campaign = roster.found(friend, "Sundays", ["dwarf"], own_diagram=True)
                assert diagrams.lay_out(campaign, pack) == 0
                assert diagram.survey(campaign)
                campaign.delete()
            assert uninstall(friend, pack.title) == {}
        assert holdings(friend) == before
        transaction.set_rollback(True)


@fuzzing(150)
@given(data=st.data())
def test_a_changed_value(box, guest, data):
    assert_refused_or_sound(guest, with_document(box, mutated(data, document(box))))


@fuzzing(100)
@given(data=st.data())
def test_scratched_bytes(box, guest, data):
    assert_refused_or_sound(guest, scratched(data, box))


@fuzzing(40)
@given(data=st.data())
def test_a_scratched_picture_in_a_sound_zip(box, guest, data):
    entries = unzipped(box)
    name = data.draw(st.sampled_from([each for each in entries if each.startswith("pictures/")]))
    assert_refused_or_sound(guest, zipped(entries | {name: scratched(data, entries[name])}))
