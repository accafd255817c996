import pytest

from tests.support.conformance import each_case
from tests.support.dungeon.stage import SHEETS, Stage
from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.grid import rectangle
from tqt.engine.commands import Refusal


@pytest.mark.rule("10.1", "10.2", "10.3A", "10.3B", "10.3C", "10.3D", "10.5", "15.10", "15.12")
@each_case("sight")
def test_sight(case):
    # The other figures are friends, as an enemy beside the archer would forbid any shot.
    others = {f"other{n}": at for n, at in enumerate(case["standing"] + case["prone"])}
    stage = Stage(
        "H",
        sheets={"hero": {"items": ("bow",)}} | dict.fromkeys(others, SHEETS["friend"]),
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

    in_sight = tuple(case["to"]) in stage.view(selected="hero").survey.sight
    cover = _cover(stage)

    assert in_sight == (cover is not None) == case["expect"]["clear"]
    assert not in_sight or cover == case["expect"]["cover"]


def _cover(stage):
    """The dice that a target with no equipment is asked to roll, or None if it cannot be shot."""
    try:
        stage.shoot("hero", "m1", "skull")
    except Refusal as refusal:
        return 0 if refusal.reason.code == "engaged" else None
    return stage.prompt.roll.count if stage.prompt else 0
