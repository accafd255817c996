"""The EW's say in where each object is (19.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.objects import MOST_OBJECTS
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.effects.things.objects import TOO_MANY, GiveObject, appear, take, vanish
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.overruling import SUBJECT
from tqt.dungeon.rules.special.things import objects
from tqt.dungeon.rules.special.things.carrying import rule
from tqt.dungeon.rules.special.things.objects import CARRIED, DELIVERED, LYING
from tqt.engine.commands import Command, Look, Offer, Reason, Value
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

GIVE = phrase("object.give", _("Give an object"))
TAKE = phrase("object.take", _("Take an object away"))
PLACE = phrase("object.place", _("Put an object on the floor"))
CLEAR = phrase("object.clear", _("Take an object off the floor"))
COUNT = phrase("object.count", _("Change how many are delivered"))
COUNTED = phrase("object.counted", _("The Warlock rules on %(object)s: %(n)s delivered."))
NO_FLOOR = phrase("object.no-floor", _("An object can only lie on the floor."))
NONE_THERE = phrase("object.none-there", _("No such object lies there."))


def _full(scene: Scene) -> Reason | None:
    return None if objects.has_room(scene) else Reason(TOO_MANY(most=MOST_OBJECTS))


@rule.on(hooks.actions.TOOLS)
def figure_tools(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not (scene.adventure.objects and figure.on_board):
        return
    every = [each.name for each in scene.adventure.objects]
    for verb, label, names, barred in (
        ("give_object", GIVE(), every, _full(scene)),
        ("take_object", TAKE(), CARRIED[figure], None),
    ):
        if called := dict[Value, Message]((name, term(name)) for name in names):
            look, values = Look(label, "hand", names=called), list(called)
            yield Offer(
                verb, figure.id, MASTER, label, values=values, barred=barred, tool=True, look=look
            )


def offers(scene: Scene) -> Iterator[Offer]:
    """Each verb ends in the object's place in the adventure's list."""
    for n, each in enumerate(scene.adventure.objects):
        floor, rock, full = scene.board.marks, Reason(NO_FLOOR()), _full(scene)
        yield Offer(f"place_object:{n}", SUBJECT, MASTER, PLACE(), floor, None, rock, full, True)
        lying = [one.square for one in LYING[scene.state] if one.name == each.name]
        bare = Reason(NONE_THERE())
        yield Offer(f"clear_object:{n}", SUBJECT, MASTER, CLEAR(), lying, miss=bare, tool=True)
        delivered = DELIVERED[scene.state].count(each.name)
        counts = range(delivered + (1 if full else 2))
        yield Offer(f"count_object:{n}", SUBJECT, MASTER, COUNT(), values=counts, tool=True)


def _name(scene: Scene, command: Command) -> str:
    return scene.adventure.objects[int(command.verb.partition(":")[2])].name


@rule.on(hooks.verb("give_object"))
@rule.on(hooks.verb("take_object"))
async def give_or_take(referee: Referee, command: Command) -> None:
    state, name = referee.state, str(command.value)
    figure = state.figures.get(command.subject) or state.hidden_monsters[command.subject]
    if command.verb == "take_object":
        take(referee, name, figure)
    else:
        await GiveObject(name).carry_out(referee, EffectContext(figure, "19.1", ruled=True))


@rule.on(hooks.verb("place_object"))
@rule.on(hooks.verb("clear_object"))
async def place_or_clear(referee: Referee, command: Command) -> None:
    assert command.square
    change = appear if command.verb.startswith("place") else vanish
    change(referee, _name(referee, command), command.square)


@rule.on(hooks.verb("count_object"))
async def set_count(referee: Referee, command: Command) -> None:
    """The party may never have seen the object, so the line is the EW's."""
    assert isinstance(command.value, int)
    name = _name(referee, command)
    others = [each for each in DELIVERED[referee.state] if each != name]
    DELIVERED[referee.state] = [*others, *[name] * command.value]
    referee.log(COUNTED(object=term(name), n=command.value), "19.1", "ruling", public=False)
