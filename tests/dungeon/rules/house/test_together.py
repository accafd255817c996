"""Parts of the pack that meet in one turn."""

import pytest

from tests.support.dungeon.elements import ailments
from tests.support.dungeon.house import FIRST, HALL, drunk, hired, laden, over_the_friend
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.dungeon.screens import marks
from tqt.engine.seats import MASTER

FAR = "H . . . . m\n. . . . . ."


@pytest.mark.rule("house/frozen")
@pytest.mark.parametrize("frozen", [True, False])
def test_the_frozen_strike_nobody_who_walks_away(frozen):
    stage = Stage(". . H m", switches=["elements", "frozen", "combat_areas"])
    if frozen:
        stage.do("ail", "m1", value="frozen")
    stage.move("hero", "1 1")
    stage.step("hero", (0, 0))
    assert (stage.prompt is None, stage["hero"].square) == (frozen, (0, 0) if frozen else (2, 0))


@pytest.mark.rule("house/frozen", "house/reaction")
@pytest.mark.parametrize("spell", ["mend", "sudden_crust"])
def test_the_frozen_cast_nothing_out_of_turn(spell):
    power = {"effects": [{"do": "heal", "lp": 1}]}
    mend = {"name": "Mend", "element": "aqua", "cost": 0, "text": "", "deck": "primordial"}
    stage = Stage(
        "H . m",
        switches=["training", "action_types", "elements", "frozen"],
        content={"spells": {"mend": mend | {"power": power}}},
    )
    stage["hero"].hand, KNOWN[stage["hero"]] = [spell], ["primordial_2"]
    stage.end_turn()
    stage.do("ail", "hero", value="frozen")
    offers = {offer.verb: offer for offer in stage.match.offers(phone("hero"), "@hero")}
    assert offers[f"cast:{spell}:now"].barred.code == "frozen.stiff"


@pytest.mark.rule("house/turn-order")
def test_one_roll_serves_a_hirer_and_followers_even_with_the_hirer_down():
    stage = hired("sellsword", picture=FAR, also=["unconscious", "dynamic_order"])
    stage.roll("skull")
    stage.do("lp", "hero", value=0)
    assert (stage.prompt, stage.view().active) == (None, FIRST)
    stage.skip_to(MASTER)
    stage.end_turn()
    assert stage.prompt.key == "order-hero"


@pytest.mark.rule("house/unconscious")
def test_a_potion_brings_a_follower_round():
    stage = hired("sellsword", picture=FAR, also=["unconscious"], items=("healing_draught",))
    stage.do("lp", FIRST, value=0)
    assert stage[FIRST].helpless
    stage.do("dose:healing_draught", "hero", value=FIRST)
    assert (stage[FIRST].helpless, stage["hero"].items) == (False, [])


@pytest.mark.rule("house/high")
def test_handing_on_to_a_follower_is_no_way_out_of_an_urge():
    stage = hired("sellsword", picture="H . .+.\n. . .|.", also=["high"])
    stage.do("ail", "hero", value="high")
    with stage.refused(rule="P4.11"):
        stage.do("hand_on", "hero")
    stage.do("excuse", "@" + MASTER)
    stage.do("hand_on", "hero")
    assert stage.view().active == FIRST


@pytest.mark.rule("house/poisoned", "house/burning")
def test_a_follower_suffers_its_conditions_in_the_turn_of_its_hirer():
    stage = hired("sellsword", picture=FAR, also=["elements", "poisoned", "burning"])
    stage.do("lp", FIRST, value=3)
    for condition in ("poisoned", "burning"):
        stage.do("ail", FIRST, value=condition)
    stage.skip_to("hero")
    stage.roll("skull skull", by=phone("hero"))
    assert stage[FIRST].lp == 3 - 1 - 1


@pytest.mark.rule("house/burning")
@pytest.mark.parametrize("scene", [over_the_friend, laden])
def test_a_fire_is_put_out_on_a_friend_underfoot_or_in_ones_arms(scene):
    stage = scene("elements", "burning")
    stage.do("ail", "friend", value="burning")
    assert "Burning" in ailments(stage, "friend")
    stage.do("put_out", "hero", value="friend")
    assert "Burning" not in ailments(stage, "friend")


@pytest.mark.rule("house/carrying", "house/running")
def test_a_load_halves_the_total_of_a_house_run():
    stage = laden("kindred_running", "action_types")
    stage.skip_to("hero")
    stage.do("run", "hero")
    stage.roll("2 3", "3 3")
    assert stage.state.move.points == (5 + 6) // 2


@pytest.mark.rule("house/drunk", "house/running")
def test_a_drunk_swerves_on_a_run_too():
    stage = drunk(HALL, "kindred_running")
    stage.do("run", "hero")
    stage.roll("1 2", "1 1")
    assert (4, 0) in stage.reach("hero")
    assert (4, 1) not in stage.reach("hero")


@pytest.mark.rule("house/drunk")
@pytest.mark.parametrize("also", [(), ("diagonal",)])
def test_the_board_spells_out_the_route_that_a_drunk_walks(also):
    stage = drunk("\n".join([". " * 9, ". " * 9, "H " + ". " * 8, ". " * 9, ". " * 9]), *also)
    stage.move("hero", "5 5")
    ways, rolled = marks._ways(stage.view().survey, None), stage.match
    detours = dict(each.split(":") for each in ways.detours.split())
    back, rows = {letter: way for way, letter in marks.CAME_FROM.items()}, ways.rows.split("/")
    # Diagonals let a drunk swerve on ways that the rows can draw.
    assert detours or also
    for goal in stage.reach("hero"):
        line, detour = [goal], detours.get("{},{}".format(*goal))
        while line[-1] != (0, 2):
            x, y = line[-1]
            dx, dy = back[detour[len(line) - 1] if detour else rows[y][x].lower()]
            line.append((x + dx, y + dy))
        stage.match = rolled
        stage.step("hero", goal)
        assert stage["hero"].trail == line[::-1]
