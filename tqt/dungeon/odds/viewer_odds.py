"""The odds that one viewer may ask for. Nothing is worked out until a screen asks."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from tqt.dungeon.model.effects import DefenseKind
from tqt.dungeon.model.state import Figure
from tqt.dungeon.odds import percent
from tqt.dungeon.odds.blow import Odds, attack_verbs, foes_pick, odds_of, tables
from tqt.dungeon.odds.hiding import HIDDEN
from tqt.dungeon.odds.withholding import alter_the_outcome, are_withheld
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import casting
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.hooks.odds import AttackVerb
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Command, Offer
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

DEFENDS = phrase("odds.defends", _("The target rolls its defense."))
IF_IT_HELPS = phrase("odds.if-it-helps", _("A target set to “If it helps” defends only then."))
ATTACKER_PICK = phrase("odds.attacker-pick", _("A fumble picked for the attacker is %(row)s"))
DEFENDER_PICK = phrase("odds.defender-pick", _("A fumble picked for the target is %(row)s"))
ASTRAY = phrase("odds.astray", _("A blow that goes astray is a miss. Nobody is pushed."))
NO_CHIPS = phrase("odds.no-chips", _("Nothing is ticked: no cover, range or charge counts."))
NO_EXTRAS = phrase(
    "odds.no-extras",
    _("No cards or Heroic Dice are added. A reaction is used only if set to “Always”."),
)


class Forecast(Struct, frozen=True):
    odds: Odds
    assumes: tuple[Message, ...]


class ViewerOdds:
    def __init__(
        self, scene: Scene, offers: Callable[[str], Iterable[Offer]], *, secrets: bool
    ) -> None:
        """`offers` are the viewer's own, so no other hand or target can be asked about."""
        self._scene, self._offers, self._secrets = scene, offers, secrets
        self._known: dict[str, dict[str, Offer]] = {}

    @property
    def attack_verbs(self) -> dict[str, AttackVerb]:
        return attack_verbs(self._scene)

    @property
    def hidden(self) -> bool:
        """Whether the EW has hidden the odds from the players."""
        return bool(HIDDEN[self._scene.state])

    def of(self, subject: str, verb: str, target: str) -> Forecast | None:
        """None unless this is on offer against that enemy, and is plain dice."""
        if subject not in self._known:
            self._known[subject] = {o.verb: o for o in self._offers(subject) if not o.barred}
        scene, offer = self._scene, self._known[subject].get(verb)
        actor, victim = map(scene.state.figures.get, (subject, target))
        if not (offer and actor and victim and victim.on_board and scene.is_seen(victim)):
            return None
        if any(trait.blows for trait in scene.traits(actor)) and verb != "shoot":
            return None
        is_spell = verb not in self.attack_verbs
        if are_withheld(scene, actor, victim, spell=is_spell, secrets=self._secrets):
            return None
        # Taking the turn can end conditions, or the round, before the dice are counted.
        if scene.miniatures and scene.state.turn != actor.seat:
            return None
        if (attack := self.attack_verbs.get(verb)) and target in (offer.values or ()):
            return _forecast(scene, Command(verb, subject, value=target), target, attack.kind)
        defense_kind = self._spell_defense(actor, verb)
        if not defense_kind or victim.friendly == actor.friendly:
            return None
        shown = scene.shown(victim, secrets=not actor.friendly)
        aims = [None] if offer.squares is None else [s for s in shown if s in offer.squares]
        return (
            _forecast(scene, Command(verb, subject, 0, aims[0]), target, defense_kind)
            if aims
            else None
        )

    def _spell_defense(self, caster: Figure, verb: str) -> DefenseKind | None:
        """How a spell is defended against, if one roll does all its harm."""
        kind, _colon, name = verb.partition(":")
        if kind != "cast":
            return None
        way = casting.ways(self._scene, caster, name.partition(":")[0])[name]
        match way.spell.power.effects:
            case (Blast(defense=defense_kind), *rest) if not way.procedure:
                return None if alter_the_outcome(self._scene.setting, rest) else defense_kind
        return None

    def coming_rolls(self, id: str) -> tuple[Badge, ...]:
        """Lines for that figure's sheet."""
        scene, figure = self._scene, self._scene.state.figures.get(id)
        if not (figure and figure.on_board):
            return ()
        rolls = scene.rules.gather(hooks.odds.COMING_ROLLS, scene, figure)
        return tuple(Badge(roll.icon, roll.text(percent(roll.chance))) for roll in rolls)


@once_per_state
def _forecast(
    scene: Scene, command: Command, target: str, defense_kind: DefenseKind
) -> Forecast | None:
    odds = odds_of(scene, command, target, defense_kind)
    if odds is None:
        return None
    attack = attack_verbs(scene).get(command.verb)
    assumes = [attack.assumes] if attack and attack.assumes else []
    own, theirs = (term(foes_pick(table).name) for table in tables(scene, defense_kind))
    if defense_kind == "melee":
        stance = scene.state.stances.get(scene.state.figures[target].seat)
        assumes.append(IF_IT_HELPS() if stance == "when_hit" else DEFENDS())
    if attack:
        assumes.append(ATTACKER_PICK(row=own))
    if defense_kind != "none":
        assumes.append(DEFENDER_PICK(row=theirs))
    if scene.miniatures:
        assumes.append(NO_CHIPS())
    return Forecast(odds, (*assumes, ASTRAY(), NO_EXTRAS()))
