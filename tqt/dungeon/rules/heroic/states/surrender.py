"""Surrender (H24)."""

from collections.abc import Iterator

from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.basic.rounds.actions import why_inactive, why_unable
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "surrender", _("Surrender"), "H24", about=_("Give yourself up, and wait to be rescued.")
)

PITILESS = frozenset({"beast", "troll", "mindless_dead", "object"})
"""The tags of those who take no prisoners."""


SURRENDER = phrase("surrender", _("%(who)s surrenders"))
BUTTON = phrase("surrender.button", _("Surrender"))
HINT = phrase("surrender.hint", _("Leave the adventure as a captive, until a rescue."))
SURE = phrase("surrender.sure", _("Does %(who)s really surrender to %(captor)s?"))
FIGHT_ON = phrase("surrender.no", _("Fight on"))
GIVE_UP = phrase("surrender.yes", _("Surrender"))
TO_WHOM = phrase("surrender.to-whom", _("Does %(who)s really surrender? To the nearest enemy."))
TO = phrase("surrender.to", _("Surrender to %(captor)s"))
CAPTURED = phrase("surrender.captured", _("%(who)s surrenders, and is taken by %(captor)s."))
TOO_LATE = phrase("surrender.too-late", _("Only as the turn begins, before any action."))
NOBODY = phrase("surrender.nobody", _("No enemy can come to take %(who)s prisoner."))
NO_QUARTER = phrase("surrender.no-quarter", _("The nearest enemy, %(enemy)s, takes no prisoners."))


def _nearest(scene: Scene, figure: Figure) -> list[Figure]:
    """By path. Only what the party has seen counts, or the offer would give the rest away."""
    enemies = scene.known_threats()
    if scene.miniatures:
        return enemies
    ring, closed = {figure.square}, scene.impassable | {figure.square}
    while enemies and ring:
        if found := [enemy for enemy in enemies if not ring.isdisjoint(scene.squares(enemy))]:
            return found
        ring = {s for at in ring for s in scene.beside(at) if scene.is_revealed(s)} - closed
        closed |= ring
    return []


def _takes_prisoners(scene: Scene, enemy: Figure) -> bool:
    return enemy.rank != "elemental" and PITILESS.isdisjoint(scene.sheet(enemy).tags)


def captor_of(scene: Scene, figure: Figure) -> Figure | Reason:
    nearest = _nearest(scene, figure)
    for enemy in nearest:
        if _takes_prisoners(scene, enemy):
            return enemy
    if nearest:
        return Reason(NO_QUARTER(enemy=scene.name(nearest[0])), "H24")
    return Reason(NOBODY(who=scene.name(figure)), "H24")


def _objection(scene: Scene, figure: Figure) -> Reason | None:
    if reason := (why_inactive if scene.keeps_turns else why_unable)(scene, figure):
        return reason
    begun = (
        figure.done
        or figure.moved
        or any(scene.rules.gather(hooks.actions.HAS_ACTED, scene, figure))
    )
    if begun or interlude.is_on(scene.state):
        return Reason(TOO_LATE(), "H24")
    captor = captor_of(scene, figure)
    return captor if isinstance(captor, Reason) else None


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer:
        label, look = SURRENDER(who=scene.name(figure)), Look(BUTTON(), "flag", "heroic", HINT())
        barred = _objection(scene, figure)
        yield Offer("surrender", figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb("surrender"))
async def surrender(referee: Referee, command: Command) -> None:
    """It takes a player out of the game, so this once the app asks twice."""
    figure = referee.state.figures[command.subject]
    who, captor = referee.name(figure), captor_of(referee, figure)
    assert isinstance(captor, Figure)

    def options() -> list[Option]:
        still = figure.on_board and not _objection(referee, figure)
        answers = [Option("yes", GIVE_UP(), HINT())]
        if referee.miniatures:
            captors = (f for f in referee.known_threats() if _takes_prisoners(referee, f))
            answers = [Option(f.id, TO(captor=referee.name(f)), HINT()) for f in captors]
        return [Option("no", FIGHT_ON()), *answers] if still else []

    question = (
        TO_WHOM(who=who) if referee.miniatures else SURE(who=who, captor=referee.name(captor))
    )
    choice = await referee.choose("surrender", figure.seat, question, options, "H24")
    if not choice or choice.id == "no":
        return
    captor = referee.state.figures.get(choice.id) or captor_of(referee, figure)
    if isinstance(captor, Figure):
        harm.take_off(referee, figure, "captured")
        referee.log(CAPTURED(who=who, captor=referee.name(captor)), "H24", "death")


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.answers["surrender"] = "no"
