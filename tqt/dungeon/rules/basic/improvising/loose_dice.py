"""Dice that anybody rolls for their own ends. The app rolls them, and no rule reads them."""

from collections import Counter
from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, FUMBLE, KITE, OVAL, SKULL
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.improvising.talk import SUBJECT
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Command, Offer, Reason
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("loose_dice", _("The Very Evil Warlock"), "19.1")

MOST_DICE = 20
COMBAT, MOVEMENT = "loose:combat", "loose:movement"

ROLL = phrase("loose.roll", _("Roll loose dice"))
SECRET = Chip("secret", phrase("loose.secret", _("In secret"))())
HOW_MANY = phrase("loose.how-many", _("Roll from 1 to %(most)s dice at a time."))
ROLLED = phrase("loose.rolled", _("%(who)s rolls loose dice: %(tally)s"))
ROLLED_SECRETLY = phrase("loose.rolled-secretly", _("%(who)s rolls in secret: %(tally)s"))
SUM = phrase("loose.sum", _("a sum of %(n)s"))
COUNTS = {
    SKULL: phrase("loose.skulls", ngettext("%(n)s skull", "%(n)s skulls")),
    KITE: phrase("loose.kites", ngettext("%(n)s kite shield", "%(n)s kite shields")),
    OVAL: phrase("loose.ovals", ngettext("%(n)s oval shield", "%(n)s oval shields")),
    CROWN: phrase("loose.crowns", ngettext("%(n)s crown", "%(n)s crowns")),
    FUMBLE: phrase("loose.fumbles", ngettext("%(n)s fumble", "%(n)s fumbles")),
}


def offers(scene: Scene, viewer: Viewer) -> Iterator[Offer]:
    """A phone with several adventurers rolls for the one in turn, or else for the first."""
    seats = (MASTER, scene.state.turn, *scene.state.party)
    seat = next((seat for seat in seats if seat in viewer.seats), None)
    # After the end, a player's roll would make the summary that the EW is filling in stale.
    if seat is None or (scene.state.phase == "ended" and seat != MASTER):
        return
    for verb in (COMBAT, MOVEMENT):
        yield Offer(
            verb,
            SUBJECT,
            seat,
            ROLL(),
            values=range(1, MOST_DICE + 1),
            miss=Reason(HOW_MANY(most=MOST_DICE)),
            tool=True,
            apart=True,
            personal=True,
            chips=(SECRET,),
        )


def is_loose(roll: Event) -> bool:
    return roll.message.key in (ROLLED().key, ROLLED_SECRETLY().key)


def tally(faces: tuple[str, ...]) -> tuple[Message, ...]:
    counts, numbers = Counter(faces), [int(face) for face in faces if face.isdigit()]
    symbols = tuple(say(n=counts[face]) for face, say in COUNTS.items() if counts[face])
    return (SUM(n=sum(numbers)), *symbols) if numbers else symbols


@rule.on(hooks.verb("loose"))
async def roll(referee: Referee, command: Command) -> None:
    assert isinstance(command.value, int)
    content, context = referee.content, referee.context
    die = content.combat_die if command.verb == COMBAT else content.movement_die
    faces = tuple(context.chance.roll(die) for _die in range(command.value))
    audience = tuple(dict.fromkeys((command.by, MASTER))) if SECRET.id in command.chips else None
    say = ROLLED_SECRETLY if audience else ROLLED
    message = say(who=referee.seat_name(command.by), tally=tally(faces))
    context.events.append(Event(message, tone="roll", audience=audience, faces=faces))
