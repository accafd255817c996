"""The badges on a figure: what it is suffering or enjoying just now."""

from msgspec.structs import replace

from tqt.dungeon.model.changes import BONUSES
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.improvising import bonuses
from tqt.dungeon.rules.basic.moving.advantages import ADVANTAGES
from tqt.dungeon.rules.basic.warlock import lifting
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.wording import card_text
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

PRONE = phrase("badge.prone", _("Lying down until its next turn: half defense"))
DISARMED = phrase("badge.disarmed", _("Disarmed until no enemy is adjacent"))
BANNED = phrase("badge.banned", _("Not this turn: %(actions)s"))
SUNK = {
    "pit": phrase("badge.pit", _("In a pit: no melee, and one die to climb out")),
    "deep_pit": phrase(
        "badge.deep-pit", _("In a deep pit: needs a friend at the edge to climb out")
    ),
    "buried": phrase("badge.buried", _("Buried until a friend comes alongside")),
}
SKIPS = phrase("badge.skips", _("Loses its next turn"))
FADING = phrase("badge.fading", _("Broken loose: the Warlock's for one turn"))
ADVANTAGE = phrase("badge.advantage", _("%(name)s %(text)s"))
CONDITION = phrase("badge.condition", _("%(name)s, %(until)s. %(text)s"))
BONUS = phrase("badge.bonus", _("%(label)s, %(until)s. %(amounts)s."))
UNTIL_LIFTED = phrase("badge.until-lifted", _("until it is lifted"))
WITH_SPELL = phrase("badge.with-spell", _("while the spell lasts"))
TURNS = phrase("badge.turns", ngettext("for %(n)s turn", "for %(n)s turns"))
ACTIONS = {
    "movement": phrase("kind.movement", _("moving")),
    "search": phrase("kind.search", _("searching")),
    "attack": phrase("kind.attack", _("attacking")),
    "projectile": phrase("kind.projectile", _("shooting")),
    "magic": phrase("kind.magic", _("magic")),
    "repair": phrase("kind.repair", _("repairs")),
    "special": phrase("kind.special", _("special actions")),
}


def badges_of(scene: Scene, figure: Figure) -> tuple[Badge, ...]:
    badges = []
    if figure.prone and not figure.helpless:
        badges.append(Badge("prone", PRONE()))
    if figure.dropped:
        badges.append(Badge("disarmed", DISARMED()))
    if figure.bans:
        badges.append(Badge("ban", BANNED(actions=tuple(ACTIONS[ban]() for ban in figure.bans))))
    if figure.sunk:
        badges.append(Badge("pit", SUNK[figure.sunk]()))
    if figure.skips:
        badges.append(Badge("hourglass", SKIPS()))
    if figure.fading:
        badges.append(Badge("chaos", FADING()))
    if figure.advantage:
        name, text = map(term, ADVANTAGES[figure.advantage])
        badges.append(Badge("haste", ADVANTAGE(name=name, text=text), good=True))
    for each in figure.conditions:
        condition = scene.content.conditions[each.condition]
        name, text = term(condition.name), card_text(scene.content, condition)
        until = WITH_SPELL() if each.spell else TURNS(n=each.turns)
        message = CONDITION(name=name, text=text, until=until)
        lifts = lifting.of_condition(each)
        badges.append(Badge(condition.icon, message, not condition.harmful, lifts))
    for bonus in BONUSES[figure]:
        until = TURNS(n=bonus.turns) if bonus.turns else UNTIL_LIFTED()
        message = BONUS(label=bonus.label, until=until, amounts=bonuses.amounts(bonus))
        icon = "up" if bonus.helps else "down"
        badges.append(Badge(icon, message, bonus.helps, lifting.of_bonus(bonus)))
    if further := list(scene.rules.gather(hooks.sheets.BADGES, scene, figure)):
        further.sort(key=lambda each: each.sheet_only)
        badges += [replace(each, text=scene.rules.reword(each.text)) for each in further]
    return tuple(badges)
