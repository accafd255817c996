"""Exchanging equipment (12.4), and the EW's say in who has what."""

from collections import Counter
from collections.abc import Iterator

from tqt.dungeon.model import copies
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("exchange", _("Exchange equipment"), "12.4")


EXCHANGE = phrase("exchange", _("%(who)s exchanges equipment"))
ENGAGED = phrase("exchange-engaged", _("Not while an enemy is adjacent to either of them."))
NO_PARTNER = phrase("no-partner", _("The partner must be adjacent, with no enemy beside them."))
WHAT = phrase("exchange-what", _("What changes hands between %(who)s and %(partner)s?"))
GIVE = phrase("exchange.give", _("Give %(item)s"))
TAKE = phrase("exchange.take", _("Take %(item)s"))
DONE = phrase("exchange.done", _("Done"))
HANDED = phrase("handed", _("%(who)s hands %(item)s to %(partner)s."))
GRANT = phrase("grant", _("Give an item to %(who)s"))
GRANTED = phrase("granted", _("The Warlock gives %(item)s to %(who)s."))
SEIZE = phrase("seize", _("Take an item from %(who)s"))
SEIZED = phrase("seized", _("The Warlock takes %(item)s from %(who)s."))


def tradeable(scene: Scene, figure: Figure) -> list[str]:
    kept = Counter(scene.rules.gather(hooks.items.UNTRADEABLE, scene, figure))
    return list(Counter(figure.items) - kept)


def within_reach(scene: Scene, figure: Figure) -> list[Figure]:
    """Those on its own square too, as when one carries the other."""
    if not scene.tracks(figure):
        return chips.unmeasured_friends(scene, figure)
    here = (f for f in scene.on_board() if f.square == figure.square and f is not figure)
    terms = scene.rules.gather(hooks.items.EXCHANGE_TERMS, scene, figure)
    return [*here, *scene.friends_beside(figure), *(f for each in terms for f in each.partners)]


@rule.on(hooks.actions.ACTIONS)
def offer_exchange(scene: Scene, figure: Figure) -> Iterator[Offer]:
    near = within_reach(scene, figure)
    beside = [friend for friend in near if friend.is_adventurer]
    if figure.is_adventurer and (
        partners := [f for f in beside if tradeable(scene, f) or tradeable(scene, figure)]
    ):
        free = [partner.id for partner in partners if not scene.enemies_beside(partner)]
        barred = objection(scene, figure, "special", "exchange")
        if not barred and (scene.enemies_beside(figure) or not free):
            barred = Reason(ENGAGED(), "12.4")
        label, miss = EXCHANGE(who=scene.name(figure)), Reason(NO_PARTNER(), "12.4")
        yield Offer("exchange", figure.id, figure.seat, label, None, free, miss, barred)


@rule.on(hooks.verb("exchange"))
async def exchange(referee: Referee, command: Command) -> None:
    figure, partner = (referee.state.figures[str(id)] for id in (command.subject, command.value))
    begin_action(referee, figure, "special", "exchange")
    items = referee.content.items

    def options() -> list[Option]:
        ways = (("give", GIVE, figure), ("take", TAKE, partner))
        moves = [
            Option(f"{way}:{id}", label(item=term(items[id].name)))
            for way, label, owner in ways
            for id in tradeable(referee, owner)
        ]
        return [*moves, Option("done", DONE())]

    text = WHAT(who=referee.name(figure), partner=referee.name(partner))
    terms = referee.rules.gather(hooks.items.EXCHANGE_TERMS, referee, figure)
    most, handed = min((each.most_items for each in terms if each.most_items), default=None), 0
    while handed != most and (
        choice := await referee.choose("exchange", figure.seat, text, options, "12.4")
    ):
        way, _colon, id = choice.id.partition(":")
        if way == "done":
            return
        giver, taker = (figure, partner) if way == "give" else (partner, figure)
        giver.items.remove(id)
        pass_wear(referee, id, giver, taker)
        taker.items.append(id)
        handed += 1
        names = {"who": referee.name(giver), "partner": referee.name(taker)}
        referee.log(HANDED(item=term(items[id].name), **names), "12.4")
        await referee.rules.react(hooks.items.GAINED, referee, ItemEvent(taker, id, giver))
        if not (giver.on_board and taker.on_board):
            return


def part_with(scene: Scene, label: str, giver: Figure, taker: Figure | None) -> None:
    """That very copy goes to the taker, or else out of the game."""
    id = copies.card_of(label)
    copies.pass_on(scene.state, label, giver, taker)
    giver.items.remove(id)
    pass_wear(scene, id, giver, taker)
    if taker:
        taker.items.append(id)


def pass_wear(scene: Scene, item: str, giver: Figure, taker: Figure | None) -> None:
    """An item's faults and spent uses go with it. Of several copies, the most worn goes first."""
    giver.dropped = [each for each in giver.dropped if each != item]
    for name, most in (("broken", 1), ("jammed", 1), ("used", scene.content.items[item].uses)):
        marks: list[str] = getattr(giver, name)
        for _mark in range(min(most, marks.count(item))):
            marks.remove(item)
            if taker:
                getattr(taker, name).append(item)


def figure_tools(scene: Scene, figure: Figure) -> Iterator[Offer]:
    who = scene.name(figure)
    if items := scene.setting.grantable:
        yield Offer("grant", figure.id, MASTER, GRANT(who=who), values=items, tool=True)
    if figure.items:
        yield Offer("seize", figure.id, MASTER, SEIZE(who=who), values=figure.items, tool=True)


@rule.on(hooks.verb("grant"))
@rule.on(hooks.verb("seize"))
async def by_ruling(referee: Referee, command: Command) -> None:
    figure, id = referee.state.figures[command.subject], str(command.value)
    if command.verb == "grant":
        figure.items.append(id)
    else:
        figure.items.remove(id)
        pass_wear(referee, id, figure, None)
    message = GRANTED if command.verb == "grant" else SEIZED
    item = term(referee.content.items[id].name)
    referee.tell(figure, message(item=item, who=referee.name(figure)), "19.1", "ruling")
