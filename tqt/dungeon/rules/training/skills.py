"""The skills, and who may learn which (the preface to S30)."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from tqt.dungeon.model.adventure import TIERS
from tqt.dungeon.model.marks import Names
from tqt.engine.words import gettext_noop as _

Section = Literal["combat", "mixed", "magic"]

RESISTANCE_ALPHA = "resistance_alpha"
KNOWN = Names("skills")
"""The ids of the skills that a figure has."""
PICKS = 2


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    rule: str
    level: int
    text: str
    needs: str = ""

    @property
    def section(self) -> Section:
        sections: dict[str, Section] = {"S31": "combat", "S32": "mixed", "S33": "magic"}
        return sections[self.rule[:3]]


_ALL = (
    Skill(
        "destabilize", _("Destabilize"), "S31.1", 1,
        _("Roll two crowns in melee, and the foe starts its next turn an action point short."),
    ),
    Skill(
        "perfect_defense", _("Perfect Defense"), "S31.2", 1,
        _("Defend with more dice, all blocks and one a crown: step away, or bar their next blow."),
    ),
    Skill(
        "epic_move", _("Epic Move"), "S32.1", 1,
        _("Two crowns on a movement roll let you run straight past enemies."),
    ),
    Skill(
        "neutralize", _("Neutralize"), "S32.2", 1,
        _("Once a roll, give up a crown on the combat dice to be rid of a fumble."),
    ),
    Skill(
        "mage_empties", _("The Mage Empties"), "S33.1", 1,
        _("Cast a spell for no MP, and lose its card."),
    ),
    Skill(
        "primordial_1", _("Primordial Spells I"), "S33.2", 1,
        _("After the draft, swap up to two spells for Primordial ones: free, and cast only once."),
    ),
    Skill(
        "incapacitate", _("Incapacitate"), "S31.3", 2,
        _("Wound a foe with a crown in melee, and it starts its next turn an action point short."),
    ),
    Skill(
        "perfect_attack", _("Perfect Attack"), "S31.4", 2,
        _("All hits, one a crown: a foe with no more dice than you defends with one fewer."),
    ),
    Skill(
        "resistance_to_magic", _("Resistance to Magic"), "S32.3", 2,
        _("Roll a die for each MP against a spell. Shields equal to its cost undo it."),
    ),
    Skill(
        "recover_vital_energy", _("Recover Vital Energy"), "S32.4", 2,
        _("Once an adventure, with no enemy near, catch your breath for 1 LP and 1 MP."),
    ),
    Skill(
        "equilibrium", _("Equilibrium"), "S33.3", 2,
        _("Your draft may bring Equilibrium cards, which do more the more MP you have."),
    ),
    Skill(
        "primordial_2", _("Primordial Spells II"), "S33.4", 2,
        _("Cast one Primordial spell a round out of turn."), needs="primordial_1",
    ),
    Skill(
        "progressive_damage", _("Progressive Damage"), "S31.5", 3,
        _("In melee your second crown deals 2, your third 3, and so on."),
    ),
    Skill(
        "heroic_dice", _("Heroic Dice"), "S31.6", 3,
        _("Start each adventure with a few better dice, each good for one roll."),
    ),
    Skill(
        "epic_dodge", _("Epic Dodge"), "S32.5", 3,
        _("Give ground in place of defending, and take 1 wound at the most."),
    ),
    Skill(
        "heroic_cards", _("Heroic Cards"), "S32.6", 3,
        _("Draw a Heroic card at the start, and another when a dial first falls to 2."),
    ),
    Skill(
        "magic_springs_forth", _("Magic Springs Forth"), "S33.5", 3,
        _("Whenever you fall to 1 LP, draw a Primordial spell to cast within two turns."),
    ),
    Skill(
        "primordial_3", _("Primordial Spells III"), "S33.6", 3,
        _("Spend MP to make a Primordial spell stronger or longer."), needs="primordial_2",
    ),
)  # fmt: skip
SKILLS = {skill.id: skill for skill in _ALL}


def levels_open(completed: Collection[str]) -> list[int]:
    """`completed` holds the tiers of the adventures that are done."""
    return [level for level, tiers in TIERS.items() if all(tier in completed for tier in tiers)]
