"""What the house rules leave on the dials and in the pack, from the table to the campaign."""

import pytest

from campaigns.transfer import checks, exporting, importing
from tests.support.campaigns.games import add_empty_room, begin, settle_as_filled_in
from tests.support.campaigns.playing import add_chapter, correct, owned, who


@pytest.mark.rule("house/unconscious")
@pytest.mark.parametrize("no_rest", [True, False])
@pytest.mark.parametrize(("dial", "value"), [("lp", 0), ("mp", -1)])
def test_the_unconscious_come_home_and_set_out_awake(campaign, ew, no_rest, dial, value):
    id = add_empty_room(campaign, "unconscious", "in_shock")
    first = begin(campaign, add_chapter(campaign, "Down", adventure=id, no_rest=no_rest))
    first.do(dial, "wizard", value=value)
    first.do("lp", "dwarf", value=-1)
    assert first["wizard"].helpless
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert [who(campaign, kind).status for kind in ("wizard", "dwarf")] == ["fit", "dead"]

    wizard = begin(campaign, add_chapter(campaign, "Deeper", adventure=id))["wizard"]

    full = getattr(who(campaign, "wizard").sheet, dial)
    assert (getattr(wizard, dial), wizard.helpless) == (1 if no_rest else full, False)


@pytest.mark.rule("house/drunk", "house/high")
@pytest.mark.parametrize("no_rest", [True, False])
@pytest.mark.parametrize(("condition", "dial"), [("drunk", "lp"), ("high", "mp")])
def test_a_dial_over_its_maximum_lasts_until_a_rest(campaign, ew, no_rest, condition, dial):
    id = add_empty_room(campaign, condition)
    first = begin(campaign, add_chapter(campaign, "Down", adventure=id, no_rest=no_rest))
    first.do("ail", "dwarf", value=condition)
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    checks.check(exporting.pack(campaign))

    dwarf = begin(campaign, add_chapter(campaign, "Deeper", adventure=id))["dwarf"]

    assert getattr(dwarf, dial) == getattr(who(campaign, "dwarf").sheet, dial) + 2 * no_rest


@pytest.mark.rule("house/spell-books")
@pytest.mark.django_db(transaction=True)
def test_an_opened_book_keeps_its_pages_through_an_export(campaign, ew):
    correct(campaign, "dwarf", give=["book_of_aer"])
    id = add_empty_room(campaign, "spell_books")
    first = begin(campaign, add_chapter(campaign, "Down", adventure=id))
    (book,) = [item for item in first["dwarf"].items if item.startswith("book_of_aer~")]
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    begin(campaign, add_chapter(campaign, "Deeper", adventure=id))

    checks.check(export := exporting.pack(campaign))
    copy = importing.unpack(campaign.owner, export, as_copy=True).campaign

    assert book in owned(copy, "dwarf")
    assert owned(copy, "dwarf") == owned(campaign, "dwarf")
    for page in ("", "chronicle/", "summary/"):
        assert ew.get(f"/campaigns/{copy.pk}/{page}").status_code == 200
