"""Reading scrolls without Incantamentum, and the die for one that is hard to read (P7.2)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import KITE, OVAL, SKULL
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import scrolls
from tqt.dungeon.rules.hooks.magic import Reading, ReadingResult, Scroll
from tqt.dungeon.rules.house.dice import combat_die
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("reading", _("Reading scrolls"), "P7.2")


HARD: dict[str, ReadingResult] = {SKULL: "kept", KITE: "read", OVAL: "lost"}
TWICE_AS_HARD: dict[str, ReadingResult] = {SKULL: "lost", KITE: "kept", OVAL: "read"}

NEEDS_KITE = phrase("reading.kite", _("%(who)s needs a kite to make it out: %(why)s"))
NEEDS_OVAL = phrase("reading.oval", _("%(who)s needs an oval to make it out: %(why)s"))
FATES = {
    "read": phrase("reading.read", _("%(who)s makes out the words.")),
    "kept": phrase("reading.kept", _("%(who)s cannot make it out, and keeps it for later.")),
    "lost": phrase("reading.lost", _("%(who)s garbles it, and it crumbles away.")),
}


@rule.on(hooks.magic.DECIPHERING)
async def decipher(referee: Referee, figure: Figure, scroll: Scroll) -> ReadingResult:
    handicaps = list(
        referee.rules.gather(hooks.magic.READING_HANDICAPS, referee, Reading(figure, scroll))
    )
    if not (handicaps and scroll.burns):
        return "read"
    table, needs = (HARD, NEEDS_KITE) if len(handicaps) == 1 else (TWICE_AS_HARD, NEEDS_OVAL)
    who, section = referee.name(figure), handicaps[0].rule
    text = needs(who=who, why=tuple(each.message for each in handicaps))
    fate = table[await combat_die(referee, "decipher", figure, text, section)]
    referee.tell(figure, FATES[fate](who=who), section, "magic" if fate == "read" else "fumble")
    return fate


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if "incantamentum" not in scene.rules:
        for scroll in scrolls.held(scene, figure).values():
            if scroll.spell or (scroll.burns and "foreign_scrolls" in scene.rules):
                yield scrolls.offer(scene, figure, "recite", scroll, scroll.text, None)


@rule.on(hooks.verb("recite"))
async def recite(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    scroll = scrolls.held(referee, figure)[command.verb.partition(":")[2]]
    if await scrolls.begin_reading(referee, figure, scroll, "P7.2"):
        await scrolls.take_effect(referee, figure, scroll, command.square, "P7.2")
        referee.tell(figure, scrolls.ASH(card=scroll.title), "P7.2")
