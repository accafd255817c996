"""What a bot may read before playing: the cards, and how the rules in force change tactics."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tqt.dungeon.model.content import Content


@dataclass(slots=True)
class Facts:
    """The defaults describe the Basic Rules. Optional rules set them in `hooks.bots.BRIEFING`."""

    one_main_action: bool = False
    """Giving up the move does not buy a second attack."""
    parting_blows: bool = False
    """Stepping away from an enemy lets it strike."""
    affinities: bool = False
    """A sheet's resistances and vulnerabilities change damage."""
    skills: bool = False
    """A recruit's skills have an effect."""
    lifts_from_beside: bool = False
    """A fallen friend can be picked up from the next square."""
    lifts_from_above: bool = False
    """A fallen friend can be picked up from its own square."""
    extra_turn: str = ""
    """The verb with which the Warlock takes one."""
    answers: dict[str, str] = field(default_factory=dict)
    """The option that an adventurer should always pick, by the key of the prompt."""


class Primer(NamedTuple):
    content: Content
    facts: Facts
