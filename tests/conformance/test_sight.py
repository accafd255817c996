import pytest

from tests.support.conformance import each_case
from tests.support.dungeon.spells import SpellStage, cast, spell
from tests.support.dungeon.stage import SHEETS
from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.grid import around, rectangle
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.engine.commands import Refusal


@pytest.mark.rule("10.1", "10.2", "10.3A", "10.3B", "10.3C", "10.3D", "10.5", "15.10", "15.12")
@each_case("sight")
def test_sight(case):
    assert_line(case)


@pytest.mark.rule("9.1", "10.3B")
@pytest.mark.parametrize(
    ("between", "clear"),
    [(None, True), ("open_doors", True), ("closed_doors", False), ("walls", False)],
)
def test_sight_of_the_next_square(between, clear):
    """No worked case has the two figures side by side."""
    case = {"width": 3, "height": 2, "from": [0, 0], "to": [1, 0]}
    for name in ("walls", "closed_doors", "open_doors", "standing", "prone", "props"):
        case[name] = [[0, 0, "E"]] if name == between else []
    assert_line(case | {"expect": {"clear": clear, "cover": 0}})


def assert_line(case):
    """The board shows the line as the case has it, and a missile sent along it agrees."""
    stage, target = _stage(case), tuple(case["to"])
    assert (target in stage.view(selected="hero").survey.sight) == case["expect"]["clear"]

    if not case["expect"]["clear"]:
        with pytest.raises(Refusal) as refused:
            stage.shoot("hero", "m1")
        assert refused.value.reason.rule.startswith("10.3")
        return

    if target in around(tuple(case["from"])):
        # An enemy this close forbids a shot whatever the line, so a spell must try it.
        with stage.refused("engaged"):
            stage.shoot("hero", "m1")
        cast(stage, "bolt", target)
    else:
        stage.shoot("hero", "m1")
    lp = stage["m1"].lp
    stage.roll("skull")
    # The target has no equipment, so its only dice are those of its cover.
    if cover := case["expect"]["cover"]:
        assert stage.prompt, "no cover was rolled"
        assert (stage.prompt.key, stage.prompt.roll.count) == ("cover", cover)
        stage.roll("skull " * cover)
    assert not stage.prompt
    assert stage["m1"].lp == lp - 1


def _stage(case):
    # The other figures are friends, as an enemy beside the archer would forbid any shot.
    others = {f"other{n}": at for n, at in enumerate(case["standing"] + case["prone"])}
    stage = SpellStage(
        "H",
        {"bolt": spell(Blast(1, "shot"), target="enemy")},
        hero={"items": ("bow",)},
        sheets=dict.fromkeys(others, SHEETS["friend"]),
        content={"items": {"bow": Item("Bow", slot="weapon", shot=1)}},
        map=["A" * case["width"]] * case["height"],
        starts=[case["from"]],
        walls=case["walls"],
        doors=[
            {"edge": edge, "state": state}
            for state in ("closed", "open")
            for edge in case[f"{state}_doors"]
        ],
        props=[{"kind": kind, "at": at} for kind, *at in case["props"]],
        monsters=[{"kind": "minion", "at": case["to"]}],
    )
    while dark := set(rectangle((0, 0), (case["width"], case["height"]))) - stage.shown():
        stage.do("reveal", square=min(dark))
    for other, square in others.items():
        stage.do("add", "cast", square=tuple(square), value=other)
        stage.do("posture", other, value=int(square in case["prone"]))
    return stage
