"""Adventuring Groups."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.questcards import hooks
from tqt.questcards.basic.engaging import Bout
from tqt.questcards.basic.rolling import RESULTS
from tqt.questcards.judging import Result
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Player

rule = Rule("groups", _("Adventuring Groups"), "")

BETTER: dict[Result, Result] = {"fail": "tie", "tie": "success"}

INVITE = phrase("qc.invite", _("Invite into a Group"))
INVITED = phrase("qc.invited", _("Does %(who)s join the Group of %(leader)s?"))
JOINS = phrase("qc.joins-group", _("%(who)s joins the Group."))
REFUSES = phrase("qc.refuses-group", _("%(who)s would rather go alone."))
SPLIT = phrase("qc.split", _("Leave the Group"))
SPLITS = phrase("qc.splits", _("%(who)s leaves the Group, and plays after it."))
ALL_FLEE = (
    phrase("qc.all-retreat", _("All retreat")),
    phrase("qc.all-escape", _("All escape")),
)
WARN = phrase("qc.warn", _("Whom does %(who)s warn?"))
FROM_TO = phrase("qc.from-to", "%(old)s → %(new)s")
WARNS = phrase("qc.warns", _("%(who)s warns %(other)s: %(result)s."))
STAY_OR_GO = phrase("qc.stay-or-go", _("Does %(who)s stay to help %(others)s?"))


@rule.on(hooks.BAND)
def band(scene: Scene, seat: str) -> list[str]:
    group = next((group for group in scene.state.groups if seat in group), [seat])
    return list(group)


def _leave_group(referee: Referee, id: str) -> None:
    groups = ([each for each in group if each != id] for group in referee.state.groups)
    referee.state.groups = [group for group in groups if len(group) > 1]


@rule.on(hooks.ORGANIZING)
def offers(scene: Scene, player: Player) -> Iterator[Offer]:
    """Nobody gets two turns in a round, so only those who have yet to play can be invited."""
    id, state = player.id, scene.state
    guests = [g.id for g in scene.company(player) if g.status == "playing" and g.id in state.queue]
    if guests and id == state.band[0]:
        yield Offer("invite", id, id, INVITE(), values=guests)
    if len(state.band) > 1:
        yield Offer("split", id, id, SPLIT())


@rule.on(hooks.verb("invite"))
async def invite(referee: Referee, command: Command) -> None:
    state, guest = referee.state, referee.state.players[str(command.value)]
    who = referee.name(guest)
    question = INVITED(who=who, leader=referee.name(command.subject))
    if not await referee.confirm("invitation", guest, question):
        referee.log(REFUSES(who=who))
        return
    state.queue.remove(guest.id)
    state.band.append(guest.id)
    for id in state.band:
        _leave_group(referee, id)
    state.groups.append(list(state.band))
    referee.log(JOINS(who=who))
    await referee.rules.react(hooks.TURN_BEGINS, referee, guest)


@rule.on(hooks.verb("split"))
async def split(referee: Referee, command: Command) -> None:
    _leave_group(referee, command.subject)
    referee.state.band.remove(command.subject)
    referee.state.queue.insert(0, command.subject)
    referee.log(SPLITS(who=referee.name(command.subject)))


@rule.on(hooks.WARNINGS)
async def warn(referee: Referee, results: dict[str, Result]) -> None:
    """Only those who succeeded by themselves warn, and nobody is warned twice."""
    unwarned = [id for id, result in results.items() if result != "success"]
    warners = [id for id in results if id not in unwarned]
    for number, id in enumerate(warners):
        options = [
            Option(
                other,
                referee.name(other),
                FROM_TO(old=RESULTS[results[other]](), new=RESULTS[BETTER[results[other]]]()),
            )
            for other in unwarned
        ]
        # With a warning for everyone, it does not matter whose.
        options = options[:1] if len(warners) - number >= len(unwarned) else options
        who = referee.name(id)
        other = await referee.choose("warn", referee.state.players[id], WARN(who=who), options.copy)
        if other:
            unwarned.remove(other)
            results[other] = BETTER[results[other]]
            referee.log(WARNS(who=who, other=referee.name(other), result=RESULTS[results[other]]()))


@rule.on(hooks.OFFERS)
def offer_rout(scene: Scene, player: Player) -> Iterator[Offer]:
    """Between passes, when nobody has had a roll that the others have not."""
    engagement = scene.state.engagement
    if engagement and not engagement.advantage and player.id == engagement.engaged[0]:
        label = ALL_FLEE[not scene.card(engagement.square).is_foe]()
        if len(engagement.waiting) == len(engagement.engaged) > 1:
            yield Offer("retreat_all", player.id, player.id, label)


@rule.on(hooks.verb("retreat_all"))
async def retreat_all(referee: Referee, command: Command) -> None:
    bout = Bout(referee)
    results = await bout.roll_together("flee")
    for id, result in results.items():
        if result != "success":
            await bout.defend(referee.state.players[id])
    engaged = bout.engagement.engaged
    caught = tuple(referee.name(id) for id in engaged if results[id] == "fail")
    for player in referee.players([id for id in engaged if results[id] != "fail"]):
        question = STAY_OR_GO(who=referee.name(player), others=caught)
        if bout.cut_short or not (caught and await referee.confirm("stay", player, question)):
            await bout.flee(player, "success")
    await bout.conclude()
