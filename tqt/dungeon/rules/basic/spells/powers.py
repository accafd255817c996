"""Aiming and playing a card: a spell, or an item or ability with a use (11.6, 11.9, 12.5)."""

from collections.abc import Iterator
from functools import partial

from tqt.dungeon.model.cards import Item, Power, Trait
from tqt.dungeon.model.figures.sides import is_neutral
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards import by_hand
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.cards.traits import IMMUNE
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, way_of_using
from tqt.dungeon.rules.figures import identifying
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.hooks.magic import CardPlay, Exposure
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.lines_of_fire import seen_by, sees, unwalled
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("powers", _("Multi-purpose action"), "12.5")

MULTI_PURPOSE = "multi_purpose"

USE = phrase("use", _("%(who)s uses %(card)s"))
USED = phrase("used", _("%(who)s uses %(card)s. %(text)s"))
SPENT = phrase("spent", _("That is used up for this adventure."))
NO_TARGET = phrase("no-target", _("Nothing that it works on is in range and in sight."))
BAD_TARGET = phrase("bad-target", _("That is no target for it, or is out of range or of sight."))
WHICH_ONE = phrase("which-one", _("Two are on that square. Which is the target?"))
IN_THE_AREA = phrase("chip.area", _("Also reaches %(who)s"))
WHO_IS_NEAR = phrase("who-is-reached", _("Nobody was ticked. Whom does it reach?"))
ALL_OF_THEM = phrase("all-of-them", _("All of them"))
NO_SPACE = phrase("no-space", _("There is no free square beside %(who)s."))


LOST = Names("lost_abilities", lasts=True)


def blindness(scene: Scene, figure: Figure) -> Reason | None:
    return next(scene.rules.gather(hooks.magic.BLINDNESS, scene, figure), None)


def targets(scene: Scene, figure: Figure, power: Power) -> list[Square]:
    most, secrets = power.range, not figure.friendly
    if scene.miniatures:
        return _targets_by_eye(scene, figure, power)
    if power.target in ("square", "free_square"):
        squares = sorted(seen_by(scene, figure, most, secrets=secrets))
        return squares if power.target == "square" else scene.free(squares)
    found = (
        square
        for other in _candidates(scene, figure, power)
        for square in scene.squares(other)
        for here in scene.squares(figure)
        if (most is None or scene.within(here, square, most))
        and sees(scene, here, square, secrets=secrets)
    )
    return list(dict.fromkeys(found))


def _candidates(scene: Scene, figure: Figure, power: Power) -> Iterator[Figure]:
    for other in scene.on_board():
        suits = power.area is not None or _has_tag(scene, other, power)
        if suits and _is_among(scene, figure, other, power.target):
            yield other


def _is_among(scene: Scene, figure: Figure, other: Figure, side: str) -> bool:
    """No card reaches a neutral figure that may not be attacked."""
    is_friend = scene.are_friends(figure, other)
    if side in ("friend", "friends"):
        return is_friend
    return scene.may_attack(figure, other) or (is_friend and side not in ("enemy", "enemies"))


def _targets_by_eye(scene: Scene, figure: Figure, power: Power) -> list[Square]:
    """People judge range and sight. With no map, a square is named by the figure nearest to it."""
    if scene.has_map and power.target in ("square", "free_square"):
        squares = sorted(filter(scene.is_revealed, scene.board.marks))
        return squares if power.target == "square" else scene.free(squares)
    seen = filter(scene.is_seen, _candidates(scene, figure, power))
    return list(dict.fromkeys(other.square for other in seen))


def _in_the_area(scene: Scene, figure: Figure, power: Power) -> list[Figure]:
    """Those whom it would reach if they stood near enough."""
    return [
        other
        for other in scene.on_board()
        if _is_among(scene, figure, other, power.affects)
        and scene.is_seen(other)
        and not (power.affects == "enemies" and is_neutral(other))
    ]


def _may_be_reached(scene: Scene, figure: Figure, power: Power) -> list[Figure]:
    return [each for each in _in_the_area(scene, figure, power) if _has_tag(scene, each, power)]


def _chips(scene: Scene, figure: Figure, power: Power) -> Iterator[Chip]:
    for other in () if power.area is None else _may_be_reached(scene, figure, power):
        if other is not figure or power.target != "self":
            yield Chip(f"area:{other.id}", IN_THE_AREA(who=scene.name(other)))
    if any(effect.impact().defense == "shot" for effect in power.effects):
        yield from chips.for_attack(scene, Attempted(figure, "blast"))


async def _said_to_be_reached(
    referee: Referee, power: Power, source: Figure, centre: Square
) -> list[Figure]:
    """With nobody at its centre and nobody ticked, one question saves the card from waste."""
    named, maybe = chips.values(referee, "area"), partial(_may_be_reached, referee, source, power)
    if found := [each for each in maybe() if each.id in named or centre in referee.squares(each)]:
        return found

    def options() -> list[Option]:
        each = [Option(figure.id, referee.name(figure)) for figure in maybe()]
        everyone = [Option("all", ALL_OF_THEM())] if len(each) > 1 else []
        return [*each, *everyone, Option("no", chips.NOBODY())]

    choice = await referee.choose("reached", source.seat, WHO_IS_NEAR(), options, "11.2")
    return [figure for figure in maybe() if choice and choice.id in (figure.id, "all")]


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
    by_hand = power.target == "free_square" and not scene.has_map
    if (
        power.target != "self"
        and not by_hand
        and not (barred := barred or blindness(scene, figure))
    ):
        squares = targets(scene, figure, power)
        barred = None if squares else Reason(NO_TARGET(), "11.2")
    if (
        not barred
        and power.summons
        and scene.tracks(figure)
        and not scene.free(scene.around(figure))
    ):
        barred = Reason(NO_SPACE(who=scene.name(figure)), "12.6")
    miss = Reason(BAD_TARGET(), "11.6")
    return Offer(
        verb,
        figure.id,
        figure.seat,
        label,
        squares,
        miss=miss,
        barred=barred,
        personal=personal,
        chips=tuple(_chips(scene, figure, power)) if scene.miniatures else (),
    )


async def play(
    referee: Referee, power: Power, cause: EffectContext, *tags: str, cost: int = 0
) -> None:
    """Find who is affected, then carry out the effects on each in turn."""
    source, cause = cause.source, cause._replace(tags=(*power.tags, *tags), played=True)
    assert source
    centre = cause.square or source.square
    reached = await _reached(referee, power, source, centre)
    victims = [figure for figure in reached if _has_tag(referee, figure, power)]
    by_hand.remind(referee, power, cause.card, source)
    once = [effect for effect in power.effects if effect.once]
    await carry_out(referee, once, cause)
    rest = [effect for effect in power.effects if not effect.once]
    if power.target == "free_square" and power.area is None:
        victims = [source]
    playing = CardPlay(cause)
    if rest and victims:
        await referee.rules.react(hooks.magic.PLAYING, referee, playing)
    for count, figure in enumerate(victims * playing.times if rest else ()):
        if count >= len(victims) and not figure.on_board:
            continue
        on = cause._replace(target=figure)
        # Being proof against all spells does not stop a figure from casting its own.
        felt = (tag for tag in on.tags if tag != "spell" or figure is not on.source)
        exposure = Exposure(on, power, cost, referee.is_immune(figure, *felt))
        await referee.rules.react(hooks.magic.EXPOSED, referee, exposure)
        if exposure.immune:
            referee.tell(figure, IMMUNE(who=referee.name(figure)))
        elif not exposure.resisted:
            await carry_out(referee, rest, on)
        await referee.rules.react(hooks.magic.PLAYED_ON, referee, on)


def _has_tag(scene: Scene, figure: Figure, power: Power) -> bool:
    return not power.only or power.only in scene.sheet(figure).tags


async def _one_on(referee: Referee, square: Square, source: Figure) -> Figure | None:
    def candidates() -> list[Figure]:
        there = [figure for figure in referee.on_board() if square in referee.squares(figure)]
        there = [figure for figure in there if _is_among(referee, source, figure, "all")]
        # Of one standing and one senseless, a friend's card reaches the second.
        there.sort(key=lambda f: bool(f.carrier or f.helpless) != (f.friendly == source.friendly))
        return there if any(f.carrier and not f.helpless for f in there) else there[:1]

    return await referee.choose_figure("which-one", source.seat, WHICH_ONE(), candidates, "11.2")


async def _reached(referee: Referee, power: Power, source: Figure, centre: Square) -> list[Figure]:
    if power.area is None and power.target == "self":
        return [source] if source.on_board else []
    if power.area is None:
        target = await _one_on(referee, centre, source)
        return [target] if target else []
    if referee.miniatures:
        return await _said_to_be_reached(referee, power, source, centre)
    return [
        figure
        for figure in _in_the_area(referee, source, power)
        if any(
            referee.within(centre, square, power.area) and unwalled(referee, centre, square)
            for square in referee.squares(figure)
        )
    ]


def usable(scene: Scene, figure: Figure) -> dict[str, Trait]:
    cards: dict[str, Trait] = {
        id: scene.content.abilities[id] for id in scene.abilities(figure) if id not in LOST[figure]
    }
    cards |= scene.equipped(figure)
    return {id: card for id, card in cards.items() if card.use}


@rule.on(hooks.actions.ACTIONS)
def offer_uses(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for id, card in usable(scene, figure).items():
        assert card.use
        barred = objection(scene, figure, "special", MULTI_PURPOSE, way=way_of_using(card))
        uses = card.uses * max(1, figure.items.count(id))
        if uses and figure.used.count(id) >= uses and not _is_potion(card):
            barred = Reason(SPENT())
        label = USE(who=scene.name(figure), card=term(card.name))
        yield card_offer(scene, figure, f"use:{id}", label, card.use, barred)


@rule.on(hooks.verb("use"))
async def use(referee: Referee, command: Command) -> None:
    figure, id = referee.state.figures[command.subject], command.verb.partition(":")[2]
    card = usable(referee, figure)[id]
    begin_action(referee, figure, "special", MULTI_PURPOSE, way=way_of_using(card))
    if disguise := identifying.held(referee, figure).get(id):
        identifying.identify(referee, figure, disguise)
        id, card = disguise.item, referee.content.items[disguise.item]
    # Nobody has aimed what they did not know, so trying it only shows what it is.
    if not card.use or (disguise and card.use.target != "self"):
        return
    figure.used.append(id)
    if _is_potion(card):
        figure.items.remove(id)
    message = USED(who=referee.name(figure), card=term(card.name), text=term(card.text))
    referee.tell(figure, message, "12.5", "magic")
    cause = EffectContext(None, "12.5", figure.seat, figure, command.square, card=card.name)
    aimed_at = standing_on(referee, command.square)
    await play(referee, card.use, cause)
    if isinstance(card, Item):
        await referee.rules.react(hooks.items.USED, referee, ItemEvent(figure, id, aimed_at))


def standing_on(scene: Scene, square: Square | None) -> Figure | None:
    return next((each for each in scene.on_board() if square in scene.squares(each)), None)


def _is_potion(card: Trait) -> bool:
    return isinstance(card, Item) and card.deck == "potion"
