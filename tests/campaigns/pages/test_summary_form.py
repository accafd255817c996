"""What the summary's form shows is what counts."""

import pytest

from campaigns.services import preparation
from tests.support.campaigns.games import play, settle_as_filled_in
from tests.support.campaigns.playing import correct, everything, form_in, owned, who
from tqt.dungeon.rules.heroic.states.addiction import VIAL


def refusal(ew, campaign, **typed):
    path, before = f"/campaigns/{campaign.pk}/summary/", everything()
    page = ew.post(path, form_in(ew.get(path), "number") | typed)
    assert (page.status_code, everything()) == (200, before)
    return page.text


def test_what_was_typed_for_another_adventure_is_not_stored_with_one_in_the_diagram(campaign, ew):
    correct(campaign, "knight", status="captured")
    settle_as_filled_in(ew, campaign, title="Typed first", tier="2-x", rescue="on")
    outing, chapter = campaign.outings.get(), campaign.chapters.first()
    assert (outing.title, outing.tier) == (chapter.title, "0-a")
    assert who(campaign, "knight").status == "captured"


def test_another_adventure_keeps_its_title_and_tier(campaign, ew):
    settle_as_filled_in(ew, campaign, chapter="", title="Typed", tier="2-x")
    assert campaign.outings.values_list("title", "tier").get() == ("Typed", "2-x")


@pytest.mark.parametrize(
    "typed",
    [
        {"dwarf-convalescence": 0},
        {"dwarf-lp": "", "dwarf-mp": -1},
        {"title": "x" * 300},
        {"dwarf-fate": "dead", "dwarf-lp": 77, "rested": []},
    ],
)
def test_a_hidden_field_cannot_hold_the_summary_up(campaign, ew, typed):
    settle_as_filled_in(ew, campaign, **typed)

    dwarf = campaign.outings.get(settled=True).attendances.get(adventurer__kind="dwarf")
    assert dwarf.fate == typed.get("dwarf-fate", "survived")


@pytest.mark.parametrize(("dial", "most"), [("lp", 4), ("mp", 7)])
def test_no_more_is_left_than_the_sheet_has(campaign, ew, dial, most):
    page = refusal(ew, campaign, rested=[], **{f"wizard-{dial}": 40})
    assert f"less than or equal to {most}" in page


def test_a_dial_that_the_ew_raised_at_the_table_may_stand(campaign, ew):
    stage = play(campaign, no_rest=True)
    stage.do("lp", "wizard", value=6)
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert who(campaign, "wizard").lp == 6


@pytest.mark.rule("H25.4")
def test_a_captive_cannot_ask_for_rehabilitation(campaign, ew):
    typed = {"dwarf-fate": "captured", "dwarf-vials": 1, "dwarf-rehabilitation": "on"}
    assert "is a captive" in refusal(ew, campaign, **typed)


def test_the_dead_are_not_said_to_have_asked_for_rehabilitation(campaign, ew):
    settle_as_filled_in(ew, campaign, **{"dwarf-fate": "dead", "dwarf-rehabilitation": "on"})
    assert "Asked for" not in ew.get(f"/campaigns/{campaign.pk}/adventurers/dwarf/").text


@pytest.mark.parametrize("where", ["paper", "table", "overruled"])
def test_the_dead_lose_what_they_carried_and_leave_the_rest(campaign, ew, where):
    correct(campaign, "barbarian", give=["dagger"])
    preparation.pack(campaign, "barbarian", [who(campaign, "barbarian").belongings.first().pk])
    if where != "paper":
        stage = play(campaign)
        stage.do("lp", "barbarian", value=0 if where == "table" else 1)
        stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign, **{"barbarian-fate": "dead", "barbarian-kept": "sling"})
    assert owned(campaign, "barbarian") == ["dagger"]


def test_a_vial_found_and_drunk_at_the_table_costs_none_from_the_pack(campaign, ew):
    correct(campaign, "barbarian", give=[VIAL])
    stage = play(campaign)
    stage.do("grant", "barbarian", value=VIAL)
    stage.do(f"use:{VIAL}", "barbarian")
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    assert (owned(campaign, "barbarian"), who(campaign, "barbarian").vials) == (
        ["claymore", VIAL],
        1,
    )
