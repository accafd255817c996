import pytest

from tests.support.conformance import each_case, with_and_without_a_map
from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Item
from tqt.dungeon.rules.training.skills import SKILLS
from tqt.engine.seats import MASTER

LP = 20
# The faces of table 9.12 with which a shot misses. The cases still list a defense for it.
MISSES = {"1", "2"}
DUEL = """
    . . . .
    . H m .
    . . . .
"""


@pytest.mark.rule("8.5", "8.6", "8.7", "8.8", "8.11", "8.12", "8.13", "8.14")
@with_and_without_a_map
@each_case("attack", lambda case: case["kind"] == "melee")
def test_melee(case, has_map):
    declines = case["defense"] is None
    sheet = {
        "lp": LP,
        "attack": len(case["attack"]),
        "defense": 1 if declines else len(case["defense"]),
    }
    options = {"sheets": {"hero": sheet, "minion": sheet}, "switches": _switches(case)}
    stage = Stage(DUEL, **options) if has_map else BookStage("hero", "minion", **options)
    _teach(stage, case)
    attacker, defender = ("hero", "m1") if case["attacker"] == "adventurer" else ("m1", "hero")
    stage.do("stance", stage[defender].seat, value="ask")
    if attacker == "m1" and has_map:
        stage.skip_to(MASTER)
    script = {
        "attack": _roll(case["attack"]),
        "defend": ["no" if declines else "yes"],
        "defense": _roll(case["defense"]),
        **_fumbles("8.12", case["attack_fumbles"]),
        **_fumbles("8.14", case["defense_fumbles"]),
    }

    stage.attack(attacker, defender)

    assert _play(stage, script, attacker, defender) == case["expect"]


@pytest.mark.rule("9.5", "9.6", "9.7", "9.8", "9.11", "9.12", "9.13", "9.14", "10.5")
@with_and_without_a_map
@each_case("attack", lambda case: case["kind"] != "melee")
def test_shot(case, has_map):
    items = {
        "bow": Item("Bow", slot="weapon", shot=len(case["attack"])),
        "mail": Item("Mail", slot="armor", shot_defense=len(case["defense"])),
    }
    sheet = {"lp": LP, "items": tuple(items)}
    options = {
        "sheets": {"hero": sheet, "minion": sheet},
        "content": {"items": items},
        "switches": _switches(case),
    }
    cover = len(case["cover"])
    if has_map:
        stage, chips = Stage(f"H . {'A ' * cover}m", legend={"A": "altar"}, **options), []
    else:
        stage, chips = BookStage("hero", "minion", **options), [f"cover:{cover}"] if cover else []
    _teach(stage, case)
    attacker, defender = ("hero", "m1") if case["attacker"] == "adventurer" else ("m1", "hero")
    if attacker == "m1" and has_map:
        stage.skip_to(MASTER)
    script = {"shot": _roll(case["attack"]), **_fumbles("9.12", case["attack_fumbles"])}
    if MISSES.isdisjoint(entry.rpartition(">")[2] for entry in case["attack_fumbles"]):
        script |= {
            "defense": _roll(case["defense"]),
            "cover": _roll(case["cover"]),
            **_fumbles("9.14", case["defense_fumbles"]),
        }

    stage.do("shoot", attacker, value=defender, chips=chips)

    assert _play(stage, script, attacker, defender) == case["expect"]


def _switches(case):
    return ["training"] if case["skills"] else []


def _teach(stage, case):
    skills = {id: skill.rule for id, skill in SKILLS.items() if skill.rule in case["skills"]}
    assert set(skills.values()) == set(case["skills"])
    stage.teach("hero", *skills)


def _play(stage, script, attacker, defender):
    """Answer from the script, all of which must be asked for. Returns the LP that each lost."""
    while prompt := stage.prompt:
        question = prompt.key.partition("#")[0]
        assert question == "push" or script.get(question), f"{question} is not in the script"
        answer = "no" if question == "push" else script[question].pop(0)
        if prompt.roll:
            stage.answer(faces=tuple(answer))
        else:
            stage.choose(answer)
    unused = {question: answers for question, answers in script.items() if answers}
    assert not unused, f"never asked for: {unused}"
    return {"defender_loses": LP - stage[defender].lp, "attacker_loses": LP - stage[attacker].lp}


def _roll(faces):
    """Nobody is asked to roll no dice."""
    return [faces] if faces else []


def _fumbles(table, entries):
    """An entry such as "fumble>5" is a roll and then the opponent's pick."""
    split = [entry.partition(">") for entry in entries]
    return {
        f"fumble-{table}": [[face] for face, _arrow, _pick in split],
        f"pick-{table}": [pick for _face, _arrow, pick in split if pick],
    }
