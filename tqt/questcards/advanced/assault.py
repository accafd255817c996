"""Assaulting other players, to wound or to steal."""

from msgspec.structs import replace

from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks, judging
from tqt.questcards.basic import items, rolling
from tqt.questcards.basic.health import wound
from tqt.questcards.cards import Aid, RollName
from tqt.questcards.judging import Test
from tqt.questcards.scene import Referee
from tqt.questcards.state import Player
from tqt.questcards.wording import ROLLS

rule = Rule("assault", _("Assaults and theft"), "", excludes=("cooperative",))

SURE, HOPELESS = 1000, -1000
"""Stand-ins for a total, where the dice decide without one."""

ASSAULT_OR_NOT = phrase("qc.assault-or-not", _("%(who)s is not alone here."))
PEACE = phrase("qc.peace", _("Keep the peace"))
INJURE = phrase("qc.injure", _("Attack %(who)s"))
STEAL = phrase("qc.steal", _("Steal from %(who)s"))
ASSAULTS = phrase("qc.assaults", _("%(who)s assaults %(other)s!"))
HIGHER = phrase("qc.higher", _("The higher roll wins"))
SCORES = phrase("qc.scores", _("%(who)s scores %(n)s."))
FLAWLESS = phrase("qc.flawless", _("%(who)s succeeds outright."))
BOTCHED = phrase("qc.botched", _("%(who)s fails outright."))
KEEP = phrase("qc.keep-total", _("Keep the %(n)s"))
FOILED = phrase("qc.foiled", _("The assault fails."))
WHAT = phrase("qc.steal-what", _("What does %(who)s take?"))


@rule.on(hooks.WALKED)
async def assault(referee: Referee, player: Player) -> None:
    if player.space in referee.layout.starts:
        return
    options = [Option("peace", PEACE())]
    for other in referee.company(player):
        if other.status == "playing" and other.id not in referee.state.band:
            options.append(Option(f"injure:{other.id}", INJURE(who=referee.name(other))))
            if other.items:
                options.append(Option(f"steal:{other.id}", STEAL(who=referee.name(other))))
    who = referee.name(player)
    chosen = await referee.choose("assault", player, ASSAULT_OR_NOT(who=who), options.copy)
    aim, _colon, id = chosen.partition(":")
    if not id:
        return
    victim = referee.state.players[id]
    referee.log(ASSAULTS(who=who, other=referee.name(victim)), "wound")
    attack = await _score(referee, player, "attack" if aim == "injure" else "remove")
    if attack == HOPELESS or attack <= await _score(
        referee, victim, "defense" if aim == "injure" else "saving"
    ):
        referee.log(FOILED())
    elif aim == "injure":
        wound(referee, victim)
    else:
        loot = items.options_for(referee, victim.items)
        item = await referee.choose("loot", player, WHAT(who=who), loot.copy)
        items.lose(victim, item)
        await items.gain(referee, player, item)


def _against_people(name: Message, aid: Aid) -> tuple[Message, Aid]:
    """Of what is meant for one type of card, only half of the bonus counts."""
    halved = replace(aid, bonus=aid.bonus // 2, succeeds=None, rerolls=None)
    return name, halved if aid.against else aid


async def _score(referee: Referee, player: Player, roll: RollName) -> int:
    """Doubles bring no perks here."""
    aids = [_against_people(*pair) for pair in rolling.aids_for(referee, player, roll)]
    test, parts = rolling.weigh(referee, player, aids, Test(SURE))
    who = referee.name(player)
    text = rolling.ROLLED(who=who, roll=term(ROLLS[roll]))
    a, b = await rolling.throw(referee, roll, player, text, 2, items.LIST(parts=(HIGHER(), *parts)))
    verdict = judging.judge(test, (a, b))
    if (added := verdict.reroll) is not None:
        options = [
            Option("reroll", rolling.REROLL(n=rolling.signed(added))),
            Option("keep", KEEP(n=verdict.total)),
        ]
        text = rolling.REROLL_OR_NOT(who=who)
        if await referee.choose("reroll?", player, text, options.copy) == "reroll":
            verdict = await rolling.reroll(referee, player, SURE, added)
    if verdict.how == "plain":
        referee.log(SCORES(who=who, n=verdict.total))
        return verdict.total
    succeeded = verdict.result == "success"
    referee.log((FLAWLESS if succeeded else BOTCHED)(who=who))
    return SURE if succeeded else HOPELESS
