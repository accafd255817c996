"""Secondary Skills."""

from collections.abc import Iterator

from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks
from tqt.questcards.basic import rolling
from tqt.questcards.cards import Aid, Skill
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Perks, Player
from tqt.questcards.wording import aid_text, in_one_line

rule = Rule("secondary_skills", _("Secondary Skills"), "")

WHICH = phrase("qc.which-skill", _("Which Skill does %(who)s raise?"))
LEVEL = phrase("qc.skill-level", _("%(skill)s, Level %(n)s"))


@rule.on(hooks.AIDS)
def aids(scene: Scene, player: Player) -> Iterator[tuple[Message, Aid]]:
    if player.secondary:
        yield from rolling.skill_aids(scene.box.skills[player.secondary], player.secondary_level)


@rule.on(hooks.SKILL_RISE)
async def rise(referee: Referee, player: Player, card_level: int) -> Perks:
    """The Secondary may never pass the Primary."""
    skills, own = referee.box.skills, referee.box.characters[player.id].skill
    levels = {own: player.level}
    if player.secondary_level < player.level:
        others = [player.secondary] if player.secondary else [id for id in skills if id != own]
        levels |= dict.fromkeys(others, player.secondary_level)
    options = [
        _option(id, skills[id], level + 1)
        for id, level in levels.items()
        if rolling.may_rise(skills[id], level, card_level)
    ]
    who = referee.name(player)
    chosen = await referee.choose("skill", player, WHICH(who=who), options.copy)
    if chosen in ("", own):
        return await rolling.rise_primary(referee, player, card_level)
    player.secondary, player.secondary_level = chosen, player.secondary_level + 1
    risen = rolling.RISES(who=who, n=player.secondary_level, skill=term(skills[chosen].name))
    referee.log(risen, "magic")
    return Perks(skill="secondary")


def _option(id: str, skill: Skill, level: int) -> Option:
    hint = in_one_line(tuple(map(aid_text, skill.levels[level - 1])))
    return Option(id, LEVEL(skill=term(skill.name), n=level), hint)
