"""Short ways to write the parts of special rules."""

from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.special import variables

WOUND = {"do": "wound", "lp": 1}
COUNT = {"do": "set", "variable": "n", "how": "add"}
AMOUNT = {"number": "amount"}
PREVENT = {"do": "prevent"}


def keep(number):
    return {"do": "set", "variable": "n", "value": number}


def always(when, *then, **fields):
    return {"when": when, "times": 0, "then": then or [COUNT]} | fields


def area(name, *squares):
    return {"name": name, "squares": squares}


class RuleStage(Stage):
    """It has the variable "n"."""

    def __init__(self, picture, *triggers, **fields):
        super().__init__(picture, triggers=triggers, variables=[{"name": "n"}], **fields)

    @property
    def n(self):
        return variables.OFFSETS[self.state, "n"]
