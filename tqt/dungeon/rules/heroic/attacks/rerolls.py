"""Rolling some combat dice again, picked with one tap (H8.17, H12.7)."""

from collections import Counter
from collections.abc import Callable

from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.referee import Referee
from tqt.engine.events import Event
from tqt.engine.prompts import Option, Roll
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

Faces = tuple[str, ...]

KEEP = phrase("reroll.keep", _("Keep them all"))
PICK = phrase("reroll.pick", _("%(dice)s"))
REROLLS = phrase("reroll.rolls", _("%(who)s rerolls"))
STANDING = phrase("reroll.standing", _("The dice of %(who)s, after the reroll"))
SHIELDS = phrase("reroll.shields", ngettext("%(n)s shield", "%(n)s shields"))
NAMES: dict[str, Callable[..., Message]] = {
    KITE: SHIELDS,
    OVAL: SHIELDS,
    SKULL: phrase("reroll.skulls", ngettext("%(n)s skull", "%(n)s skulls")),
    CROWN: phrase("reroll.crowns", ngettext("%(n)s crown", "%(n)s crowns")),
}
"""What an attacker may reroll, the worst first. The two shields are all one to it."""


def worst_first(faces: Faces) -> Faces:
    """Without the fumbles, which stay as they fell."""
    return tuple(face for face in NAMES for _die in range(faces.count(face)))


def _option(pick: Faces) -> Option:
    counts = Counter(NAMES[face] for face in pick)
    label = PICK(dice=tuple(name(n=n) for name, n in counts.items()))
    return Option("+".join(pick), label, face=pick[-1])


async def reroll(
    referee: Referee, thrown: Throw, picks: list[Faces], question: Message, section: str
) -> int:
    """Offer each pick of dice, or none. Returns how many were rolled again."""
    figure, who = thrown.figure, referee.name(thrown.figure)
    options = [*map(_option, picks), Option("no", KEEP())]
    choice = await referee.choose("reroll-which", figure.seat, question, lambda: options, section)
    if choice is None or choice.id == "no":
        return 0
    pick, kept = choice.id.split("+"), list(thrown.faces)
    for face in pick:
        kept.remove(face)
    # Not through `throw`, as this is still the same roll to whatever adds or swaps dice.
    roll = Roll(thrown.die, len(pick))
    faces = await referee.context.roll(
        "reroll", figure.seat, REROLLS(who=who), lambda: roll, section
    )
    assert isinstance(faces, tuple)
    thrown.faces, context = (*kept, *faces), referee.context
    if kept:
        standing = Event(STANDING(who=who), section, "roll", context.audience, thrown.faces)
        context.events.append(standing)
    return len(pick)
