"""The advantages of a double crown (6.11, 6.12). `paths.py` and `traps.py` spend four of them."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Advantage, Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("advantages", _("Movement advantages"), "6.12")

ADVANTAGES: dict[Advantage, tuple[str, str]] = {
    "reflexes": (_("Reflexes!"), _("The first spear, axe or arrow trap on the way does not fire.")),
    "jump": (_("Jump!"), _("Clear any one-square obstacle for 1 point.")),
    "leap": (_("Leap!"), _("Clear a known floor trap for 1 point.")),
    "charge": (_("Charge!"), _("One more die if the next action is an attack.")),
    "foresight": (_("Foresight!"), _("Go first or last in the next round.")),
    "luck": (_("Luck!"), _("Cross up to 2 squares of abyss, and stop there.")),
}


WHICH = phrase("which-advantage", _("Two crowns! Pick an advantage for %(who)s."))
TAKEN = phrase("advantage-taken", _("%(who)s takes %(name)s %(text)s"))
WHEN = phrase("foresight-when", _("When does %(who)s go next round?"))
FIRST, LAST = phrase("foresight.first", _("First")), phrase("foresight.last", _("Last"))


async def offer_advantage(referee: Referee, figure: Figure) -> None:
    who = referee.name(figure)
    kinds = [kind for kind in ADVANTAGES if figure.is_adventurer or kind != "foresight"]
    options = [Option(k, term(ADVANTAGES[k][0]), term(ADVANTAGES[k][1])) for k in kinds]
    choice = await referee.choose("advantage", figure.seat, WHICH(who=who), lambda: options, "6.12")
    assert choice and choice.hint
    figure.advantage = kinds[options.index(choice)]
    referee.tell(figure, TAKEN(who=who, name=choice.label, text=choice.hint), "6.12", "heal")
    referee.rules.notify(hooks.movement.DOUBLE_CROWN, referee, figure)
    if figure.advantage == "foresight":
        places = [Option("first", FIRST()), Option("last", LAST())]
        place = await referee.choose(
            "foresight", figure.seat, WHEN(who=who), lambda: places, "6.12"
        )
        referee.state.foresight.append((figure.id, place == places[0]))


@rule.on(hooks.combat.ATTACK_DICE)
def charge(scene: Scene, pool: Pool) -> Iterator[Part]:
    figure = pool.figure
    expected = ["movement", "attack"] if pool.strike else ["movement"]
    if figure.advantage == "charge" and figure.done[-len(expected) :] == expected:
        yield Part("add", term(ADVANTAGES["charge"][0]), 1)
