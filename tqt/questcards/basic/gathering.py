"""Set up: who plays, and dealing the board. Also the host's one correction."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.game import JOIN, QUIT
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term
from tqt.questcards import hooks
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import HEALTH, Lying, Player, Veteran

rule = Rule("gathering", _("Set up"), "")

JOINS = phrase("qc.joins", _("%(who)s joins the game"))
QUITS = phrase("qc.quits", _("%(who)s sits this one out"))
RESEAT = phrase("qc.reseat", _("Change the seat of %(who)s"))
BEGIN = phrase("qc.begin", _("Deal the cards"))
NOBODY = phrase("qc.nobody", _("Choose at least one Character."))
BEGINS = phrase("qc.begins", _("The adventure begins: %(title)s."))
SET_HEALTH = phrase("qc.set-health", _("Set the Health of %(who)s"))
HEALTH_SET = phrase("qc.health-set", _("The host corrects the Health of %(who)s to %(n)s."))


def table_offers(scene: Scene) -> Iterator[Offer]:
    if scene.state.phase == "gathering":
        barred = None if scene.state.party else Reason(NOBODY())
        yield Offer("begin", "", MASTER, BEGIN(), barred=barred)


def seat_offers(scene: Scene, seat: str) -> Iterator[Offer]:
    state, who = scene.state, scene.name(seat)
    if state.phase == "gathering":
        verb, label = (QUIT, QUITS) if seat in state.party else (JOIN, JOINS)
        yield Offer(verb, seat, seat, label(who=who), tool=True, personal=True)
    if state.phase != "ended" and seat in state.party and len(state.party) > 1:
        places = range(len(state.party))
        yield Offer("reseat", seat, MASTER, RESEAT(who=who), values=places, tool=True)
    if seat in state.players and state.players[seat].status == "playing":
        dial = range(1, HEALTH + 1)
        yield Offer("health", seat, MASTER, SET_HEALTH(who=who), values=dial, tool=True)


@rule.on(hooks.verb(JOIN))
async def join(referee: Referee, command: Command) -> None:
    referee.state.party.append(command.subject)


@rule.on(hooks.verb(QUIT))
async def sit_out(referee: Referee, command: Command) -> None:
    referee.state.party.remove(command.subject)


@rule.on(hooks.verb("reseat"))
async def reseat(referee: Referee, command: Command) -> None:
    assert isinstance(command.value, int)
    referee.state.party.remove(command.subject)
    referee.state.party.insert(command.value, command.subject)


@rule.on(hooks.verb("health"))
async def set_health(referee: Referee, command: Command) -> None:
    assert isinstance(command.value, int)
    referee.state.players[command.subject].health = command.value
    referee.log(HEALTH_SET(who=referee.name(command.subject), n=command.value), "ruling")


@rule.on(hooks.verb("begin"))
async def begin(referee: Referee, command: Command) -> None:
    """Starts are all adjacent, so the best place is together, where Groups and trades can be."""
    state, chance, layout = referee.state, referee.context.chance, referee.layout
    start, deck = next(iter(layout.starts)), list(referee.quest.deck)
    for id in state.party:
        past = referee.setting.veterans.get(id, Veteran())
        state.players[id] = Player(
            id,
            start,
            level=past.level,
            secondary=past.secondary,
            secondary_level=past.secondary_level,
            items=list(past.items),
        )
    state.board = [Lying(place, deck.pop(chance.below(len(deck)))) for place in layout.places]
    state.phase, state.first = "playing", chance.pick(state.party)
    referee.log(BEGINS(title=term(referee.quest.title)), "story")
