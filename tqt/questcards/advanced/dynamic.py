"""The dynamic gameboard."""

from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term
from tqt.questcards import hooks
from tqt.questcards.scene import Referee
from tqt.questcards.state import Lying, Player

rule = Rule("dynamic_board", _("Dynamic gameboard"), "")

HIGHEST = 4

WHICH = phrase("qc.which-returns", _("%(who)s may put a defeated card back on the board."))
NONE = phrase("qc.none-returns", _("Leave them be"))
WHERE = phrase("qc.where-returns", _("Where does %(card)s go?"))
PLACE = phrase("qc.place", _("Row %(row)s, column %(column)s"))
RETURNS = phrase("qc.returns", _("%(who)s puts a card back, face down: %(card)s."))


@rule.on(hooks.TREASURE_CHECKED)
async def put_back(referee: Referee, checked: tuple[Player, int]) -> None:
    player, natural = checked
    state, cards, who = referee.state, referee.quest.cards, referee.name(player)
    winners = [*referee.band]
    winners += [
        c for each in referee.band for c in referee.rules.gather(hooks.CARGO, referee, each)
    ]
    taken = {each.space for each in referee.players() if each.on_board and each not in winners}
    free = [at for at in referee.layout.places if at not in taken and not referee.lying(at)]
    if natural > HIGHEST or not free:
        return
    options = [Option(f"card:{id}", term(cards[id].name)) for id in dict.fromkeys(state.defeated)]
    options.append(Option("none", NONE()))
    chosen = await referee.choose("return", player, WHICH(who=who), options.copy)
    if not (id := chosen.partition(":")[2]):
        return
    name = term(cards[id].name)
    left, top = (min(axis) for axis in zip(*referee.layout.places, strict=True))
    places = [
        Option(str(n), PLACE(row=y - top + 1, column=x - left + 1), square=(x, y))
        for n, (x, y) in enumerate(free)
    ]
    square = free[int(await referee.choose("where", player, WHERE(card=name), places.copy))]
    state.defeated.remove(id)
    state.board.append(Lying(square, id, paid=True))
    state.last_seen = ""
    for each in referee.band:
        each.dodged += [square] if each.space == square else []
    referee.log(RETURNS(who=who, card=name), "reveal")
