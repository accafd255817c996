"""Trading Items, and looting the Knocked Out."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks
from tqt.questcards.basic import items
from tqt.questcards.basic.turns import organizing
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Player

rule = Rule("trading", _("Trading and looting"), "")

TRADE = phrase("qc.trade", _("Trade Items"))
TERMS = phrase("qc.terms", _("%(who)s gives %(gives)s, and %(partner)s gives %(gets)s."))
OPENING = phrase("qc.opening", _("What does %(who)s give to %(partner)s, or take?"))
NOTHING = phrase("qc.nothing", _("nothing"))
GIVE = phrase("qc.give", _("Give %(item)s"))
TAKE = phrase("qc.take", _("Take %(item)s"))
PROPOSE = phrase("qc.propose", _("That is the deal"))
NEVER_MIND = phrase("qc.never-mind", _("Never mind"))
AGREE = phrase("qc.agree", _("%(terms)s Does %(who)s agree?"))
DECLINED = phrase("qc.declined", _("%(who)s will not have it."))


@rule.on(hooks.ORGANIZING)
def offer(scene: Scene, player: Player) -> Iterator[Offer]:
    on_a_card = scene.lying(player.space)
    partners = [
        each.id
        for each in scene.company(player)
        if (each.items or player.items) and not (on_a_card and each.status == "knocked_out")
    ]
    if partners:
        yield Offer("trade", player.id, player.id, TRADE(), values=partners)


@rule.on(hooks.verb("trade"))
async def trade(referee: Referee, command: Command) -> None:
    player, partner = referee.players([command.subject, str(command.value)])
    gives, gets = await _draw_up(referee, player, partner)
    if not (gives or gets):
        return
    terms = _terms(referee, player, partner, gives, gets)
    # The Knocked Out have no say, unless a Rescuer speaks for them.
    advocate = partner.rescuer if partner.status == "knocked_out" else partner.id
    if advocate not in ("", player.id):
        who = referee.name(advocate)
        question = AGREE(terms=terms, who=who)
        if not await referee.confirm("consent", referee.state.players[advocate], question):
            referee.log(DECLINED(who=who))
            return
    referee.log(terms, "magic")
    for giver, taker, handed in ((player, partner, gives), (partner, player, gets)):
        for item in handed:
            items.lose(giver, item)
            taker.items.append(item)
    for each in (player, partner):
        await items.keep_six(referee, each)
        if organizing(referee, each):
            await items.take_up(referee, each)


async def _draw_up(
    referee: Referee, player: Player, partner: Player
) -> tuple[list[str], list[str]]:
    left = {"give": list(player.items), "take": list(partner.items)}
    moved: dict[str, list[str]] = {"give": [], "take": []}

    def options() -> Iterator[Option]:
        if any(moved.values()):
            yield Option("done", PROPOSE())
        for way, label in (("give", GIVE), ("take", TAKE)):
            for each in items.options_for(referee, left[way]):
                yield Option(f"{way}:{each.id}", label(item=each.label), each.hint)
        yield Option("cancel", NEVER_MIND())

    while True:
        text = OPENING(who=referee.name(player), partner=referee.name(partner))
        if any(moved.values()):
            text = _terms(referee, player, partner, moved["give"], moved["take"])
        way, _colon, item = (await referee.choose("terms", player, text, options)).partition(":")
        if not item:
            return (moved["give"], moved["take"]) if way == "done" else ([], [])
        left[way].remove(item)
        moved[way].append(item)


def _terms(
    scene: Scene, player: Player, partner: Player, gives: list[str], gets: list[str]
) -> Message:
    given, got = (tuple(map(scene.item_name, ids)) or (NOTHING(),) for ids in (gives, gets))
    return TERMS(who=scene.name(player), partner=scene.name(partner), gives=given, gets=got)
