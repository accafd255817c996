import pytest

from tests.conformance.casebook import each_case
from tests.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER


@pytest.mark.rule("10.2", "10.3A", "10.3B", "10.3C", "10.3D")
@each_case("sight")
def test_sight(case):
    stage = Stage(
        "H",
        map=["A" * case["width"]] * case["height"],
        starts=[case["from"]],
        walls=case["walls"],
        doors=[
            {"edge": edge, "state": state}
            for state in ("closed", "open")
            for edge in case[f"{state}_doors"]
        ],
        props=[{"kind": kind, "at": at} for kind, *at in case["props"]],
        monsters=[
            {"kind": "minion", "at": at} for at in (case["to"], *case["standing"], *case["prone"])
        ],
    )
    for square in map(tuple, case["prone"]):
        stage.do("reveal", square=square)
        [figure] = [id for id, at in stage.tokens().items() if at == square]
        stage.do("posture", figure, value=1)

    sight = stage.view(GAME_MASTER, "hero").survey.sight

    assert (tuple(case["to"]) in sight) == case["expect"]["clear"]
