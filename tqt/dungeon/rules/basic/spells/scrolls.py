"""What the rules for reading a scroll share: its action, its mishaps and its effect."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure, Lasting
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.actions import SCROLL, begin_action, objection
from tqt.dungeon.rules.basic.spells import magic, powers
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.hooks.magic import ReadingResult, Scroll
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Look, Offer, Reason
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

READ = phrase("read", _("%(who)s reads %(card)s"))
CHANTS = phrase("chants", _("%(who)s reads %(card)s. %(text)s"))
ASH = phrase("read.ash", _("%(card)s turns to ash."))


def held(scene: Scene, figure: Figure) -> dict[str, Scroll]:
    found = (*_inscribed(scene, figure), *scene.rules.gather(hooks.magic.READABLE, scene, figure))
    return {scroll.id: scroll for scroll in found} if figure.is_adventurer else {}


def _inscribed(scene: Scene, figure: Figure) -> Iterator[Scroll]:
    for id, item in scene.equipped(figure).items():
        if item.formula:
            title, text, burns = term(item.name), term(item.text), item.slot == "pack"
            yield Scroll(id, id, item.name, title, text, item.formula, item.tags, burns)


def offer(
    scene: Scene, figure: Figure, verb: str, scroll: Scroll, hint: Message, unfit: Reason | None
) -> Offer:
    barred = objection(scene, figure, "special", powers.MULTI_PURPOSE, way=SCROLL)
    barred = barred or powers.blindness(scene, figure) or unfit
    label, power = READ(who=scene.name(figure), card=scroll.title), scroll.formula.power
    plain = powers.card_offer(scene, figure, f"{verb}:{scroll.id}", label, power, barred)
    return replace(plain, look=Look(scroll.title, "scroll", "special", hint))


async def begin_reading(referee: Referee, figure: Figure, scroll: Scroll, section: str) -> bool:
    """Spend the action, and as a rule the scroll. Says whether the reader makes out the words."""
    begin_action(referee, figure, "special", powers.MULTI_PURPOSE, way=SCROLL)
    message = CHANTS(who=referee.name(figure), card=scroll.title, text=scroll.text)
    referee.tell(figure, message, section, "magic")
    fate = await referee.rules.provider(hooks.magic.DECIPHERING, _always_read)(
        referee, figure, scroll
    )
    # The EW may have taken it away while the die was awaited.
    if scroll.burns and fate != "kept" and scroll.item in figure.items:
        place = figure.items.index(scroll.item)
        figure.items[place : place + 1] = [scroll.remains] if scroll.remains else []
    return fate == "read" and figure.on_board


async def _always_read(referee: Referee, figure: Figure, scroll: Scroll) -> ReadingResult:
    return "read"


async def take_effect(
    referee: Referee, figure: Figure, scroll: Scroll, square: Square | None, section: str
) -> None:
    power, spell = scroll.formula.power, referee.content.spells.get(scroll.spell)
    held_up = scroll.spell if spell and (spell.rounds or power.summons) else ""
    if spell and held_up:
        magic.lay_down(referee, Lasting(held_up, figure.id, spell.rounds, card=False))
    cause = EffectContext(None, section, figure.seat, figure, square, held_up, scroll.name)
    used = ItemEvent(figure, scroll.item, powers.standing_on(referee, square))
    await powers.play(referee, power, cause, "spell", scroll.formula.element)
    await referee.rules.react(hooks.items.USED, referee, used)
