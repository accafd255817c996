import json
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from campaigns.lab import playing
from campaigns.models import Adventurer
from campaigns.services import roster
from tests.support.adventures.compendium import save
from tests.support.adventures.lab import simulate
from tests.support.adventures.own_box import adventurers, retire_all
from tests.support.campaigns.lab import WIN, room, tell
from tests.support.campaigns.playing import everything
from tests.support.server import ROOT, clean_environment
from tqt.accounts.models import Account
from tqt.tables.models import Table

pytestmark = pytest.mark.django_db

EVERYBODY = {"do": "for", "who": {"side": "adventurers"}}
RICHES = EVERYBODY | {"then": [{"do": "gold", "coins": 500}]}


def kill(kind):
    return {"do": "for", "who": {"kind": kind}, "then": [{"do": "wound", "lp": 99}]}


@pytest.fixture
def parties(monkeypatch):
    """Those who set out on each adventure, by kind."""
    seen, experiment = [], playing.DungeonExperiment

    def noted(scenario):
        seen.append({recruit.kind: recruit for recruit in scenario.party})
        return experiment(scenario)

    monkeypatch.setattr(playing, "DungeonExperiment", noted)
    return seen


def campaign(capsys, *more):
    report = simulate(capsys, "--campaign", "--games", "1", *more)
    assert (report["mishaps"], report["errors"]) == ([], 0)
    return report


def games(report):
    return {row["id"]: (row["games"], row["won"], row["deaths"]) for row in report["adventures"]}


def test_the_dead_stay_dead_and_the_reserve_fills_their_places(monkeypatch, capsys, parties):
    tell(monkeypatch, {"a": room(WIN, kill("wizard")), "b": room(WIN)})
    report = campaign(capsys)
    assert games(report) == {"a": (1, 1, 1), "b": (1, 1, 0)}
    assert (report["reach_rate"], report["finale"], report["finale_win_rate"]) == (1, "b", 1)
    assert list(parties[1]) == ["barbarian", "dwarf", "ranger", "spellblade"]


@pytest.mark.slow
def test_an_owners_own_adventurers_are_the_party_and_the_reserve(
    monkeypatch, capsys, parties, client
):
    client.force_login(Account.first())
    retire_all(client)
    own = adventurers(client, 5)
    tell(monkeypatch, {"a": room(WIN, RICHES, kill(own[0])), "b": room(WIN)})
    campaign(capsys)
    assert [list(party) for party in parties] == [own[:4], own[1:]]


def test_gold_is_spent_on_potions_and_on_gear_that_fits(monkeypatch, capsys, parties):
    tell(monkeypatch, {"a": room(WIN, RICHES), "b": room(WIN)})
    campaign(capsys, "--party", "barbarian,wizard")
    barbarian, wizard = parties[1].values()
    assert barbarian.gold + wizard.gold < 100
    assert "healing_draught" in barbarian.items and "healing_draught" in wizard.items
    assert {"buckler", "heater_shield", "tower_shield"} & set(wizard.items)
    assert not {"buckler", "heater_shield", "tower_shield", "gambeson"} & set(barbarian.items)


def test_with_no_rest_there_is_no_healing_shopping_or_replacement(monkeypatch, capsys, parties):
    hurt = EVERYBODY | {"then": [{"do": "wound", "lp": 1}]}
    chapters = [{"adventure": "a", "no_rest": True}, {"adventure": "b", "after": ["a"]}]
    tell(monkeypatch, {"a": room(WIN, RICHES, hurt, kill("wizard")), "b": room(WIN)}, chapters)
    campaign(capsys, "--party", "dwarf,wizard")
    ((kind, dwarf),) = parties[1].items()
    assert (kind, dwarf.lp, dwarf.items) == ("dwarf", 6, parties[0]["dwarf"].items)
    assert dwarf.gold >= 500


def test_skills_are_picked_once_their_level_is_open(monkeypatch, capsys, parties):
    tiers = "0-a", "0-b", "0-c", "0-d", "2-x", "3-x"
    tell(monkeypatch, {tier: room(WIN, tier=tier) for tier in tiers} | {"end": room(WIN)})
    campaign(capsys, "--rules", "heroic", "--party", "dwarf")
    assert parties[5]["dwarf"].skills == ("resistance_alpha",)
    assert parties[6]["dwarf"].skills == ("resistance_alpha", "destabilize", "neutralize")


def test_a_lost_adventure_is_tried_three_times_and_the_finale_once(monkeypatch, capsys):
    lose = room({"do": "end"})
    tell(monkeypatch, {"a": lose, "b": room(WIN)})
    report = campaign(capsys)
    assert games(report) == {"a": (3, 0, 0), "b": (0, 0, None)}
    assert (report["reach_rate"], report["finale_win_rate"]) == (0, None)
    assert report["endings"]["gave_up"] == 1
    tell(monkeypatch, {"a": room(WIN), "b": lose})
    report = campaign(capsys)
    assert (games(report)["b"], report["reach_rate"]) == ((1, 0, 0), 1)


def test_a_campaign_ends_when_the_roster_is_gone(monkeypatch, capsys):
    massacre = EVERYBODY | {"then": [{"do": "wound", "lp": 99}]}
    tell(monkeypatch, {"a": room(massacre), "b": room(WIN)})
    report = campaign(capsys)
    assert (games(report)["a"], report["deaths"]) == ((2, 0, 4), 8)
    assert report["endings"]["roster_gone"] == 1


@pytest.mark.parametrize(("value", "taken", "closed"), [(1, "kind", "cruel"), (0, "cruel", "kind")])
def test_a_lasting_variable_opens_a_branch_and_reaches_a_later_game(
    monkeypatch, capsys, value, taken, closed
):
    spared = [{"name": "spared", "lasts": True}]
    asked = {"if": "compare", "this": {"number": "variable", "variable": "spared"}, "that": 1}
    goal = [{"id": "done", "text": "Be remembered.", "achieved_if": [asked], "last_round": 1}]
    adventures = {
        "a": room({"do": "set", "variable": "spared", "value": value}, WIN, variables=spared),
        "kind": room(WIN),
        "cruel": room(WIN),
        "end": room(variables=spared, objectives=goal, triggers=[]),
    }
    chapters = [
        {"adventure": "a"},
        {"adventure": "kind", "after": ["a"], "if_variable": "spared"},
        {"adventure": "cruel", "after": ["a"], "if_variable": "spared", "if_relation": "<"},
        {"adventure": "end", "after": ["kind", "cruel"]},
    ]
    tell(monkeypatch, adventures, chapters)
    played = games(campaign(capsys, "--party", "dwarf"))
    assert (played[taken][0], played[closed][0], played["end"][:2]) == (1, 0, (1, value))


def test_it_uses_the_accounts_cards_and_leaves_nothing_behind(monkeypatch, capsys, client, parties):
    tell(monkeypatch, {"a": room(WIN, RICHES), "b": room(WIN)})
    client.force_login(Account.first())
    save(client, "sheets/dwarf", {"lp": "9"})
    roster.found(Account.first(), "Fridays", ["dwarf"])
    before = everything()
    campaign(capsys, "--party", "dwarf")
    assert parties[0]["dwarf"].lp == 9
    assert everything() == before and Adventurer.objects.exists() and not Table.objects.exists()


def test_the_report_in_words(monkeypatch, capsys):
    tell(monkeypatch, {"a": room(WIN, kill("wizard")), "b": room(WIN)})
    call_command("simulate", "--campaign", "--games", "2", "--jobs", "1")
    text = capsys.readouterr().out
    assert [cell.strip() for cell in text.splitlines()[2].split("|")[1:6]] == [
        "a", "A room", "2", "2 (100%)", "1.00",
    ]  # fmt: skip
    assert "Campaigns that reach the finale: 2 of 2, or 100%" in text
    assert "The finale is won in 100% of its games" in text


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["0-a"], "neither ID nor --all"),
        (["--all"], "neither ID nor --all"),
        (["--kit", "start"], "takes no --kit"),
        (["--games", "0"], "--games must be from 1 to"),
        (["--party", "dwarf,orc"], "Nobody is called “orc”"),
        (["--party", "dwarf,dwarf"], "only once"),
        (["--account", "nobody"], "nobody"),
    ],
)
def test_a_flag_that_does_not_fit_gets_one_message(arguments, message, capsys):
    with pytest.raises(CommandError, match=message):
        call_command("simulate", "--campaign", *arguments, "--json")
    assert capsys.readouterr().out == ""


@pytest.mark.slow
def test_the_same_seed_gives_the_same_campaign_in_a_worker(server):
    def report(jobs):
        arguments = "--campaign", "--games", "1", "--party", "wizard", "--jobs", jobs, "--json"
        command = [sys.executable, "-m", "tqt", "simulate", *arguments, "--data", str(server.data)]
        env = clean_environment() | {"PYTHONHASHSEED": jobs}
        done = subprocess.run(command, capture_output=True, check=True, cwd=ROOT, env=env)
        return json.loads(done.stdout) | {"seconds": 0}

    alone = report("1")
    assert alone == report("2")
    assert alone["games"] > 1 and alone["endings"]["error"] == 0
