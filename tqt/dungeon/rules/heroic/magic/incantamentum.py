"""Incantamentum (H11.12): reading a scroll, or the formula on an item."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, FUMBLE, SKULL, Formula
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import recap_counts, strikes
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.spells import scrolls
from tqt.dungeon.rules.heroic.magic import blindness
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.sums import Part, Sum
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase

rule = Rule(
    "incantamentum",
    _("Incantamentum"),
    "H11.12",
    about=_("Anyone may read a scroll, and be blinded by a fumble."),
    handlers=list(blindness.rule.handlers),
)

HINT = phrase(
    "read.hint", ngettext("%(text)s You roll %(n)s die.", "%(text)s You roll %(n)s dice.")
)
TOO_DULL = phrase(
    "read.too-dull", _("It takes a mind of %(n)s MP, which is more than %(who)s has.")
)
SPARE_MP = phrase("read.spare-mp", _("MP to spare"))
ROLLS = phrase(
    "read.rolls",
    ngettext("%(who)s chants, and needs %(n)s hit", "%(who)s chants, and needs %(n)s hits"),
)
HOW_MANY = phrase("read.how-many", _("How many hits, with no fumble?"))
SKIPPED = phrase("read.skipped", _("%(who)s has magic ability, and shrugs off one fumble."))
FIZZLES = phrase("read.fizzles", _("Too few hits: nothing happens."))
BOTCHED = phrase("read.botched", _("The formula blows up in the face of %(who)s."))


def dice(scene: Scene, figure: Figure, formula: Formula) -> Sum:
    spare = Part("base", SPARE_MP(), max(0, (figure.mp or 0) - formula.mp))
    return scene.rules.total(hooks.dice.TEST_DICE, scene, figure, spare)


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for scroll in scrolls.held(scene, figure).values():
        formula, unfit = scroll.formula, None
        if (figure.mp or 0) < formula.mp:
            unfit = Reason(TOO_DULL(n=formula.mp, who=scene.name(figure)), "H11.12·A")
        hint = HINT(text=scroll.text, n=dice(scene, figure, formula).value)
        yield scrolls.offer(scene, figure, "read", scroll, hint, unfit)


@rule.on(hooks.verb("read"))
async def read(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    scroll = scrolls.held(referee, figure)[command.verb.partition(":")[2]]
    if not await scrolls.begin_reading(referee, figure, scroll, "H11.12"):
        return
    who = referee.name(figure)
    hits, fumbles = await _chant(referee, figure, scroll.formula)
    if not figure.on_board:
        return
    if fumbles and referee.sheet(figure).magic:
        fumbles -= 1
        referee.tell(figure, SKIPPED(who=who), "H11.12·B")
    if fumbles:
        referee.tell(figure, BOTCHED(who=who), "H11.12·B", "fumble")
        recap_counts.fumbled(referee, figure)
        blindness.blind(referee, figure, fumbles)
    elif hits < scroll.formula.hits:
        referee.tell(figure, FIZZLES(), "H11.12·A")
    else:
        await scrolls.take_effect(referee, figure, scroll, command.square, "H11.12")
    if scroll.burns:
        referee.tell(figure, scrolls.ASH(card=scroll.title), "H11.12·D")


async def _chant(referee: Referee, figure: Figure, formula: Formula) -> tuple[int, int]:
    """The hits and the fumbles."""
    die = referee.content.combat_die

    def roll() -> Roll:
        pool = dice(referee, figure, formula)
        count = pool.value if figure.on_board else 0
        return Roll(die, count, pool.working, Outcome(HOW_MANY(), count))

    text = ROLLS(who=referee.name(figure), n=formula.hits)
    rolled = await throw(referee, "chant", figure, text, roll, "H11.12·A", "test")
    if isinstance(rolled, int):
        return rolled, 0
    faces = await strikes.offer_rerolls(referee, Throw(figure, "test", die, rolled))
    return faces.count(SKULL) + faces.count(CROWN), faces.count(FUMBLE)
