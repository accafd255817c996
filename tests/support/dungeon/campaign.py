"""A drawn map whose adventurers are sent by a campaign."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.party import Recruit


def recruit(kind="hero", **fields):
    return replace(Recruit(kind, lp=8, mp=3, items=()), **fields)


class CampaignStage(Stage):
    def __init__(
        self, picture, *party, switches=("liquid_silver",), mode="real", begin=True, **drawing
    ):
        scenario, _drawn = draw(picture, **drawing)
        super().__init__(replace(scenario, party=party, switches=switches), mode=mode, begin=begin)

    @property
    def aftermath(self):
        return aftermath(self.scenario, self.state)

    def sheet(self, figure="hero"):
        return next(sheet for sheet in self.view().party if sheet.id == figure)
