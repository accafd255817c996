"""Who knows which skill at the table. A campaign says so, and the EW can say otherwise."""

from collections.abc import Iterator

from tqt.dungeon.model.party import Recruit
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.hooks.sheets import RuleCard
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.feats import (
    epic_dodge,
    epic_move,
    heroic_cards,
    magic_resistance,
    neutralize,
    vital_energy,
)
from tqt.dungeon.rules.training.fighting import combat, heroic_dice
from tqt.dungeon.rules.training.magic import equilibrium, mage_empties, primordial
from tqt.dungeon.rules.training.resistance import resistance_alpha
from tqt.dungeon.rules.training.skills import KNOWN, RESISTANCE_ALPHA, SKILLS
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "training",
    _("Supernatural Training"),
    "S30",
    about=_("Resistance Alpha and all eighteen skills, earned through a campaign's adventures."),
    brings=(
        fate.rule,
        resistance_alpha.rule,
        combat.rule,
        heroic_dice.rule,
        epic_move.rule,
        neutralize.rule,
        magic_resistance.rule,
        vital_energy.rule,
        epic_dodge.rule,
        heroic_cards.rule,
        mage_empties.rule,
        primordial.rule,
        equilibrium.rule,
    ),
)
skill_cards = Rule("skill_cards", rule.name, rule.section)
"""In force in every game, since an adventurer's sheet lists its skills even where they are off."""

TEACH = phrase("teach", _("Change the skills of %(who)s"))
SKILL = phrase("teach.button", _("Teach or unteach a skill"))
FORGET = phrase("teach.forget", _("Unteach %(skill)s"))
TAUGHT = phrase("taught", _("The Warlock teaches %(skill)s to %(who)s."))
UNTAUGHT = phrase("untaught", _("The Warlock takes %(skill)s from %(who)s."))


def _name(skill: str) -> Message:
    return term(_("Resistance Alpha") if skill == RESISTANCE_ALPHA else SKILLS[skill].name)


@skill_cards.on(hooks.adventure.ENLISTED)
def bring_skills(recruit: Recruit, figure: Figure) -> None:
    KNOWN[figure] = recruit.skills


@skill_cards.on(hooks.sheets.CARDS)
def cards(scene: Scene, figure: Figure) -> Iterator[RuleCard]:
    for skill in filter(None, map(SKILLS.get, KNOWN[figure])):
        yield RuleCard(skill.id, term(skill.name), term(skill.text))


@rule.on(hooks.adventure.ADVENTURER_ENTERS)
def without_trials(referee: Referee, figure: Figure) -> None:
    """Outside a campaign there are none to pass, and a campaign's guest has what its party has."""
    recruits = referee.recruits
    earned = not recruits or any(RESISTANCE_ALPHA in each.skills for each in recruits.values())
    if earned and figure.id not in recruits:
        KNOWN.add(figure, RESISTANCE_ALPHA)


@rule.on(hooks.actions.TOOLS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and figure.on_board:
        caster = scene.sheet(figure).magic
        ids = [id for id, skill in SKILLS.items() if caster or skill.section != "magic"]
        names: dict[Value, Message] = {
            id: FORGET(skill=_name(id)) if id in KNOWN[figure] else _name(id)
            for id in (RESISTANCE_ALPHA, *ids)
        }
        label, look = TEACH(who=scene.name(figure)), Look(SKILL(), "book", names=names)
        yield Offer("teach", figure.id, MASTER, label, values=names, tool=True, look=look)


@rule.on(hooks.verb("teach"))
async def teach(referee: Referee, command: Command) -> None:
    figure, skill = referee.state.figures[command.subject], str(command.value)
    known = skill in KNOWN[figure]
    (KNOWN.discard if known else KNOWN.add)(figure, skill)
    message = (UNTAUGHT if known else TAUGHT)(skill=_name(skill), who=referee.name(figure))
    referee.log(message, "19.1", "ruling")


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.skills = True
