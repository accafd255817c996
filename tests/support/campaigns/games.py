"""Playing a campaign's adventure at its table, and settling it afterwards."""

from msgspec.structs import replace

from adventures import library
from campaigns.services import choosing
from tests.support.campaigns.playing import (
    add_chapter,
    form_in,
    set_out,
)
from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.game import TseuQuesT
from tqt.engine.match import Match
from tqt.tables.storage import history


class StoredStage(Stage):
    """A stage on a campaign's table, whose every command is stored."""

    def __init__(self, table):
        self.table, self.mode, self.events = table, "real", []
        game = TseuQuesT.load(bytes(table.scenario))
        self.scenario = game.scenario
        self.match = Match.load(game, bytes(history.latest(table).row.snapshot))

    def send(self, viewer, command, once=None):
        step = self.match.submit(viewer, command, self.mode, once)
        history.append(history.latest(self.table), step)
        self.match = step.match


def play(campaign, **fields):
    """In a bare room, with the party standing in a row."""
    room = draw("H F T . . m\n. . . . . >")[0].adventure
    room = replace(room, monsters=tuple(replace(each, kind="orc") for each in room.monsters))
    entry = library.add(campaign.owner, room)
    return begin(campaign, add_chapter(campaign, "A room", adventure=entry.id, **fields))


def settle_as_filled_in(ew, campaign, **changes):
    path = f"/campaigns/{campaign.pk}/summary/"
    response = ew.post(path, form_in(ew.get(path), "number") | changes)
    assert response.status_code == 302, response.context["form"].errors
    assert campaign.outings.last().settled


def begin(campaign, chapter):
    choosing.choose(campaign, chapter.pk)
    stage = StoredStage(set_out(campaign).table)
    stage.do("begin")
    while stage.state.phase == "drafting":
        stage.do("pick", "wizard", value=next(iter(stage.offer("pick", "wizard").values)))
    return stage


def add_empty_room(campaign, *rules):
    adventure = replace(draw("H F T . . .\n. . . . . >")[0].adventure, rules_on=rules)
    return library.add(campaign.owner, adventure).id
