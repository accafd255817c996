"""Dates are those of whoever reads them."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from campaigns.models import Entry
from campaigns.services.summary import Part
from tests.support.campaigns.playing import night

AMERICAN_EVENING = datetime(2030, 3, 9, 2, 30, tzinfo=UTC)


@pytest.mark.parametrize("page", ["story/", "chronicle/", "adventurers/dwarf/print/"])
@pytest.mark.parametrize(
    ("zone", "day"),
    [("America/Chicago", 8), ("Asia/Calcutta", 9), ("Middle/Earth", 9), ("America", 9), ("", 9)],
)
def test_an_evening_is_dated_where_the_reader_is(campaign, ew, monkeypatch, page, zone, day):
    night(campaign, dwarf=Part(gold=5))
    campaign.outings.update(created=AMERICAN_EVENING)
    Entry.objects.update(created=AMERICAN_EVENING)
    monkeypatch.setattr(timezone, "now", lambda: AMERICAN_EVENING)
    ew.force_login(campaign.owner)
    ew.cookies["tqt_zone"] = zone
    assert f">March {day}, 2030</time>" in ew.get(f"/campaigns/{campaign.pk}/{page}").text
