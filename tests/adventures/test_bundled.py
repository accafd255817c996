"""The bundled campaign: its maps are sound, can be won, and make one story."""

from typing import get_args

import pytest
from msgspec.structs import replace

from adventures import library
from adventures.library.findings import findings
from campaigns.services import choosing, diagram, roster, training
from campaigns.services.summary import Part
from tests.support.adventures.quests import begin, play
from tests.support.adventures.walk import Walk
from tests.support.campaigns.games import StoredStage, settle_as_filled_in
from tests.support.campaigns.playing import night, refused, set_out, who
from tests.support.dungeon.definitions import FIRST_TRIGGERS
from tqt.accounts.models import Account
from tqt.dungeon import content
from tqt.dungeon.checking import reachability
from tqt.dungeon.model.adventure import Prop, TrapKind
from tqt.dungeon.model.grid import distance, sides
from tqt.dungeon.rules.effects.story.achieve import Achieve
from tqt.dungeon.rules.training.skills import KNOWN

CONTENT = content.bundled()
ADVENTURES = {entry.id: entry.adventure for entry in library.bundled()}
TEACHING = ("0-a", "0-b", "0-c", "0-d")


def achieved_by(piece):
    return {effect.objective for effect in piece.then if isinstance(effect, Achieve)}


def needed(adventure):
    return {objective.id for objective in adventure.objectives if not objective.optional}


# Each map


def test_the_checker_finds_only_what_is_left_to_the_table_s_choice_of_rules():
    left = [
        (id, remark.text.partition("it does nothing unless ")[2].partition(" is on")[0])
        for id, adventure in ADVENTURES.items()
        for remark in findings(adventure, CONTENT)
    ]
    assert left == [
        ("0-d", "“Backtracking and Fireburst”"),
        ("0-d", "“Anxiety Checks”"),
        ("4-a", "“Natural Movement”"),
    ]


@pytest.mark.parametrize("id", ADVENTURES)
def test_it_has_enough_rooms_and_monsters(id):
    adventure = ADVENTURES[id]
    rooms, monsters = (4, 6) if id in TEACHING else (8, 15)
    assert len(set(reachability.board_of(adventure, CONTENT).rooms.values())) >= rooms
    assert len(adventure.monsters) >= monsters


@pytest.mark.parametrize("id", ADVENTURES)
def test_the_app_ticks_every_objective_itself(id):
    adventure = ADVENTURES[id]
    ticked = set().union(*map(achieved_by, (*adventure.triggers, *adventure.treasures)))
    judged = {objective.id for objective in adventure.objectives if objective.achieved_if}
    assert needed(adventure)
    assert needed(adventure) <= ticked | judged


@pytest.mark.parametrize("id", ADVENTURES)
def test_every_ending_has_an_epilogue(id):
    adventure = ADVENTURES[id]
    named = [ending.epilogue for ending in adventure.endings]
    assert all([adventure.epilogue_won, adventure.epilogue_lost, *named])


@pytest.mark.parametrize("id", ADVENTURES)
def test_neither_furniture_nor_fallen_rocks_bar_the_way(id):
    adventure = ADVENTURES[id]
    board = reachability.board_of(adventure, CONTENT)
    rocks = {square for trap in adventure.traps if trap.kind == "rock" for square in trap.squares}
    doorways = {square for door in adventure.doors for square in sides(door.edge)}
    assert doorways.isdisjoint(board.impassable)
    fallen = (*adventure.props, *(Prop("cave_in", square) for square in rocks))
    cut_off = reachability.reachable(adventure, CONTENT) - rocks
    cut_off -= reachability.reachable(replace(adventure, props=fallen), CONTENT)
    assert cut_off == set()


@pytest.mark.parametrize("id", ADVENTURES)
def test_a_full_party_starts_together_and_plays(id):
    adventure = ADVENTURES[id]
    assert max(distance(adventure.starts[0], start) for start in adventure.starts) <= 3
    assert play(begin(adventure), 60).state.round > 1


def test_no_two_share_a_map_a_title_or_a_mission():
    for field in ("map", "title", "objectives"):
        assert len({getattr(each, field) for each in ADVENTURES.values()}) == len(ADVENTURES) >= 14


def test_together_they_use_every_trap_trigger_and_prop():
    everything = ADVENTURES.values()
    assert {trigger.when for a in everything for trigger in a.triggers} >= set(FIRST_TRIGGERS)
    assert {prop.kind for a in everything for prop in a.props} == set(CONTENT.props)
    taught = {trap.kind for id in TEACHING for trap in ADVENTURES[id].traps}
    assert {trap.kind for a in everything for trap in a.traps} == set(get_args(TrapKind))
    assert taught >= set(get_args(TrapKind)) - {"fireburst"}


# Winning


def errands(adventure):
    """The squares of every lever, and of each chest, monster and room that an objective names."""
    squares = [prop.at for prop in adventure.props if prop.kind == "lever"]
    squares += [each.at for each in adventure.treasures if achieved_by(each) & needed(adventure)]
    for trigger in (each for each in adventure.triggers if achieved_by(each) and not each.label):
        tagged = [m.at for m in adventure.monsters if trigger.tag and m.tag == trigger.tag]
        squares += tagged or [trigger.at]
    return set(squares)


@pytest.mark.parametrize("id", [id for id in ADVENTURES if id not in TEACHING[1:]])
def test_it_is_won_with_no_ruling(id):
    adventure = ADVENTURES[id]
    walk, to_do = Walk(adventure), errands(adventure)
    while needed(adventure) - set(walk.state.achieved):
        square = walk.nearest(to_do)
        to_do.remove(square)
        gates = [gate for gate, lever in walk.board.levers.items() if lever == square]
        # A lever would shut a gate that a trigger has opened.
        if all(walk.state.doors[gate] != "open" for gate in gates):
            walk.visit(square)
    if walk.state.phase != "ended":
        way_out = walk.nearest(adventure.exits)
        walk.visit(way_out)
        walk.wins_by(way_out)
    assert (walk.state.phase, walk.state.won) == ("ended", True)


def test_the_cat_is_behind_a_secret_door():
    walk = Walk(ADVENTURES["0-b"])
    walk.act("search", value="traps")
    walk.act("search", value="traps")
    assert walk.state.traps == {"spear-3E1": "known", "pit-3-3": "known"}
    walk.through((2, 3), (2, 4))
    walk.through((2, 6), (2, 7))
    walk.through((3, 8), (4, 8))
    walk.go((4, 9), (6, 9))
    walk.through((6, 8), (7, 8))
    walk.slay((11, 8), (11, 7))
    walk.slay((13, 8), (13, 9))
    walk.act("search", value="doors")
    walk.slay((17, 8), (18, 8))
    walk.go((19, 10))
    walk.act("operate:chest", square=(19, 11))
    assert walk.wins_by((18, 6))


def test_the_foreman_is_behind_a_lever_that_takes_a_jump():
    walk = Walk(ADVENTURES["0-c"])
    walk.through((3, 1), (4, 1))
    walk.through((5, 1), (6, 1))
    walk.slay((12, 2), (13, 2))
    walk.through((16, 1), (17, 1))
    walk.through((17, 1), (18, 1))
    walk.through((20, 3), (20, 4))
    walk.through((20, 5), (20, 6))
    walk.go((20, 9), (17, 9))
    walk.through((15, 8), (14, 8))
    walk.through((13, 8), (12, 8))
    walk.go((11, 8), (11, 10))
    walk.act("operate:lever", square=(12, 10))
    walk.go((9, 10), (6, 9), (5, 8))
    walk.slay((3, 9), (2, 9))
    assert walk.wins_by((1, 10))


def test_mr_vesper_can_be_reached_without_a_spell():
    walk = Walk(ADVENTURES["0-d"])
    walk.through((3, 1), (4, 1))
    walk.through((6, 1), (7, 1))
    walk.through((8, 3), (8, 4))
    walk.through((8, 5), (8, 6))
    walk.go((11, 6))
    walk.through((11, 7), (12, 7))
    walk.through((12, 7), (13, 7))
    walk.slay((17, 8), (17, 9))
    assert walk.wins_by((18, 6))


def test_a_slow_walker_who_misses_the_short_cut_still_leaves_the_mine_in_time():
    mine = ADVENTURES["6-a"]
    walk = Walk(replace(mine, doors=tuple(d for d in mine.doors if d.state != "secret")), pace=3)
    walk.visit(next(monster.at for monster in mine.monsters if monster.tag == "peace"))
    assert walk.wins_by(walk.nearest(mine.exits))


def test_the_mountain_falls_on_a_party_that_dawdles():
    walk = Walk(ADVENTURES["6-a"])
    walk.visit((23, 4))
    while walk.state.phase != "ended" and walk.state.round < 99:
        walk.next_turn()
    assert (walk.state.phase, walk.state.won) == ("ended", False)
    assert f"round {walk.state.round}" in ADVENTURES["6-a"].objectives[0].text


# The diagram


@pytest.fixture
def campaign(db, client):
    client.force_login(Account.first())
    return roster.found(Account.first(), "Fridays", ["barbarian", "dwarf"], rules=["training"])


def open_now(campaign):
    return sorted(chapter.code for chapter in choosing.options(diagram.survey(campaign)))


def on_paper(campaign, *codes):
    for code in codes:
        assert code in open_now(campaign)
        night(campaign, chapter=campaign.chapters.get(code=code).pk)


def at_the_table(campaign, code):
    choosing.choose(campaign, campaign.chapters.get(code=code).pk)
    stage = StoredStage(set_out(campaign).table)
    stage.do("begin")
    assert stage.scenario.adventure == ADVENTURES[code]
    return stage


def test_every_adventure_is_in_the_diagram_with_a_teaser(campaign):
    assert {chapter.code for chapter in campaign.chapters.exclude(teaser="")} == set(ADVENTURES)


@pytest.mark.parametrize("branch", ["a", "b"])
def test_either_branch_opens_each_level_of_training_and_reaches_the_finale(campaign, branch):
    road = [TEACHING, ("2-a", f"3-{branch}"), ("4-a", "5-a", "6-a"), (f"II-1-{branch}", "II-2-a")]
    skills = [None, "destabilize", "incapacitate", "progressive_damage"]
    for (*earlier, last), skill in zip(road, skills, strict=True):
        on_paper(campaign, *earlier)
        if skill:
            with refused("not yet completed"):
                training.pick(campaign, "dwarf", skill)
        on_paper(campaign, last)
        if skill:
            training.pick(campaign, "dwarf", skill)
    assert open_now(campaign) == ["II-3-a"]
    finale = at_the_table(campaign, "II-3-a")
    assert set(KNOWN[finale["dwarf"]]) == {"resistance_alpha", *skills[1:]}


def test_the_foundry_runs_into_the_mine_with_no_rest(campaign, client):
    on_paper(campaign, *TEACHING, "2-a", "3-a", "4-a")
    foundry = at_the_table(campaign, "5-a")
    foundry.do("lp", "dwarf", value=2)
    foundry.do("finish", value="won")
    settle_as_filled_in(client, campaign)
    assert open_now(campaign) == ["6-a"]
    mine = at_the_table(campaign, "6-a")
    assert mine["dwarf"].lp == 2
    mine.do("finish", value="won")
    settle_as_filled_in(client, campaign)
    assert who(campaign, "dwarf").lp == CONTENT.sheets["dwarf"].lp
    assert open_now(campaign) == ["II-1-a", "II-1-b"]


def test_the_rescue_opens_for_a_captive_and_frees_him(campaign, client):
    assert open_now(campaign) == ["0-a"]
    night(campaign, chapter=campaign.chapters.get(code="0-a").pk, dwarf=Part(fate="captured"))
    assert open_now(campaign) == ["0-b", "0-c", "R-a"]
    at_the_table(campaign, "R-a").do("finish", value="won")
    settle_as_filled_in(client, campaign)
    assert who(campaign, "dwarf").status == "fit"
    assert open_now(campaign) == ["0-b", "0-c"]
