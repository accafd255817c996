"""Pouring a potion into a friend who cannot drink it alone (S30.3·A, S30.5)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, way_of_using
from tqt.dungeon.rules.basic.spells.powers import MULTI_PURPOSE
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

DOSE = phrase("dose", _("%(who)s gives a friend %(potion)s"))
POUR = phrase("dose.button", _("Give %(potion)s"))
DOSED = phrase("dosed", _("%(who)s pours %(potion)s into %(patient)s."))


def _helps(potion: Item, patient: Figure, wakes_at: int) -> bool:
    if not (potion.deck == "potion" and potion.use and potion.use.target == "self"):
        return False
    does = [effect.impact() for effect in potion.use.effects]
    heals, restores = any(each.lp > 0 for each in does), any(each.mp > 0 for each in does)
    drained = patient.mp is not None and patient.mp < 1
    return (heals and patient.lp < wakes_at) or (restores and drained)


def offer_doses(scene: Scene, figure: Figure, wakes_at: int = 0) -> Iterator[Offer]:
    """From the helper's pack, or from the patient's own. `wakes_at` is in LP."""
    if not figure.is_adventurer or figure.helpless:
        return
    doses: dict[str, list[str]] = {}
    for patient in (f for f in chips.at_hand(scene, figure) if f.friendly and f.helpless):
        for id in dict.fromkeys((*patient.items, *figure.items)):
            if _helps(scene.content.items[id], patient, wakes_at):
                doses.setdefault(id, []).append(patient.id)
    for id, patients in doses.items():
        potion = scene.content.items[id]
        yield Offer(
            f"dose:{id}",
            figure.id,
            figure.seat,
            DOSE(who=scene.name(figure), potion=term(potion.name)),
            values=patients,
            barred=objection(scene, figure, "special", MULTI_PURPOSE, way=way_of_using(potion)),
            look=Look(POUR(potion=term(potion.name)), "flask", hint=term(potion.text)),
        )


async def dose(referee: Referee, command: Command) -> None:
    figure, patient = (referee.state.figures[str(id)] for id in (command.subject, command.value))
    id = command.verb.partition(":")[2]
    potion = referee.content.items[id]
    assert potion.use
    begin_action(referee, figure, "special", MULTI_PURPOSE, way=way_of_using(potion))
    (patient if id in patient.items else figure).items.remove(id)
    # It is the drinker's habit that a vial of liquid silver feeds (H25).
    patient.used.append(id)
    names = {"who": referee.name(figure), "patient": referee.name(patient)}
    referee.log(DOSED(potion=term(potion.name), **names), "12.5", "magic")
    cause = EffectContext(patient, "12.5", figure.seat, patient, card=potion.name)
    await carry_out(referee, potion.use.effects, cause)
