"""Aiming and playing a card: a spell, or an item or ability with a use (11.6, 11.9, 12.5)."""

from collections.abc import Iterator

from tqt.dungeon import effects, hooks
from tqt.dungeon.basic.actions import begin_action, objection
from tqt.dungeon.basic.apply import carry_out
from tqt.dungeon.basic.traits import IMMUNE
from tqt.dungeon.content import Item, Power, Trait
from tqt.dungeon.grid import Square
from tqt.dungeon.hooks import Occasion
from tqt.dungeon.lines import in_sight, sees, unwalled
from tqt.dungeon.scene import Referee, Scene
from tqt.dungeon.state import Figure
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("powers", _("Multi-purpose action"), "12.5")

MULTI_PURPOSE = "multi_purpose"

USE = phrase("use", _("%(who)s uses %(card)s"))
USED = phrase("used", _("%(who)s uses %(card)s. %(text)s"))
SPENT = phrase("spent", _("That is used up for this adventure."))
NO_TARGET = phrase("no-target", _("Nothing that it works on is in range and in sight."))
BAD_TARGET = phrase("bad-target", _("That is no target for it, or is out of range or of sight."))
NO_SPACE = phrase("no-space", _("There is no free square beside %(who)s."))

_ONCE = effects.Teleport | effects.Conjure | effects.Summon


def targets(scene: Scene, figure: Figure, power: Power) -> list[Square]:
    here, most, secrets = figure.square, power.range, not figure.friendly
    if power.target in ("square", "free_square"):
        squares = sorted(in_sight(scene, here, most, secrets=secrets))
        return squares if power.target == "square" else scene.free(squares)
    sides = {"friend": [figure.friendly], "enemy": [not figure.friendly], "figure": [True, False]}
    return [
        other.square
        for other in scene.on_board()
        if other.friendly in sides[power.target]
        and (most is None or scene.within(here, other.square, most))
        and sees(scene, here, other.square, secrets=secrets)
        and (power.area is not None or _has_tag(scene, other, power))
    ]


def card_offer(
    scene: Scene,
    figure: Figure,
    verb: str,
    label: Message,
    power: Power,
    barred: Reason | None,
    *,
    personal: bool = False,
) -> Offer:
    squares = None
    if not barred and power.target != "self":
        squares = targets(scene, figure, power)
        barred = None if squares else Reason(NO_TARGET(), "11.2")
    summons = any(isinstance(effect, effects.Summon) for effect in power.effects)
    if not barred and summons and not scene.free(scene.beside(figure.square)):
        barred = Reason(NO_SPACE(who=scene.name(figure)), "12.6")
    miss = Reason(BAD_TARGET(), "11.6")
    return Offer(
        verb, figure.id, figure.seat, label, squares, miss=miss, barred=barred, personal=personal
    )


async def play(referee: Referee, power: Power, occasion: Occasion, *tags: str) -> None:
    """Find who is affected, then carry out the effects on each in turn."""
    source, occasion = occasion.source, occasion._replace(tags=(*power.tags, *tags))
    assert source
    centre = occasion.square or source.square
    victims = [
        figure
        for figure in referee.on_board()
        if _reaches(referee, power, source, centre, figure) and _has_tag(referee, figure, power)
    ]
    once = [effect for effect in power.effects if isinstance(effect, _ONCE)]
    await carry_out(referee, once, occasion)
    rest = [effect for effect in power.effects if not isinstance(effect, _ONCE)]
    if power.target == "free_square" and power.area is None:
        victims = [source]
    for figure in victims if rest else ():
        if referee.is_immune(figure, *power.tags, *tags):
            referee.tell(figure, IMMUNE(who=referee.name(figure)))
        else:
            await carry_out(referee, rest, occasion._replace(target=figure))
        await referee.rules.react(hooks.PLAYED_ON, referee, occasion._replace(target=figure))


def _has_tag(scene: Scene, figure: Figure, power: Power) -> bool:
    return not power.only or power.only in scene.sheet(figure).tags


def _reaches(scene: Scene, power: Power, source: Figure, centre: Square, figure: Figure) -> bool:
    if power.area is None:
        return figure.square == centre
    side = "friends" if figure.friendly == source.friendly else "enemies"
    return (
        power.affects in ("all", side)
        and scene.is_seen(figure)
        and scene.within(centre, figure.square, power.area)
        and unwalled(scene, centre, figure.square)
    )


def usable(scene: Scene, figure: Figure) -> dict[str, Trait]:
    cards: dict[str, Trait] = {
        id: scene.content.abilities[id] for id in scene.sheet(figure).abilities
    }
    cards |= scene.equipped(figure)
    return {id: card for id, card in cards.items() if card.use}


@rule.on(hooks.ACTIONS)
def offer_uses(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for id, card in usable(scene, figure).items():
        assert card.use
        barred = objection(scene, figure, "special", MULTI_PURPOSE)
        uses = card.uses * max(1, figure.items.count(id))
        if uses and figure.used.count(id) >= uses and not _is_potion(card):
            barred = Reason(SPENT())
        label = USE(who=scene.name(figure), card=term(card.name))
        yield card_offer(scene, figure, f"use:{id}", label, card.use, barred)


@rule.on(hooks.verb("use"))
async def use(referee: Referee, command: Command) -> None:
    figure, id = referee.state.figures[command.subject], command.verb.partition(":")[2]
    card = usable(referee, figure)[id]
    assert card.use
    begin_action(referee, figure, "special", MULTI_PURPOSE)
    figure.used.append(id)
    if _is_potion(card):
        figure.items.remove(id)
    message = USED(who=referee.name(figure), card=term(card.name), text=term(card.text))
    referee.tell(figure, message, "12.5", "magic")
    occasion = Occasion(None, "12.5", figure.seat, figure, command.square, card=card.name)
    await play(referee, card.use, occasion)


def _is_potion(card: Trait) -> bool:
    return isinstance(card, Item) and card.deck == "potion"
