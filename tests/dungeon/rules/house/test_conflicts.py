from itertools import combinations

import pytest
from django.http import QueryDict
from msgspec.structs import replace

from campaigns.pages.switch_form import SwitchForm
from tests.support.dungeon.stage import Stage, draw, words
from tqt.dungeon.checking.check import faults
from tqt.dungeon.rules import compatibility, switches
from tqt.engine.hooks import RulesClash, Ruleset
from tqt.engine.seats import GAME_MASTER

pytestmark = pytest.mark.rule("house/conflicts")


def errors(*ids):
    form = SwitchForm(QueryDict("&".join(f"switches={id}" for id in ids)), ())
    return [error for each in form.errors.values() for error in each]


def name(id):
    return switches.SWITCHES[id].name


def test_the_server_names_every_clash_and_missing_rule():
    assert errors("running", "kindred_running", "burning") == [
        f"{name('kindred_running')} cannot be played with Running.",
        f"Burning needs {name('elements')}.",
    ]


@pytest.mark.parametrize("preset", switches.PRESETS)
def test_every_preset_can_be_played(preset):
    assert errors(*switches.PRESETS[preset]) == []
    assert Stage("H . m", switches=switches.PRESETS[preset]).state.phase == "playing"


def test_no_two_switches_clash_without_saying_so():
    for a, b in combinations(switches.SWITCHES, 2):
        both = (*compatibility.needs(a), *compatibility.needs(b))
        try:
            Ruleset(switches.rules_for(both))
        except RulesClash:
            assert list(compatibility.clashes(both)), (a, b)


@pytest.mark.parametrize(
    ("fields", "chosen", "result"),
    [
        ({"rules_on": ["running"]}, ["kindred_running", "diagonal"], {"running", "diagonal"}),
        ({"rules_on": ["kindred_running"]}, ["running"], {"kindred_running"}),
        ({"rules_on": ["training"]}, ["unconscious", "unconscious_henchmen"], {"training"}),
        ({"rules_on": ["burning"]}, [], {"burning", "elements"}),
        ({"rules_off": ["elements"]}, ["elements", "burning", "drunk"], {"drunk"}),
    ],
)
def test_the_adventure_wins_and_the_warlock_is_told(fields, chosen, result):
    scenario = draw("H . m", **fields)[0]
    on = compatibility.for_adventure(scenario.adventure, chosen)
    assert set(on) == result
    changed = compatibility.overruled(scenario.adventure, chosen)
    stage = Stage(replace(scenario, switches=on, overruled=changed), begin=False)
    told = {words(rule): now for rule, now in stage.view(GAME_MASTER).overruled}
    assert told == {name(id): id in result for id in result ^ set(chosen)}


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"rules_on": ["running", "kindred_running"]}, "cannot be played with Running"),
        ({"rules_on": ["burning"], "rules_off": ["elements"]}, "Burning needs"),
    ],
)
def test_an_adventure_at_odds_with_itself_is_refused(fields, complaint):
    scenario = draw("H . m", **fields)[0]
    assert any(complaint in words(each) for each in faults(scenario.adventure, scenario.content))
