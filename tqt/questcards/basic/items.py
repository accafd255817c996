"""Gaining, wielding, using and losing Items."""

from collections.abc import Iterable, Iterator

from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks
from tqt.questcards.basic.health import heal
from tqt.questcards.cards import Aid, ItemCard
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import MOST_ITEMS, Player
from tqt.questcards.wording import in_one_line, item_text

rule = Rule("items", _("Items"), "")

WIELD = phrase("qc.wield", _("%(who)s wields another Item"))
WIELDS = phrase("qc.wields", _("%(who)s wields %(item)s."))
USE = phrase("qc.use", _("%(who)s uses an Item"))
USES = phrase("qc.uses", _("%(who)s uses %(item)s."))
ONE_A_TURN = phrase("qc.one-a-turn", _("Only one Utility Item may be used in a turn."))
GAINS = phrase("qc.gains", _("%(who)s gains %(item)s."))
DISCARDS = phrase("qc.discards", _("%(who)s discards %(item)s."))
TOO_MANY = phrase("qc.too-many", _("%(who)s can keep only six Items. Which goes?"))
SHARE = phrase("qc.share", _("How much goes to %(who)s? Passing it on costs 1 of the %(n)s."))
POINTS = phrase("qc.points", _("%(n)s"))
BOOSTED = phrase("qc.boosted", _("%(who)s has +%(n)s from it until the end of their turn."))
LIST = phrase("qc.list", "%(parts)s")


def options_for(scene: Scene, items: Iterable[str]) -> list[Option]:
    return [
        Option(id, scene.item_name(id), in_one_line(item_text(scene.item(id))))
        for id in dict.fromkeys(items)
    ]


def unclaimed(scene: Scene, most: int) -> list[ItemCard]:
    """Those of the highest value that is left, up to `most`."""
    held = {item for player in scene.players() for item in player.items}
    free = [c for c in scene.box.item_cards if c.value <= most and held.isdisjoint(c.sides)]
    best = max((card.value for card in free), default=0)
    return [card for card in free if card.value == best]


async def gain(referee: Referee, player: Player, item: str) -> None:
    player.items.append(item)
    referee.log(GAINS(who=referee.name(player), item=referee.item_name(item)), "magic")
    await keep_six(referee, player)


async def keep_six(referee: Referee, player: Player) -> None:
    while len(player.items) > MOST_ITEMS:
        text = TOO_MANY(who=referee.name(player))
        item = await referee.choose(
            "limit", player, text, lambda: options_for(referee, player.items)
        )
        discard(referee, player, item)


def discard(referee: Referee, player: Player, item: str) -> None:
    lose(player, item)
    referee.log(DISCARDS(who=referee.name(player), item=referee.item_name(item)))


def lose(player: Player, item: str) -> None:
    player.items.remove(item)
    player.wielded = [each for each in player.wielded if each in player.items]


@rule.on(hooks.TURN_BEGINS)
async def take_up(referee: Referee, player: Player) -> None:
    """An empty hand is never the better choice, so it is filled unasked."""
    for item in player.items:
        slots = {"utility", *(referee.item(each).slot for each in player.wielded)}
        if referee.item(item).slot not in slots:
            player.wielded.append(item)


@rule.on(hooks.AIDS)
def aids(scene: Scene, player: Player) -> Iterator[tuple[Message, Aid]]:
    for id in player.wielded:
        yield from ((scene.item_name(id), aid) for aid in scene.item(id).aids)
    for id, points in player.boosts:
        yield scene.item_name(id), Aid(scene.item(id).rolls, bonus=points)


@rule.on(hooks.ORGANIZING)
def offers(scene: Scene, player: Player) -> Iterator[Offer]:
    who = scene.name(player)
    utilities = [id for id in player.items if scene.item(id).slot == "utility"]
    if spare := [id for id in player.items if id not in (*utilities, *player.wielded)]:
        yield Offer("wield", player.id, player.id, WIELD(who=who), values=spare)
    if utilities:
        yield use_offer(scene, player, "use", utilities)


def use_offer(scene: Scene, player: Player, verb: str, items: list[str]) -> Offer:
    barred = Reason(ONE_A_TURN()) if player.used else None
    label = USE(who=scene.name(player))
    return Offer(verb, player.id, player.id, label, values=items, barred=barred)


@rule.on(hooks.verb("wield"))
async def wield(referee: Referee, command: Command) -> None:
    player, id = referee.state.players[command.subject], str(command.value)
    others = [each for each in player.wielded if referee.item(each).slot != referee.item(id).slot]
    player.wielded = [*others, id]
    referee.log(WIELDS(who=referee.name(player), item=referee.item_name(id)))


@rule.on(hooks.verb("use"))
async def use(referee: Referee, command: Command) -> None:
    """Whatever is not shared out goes to its owner."""
    player, id = referee.state.players[command.subject], str(command.value)
    left = spend(referee, player, player, id)
    others = {each.id: each for each in referee.rules.gather(hooks.RECIPIENTS, referee, player)}
    for other in others.values():
        if other.status == "knocked_out" and not referee.item(id).heals:
            continue
        text = SHARE(who=referee.name(other), n=left)
        amounts = [Option(str(n), POINTS(n=n)) for n in range(max(left, 1))]
        if points := int(await referee.choose("share", player, text, amounts.copy)):
            left -= points + 1
            await receive(referee, other, id, points)
    await receive(referee, player, id, left)


def spend(referee: Referee, user: Player, owner: Player, id: str) -> int:
    """Returns the points that the Item holds."""
    lose(owner, id)
    user.used = True
    referee.log(USES(who=referee.name(user), item=referee.item_name(id)), "magic")
    return referee.item(id).heals or referee.item(id).boost


async def receive(referee: Referee, player: Player, id: str, points: int) -> None:
    if referee.item(id).heals:
        await heal(referee, player, points)
    elif points:
        player.boosts.append((id, points))
        referee.log(BOOSTED(who=referee.name(player), n=points))
