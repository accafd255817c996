"""A state together with its cards: the questions that rules ask of it."""

from collections.abc import Callable, Iterable

from tqt.engine.commands import Square
from tqt.engine.events import Event
from tqt.engine.hooks import Ruleset
from tqt.engine.prompts import Option
from tqt.engine.runner import Context
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards.cards import Box, Card, Item
from tqt.questcards.layout import Layout
from tqt.questcards.quest import Quest
from tqt.questcards.state import Lying, Player, State, Veteran

YES, NO = phrase("qc.yes", _("Yes")), phrase("qc.no", _("No"))


class Setting:
    """What stays the same for a whole game."""

    def __init__(
        self,
        quest: Quest,
        box: Box,
        rules: Ruleset,
        switches: tuple[str, ...],
        veterans: dict[str, Veteran],
    ) -> None:
        self.quest, self.box, self.rules = quest, box, rules
        self.switches, self.veterans = switches, veterans
        self.layout = Layout(quest.map)
        self.item_cards = {side: card for card in box.item_cards for side in card.sides}


class Scene:
    """For pure rules. Nothing here changes the state."""

    def __init__(self, setting: Setting, state: State) -> None:
        self.setting, self.state = setting, state
        self.quest, self.box = setting.quest, setting.box
        self.rules, self.layout = setting.rules, setting.layout

    def name(self, player: Player | str) -> Message:
        return term(self.box.characters[player if isinstance(player, str) else player.id].name)

    def item(self, id: str) -> Item:
        return self.box.items[id]

    def item_name(self, id: str) -> Message:
        return term(self.item(id).name)

    def players(self, ids: Iterable[str] | None = None) -> list[Player]:
        return [self.state.players[id] for id in (self.state.party if ids is None else ids)]

    @property
    def band(self) -> list[Player]:
        return self.players(self.state.band)

    def company(self, player: Player) -> list[Player]:
        """The others in the same space, those who are Knocked Out too."""
        here = (each for each in self.players() if each.on_board and each.space == player.space)
        return [each for each in here if each is not player]

    def lying(self, square: Square) -> Lying | None:
        return next((each for each in self.state.board if each.square == square), None)

    def card(self, square: Square) -> Card:
        lying = self.lying(square)
        assert lying
        return self.quest.cards[lying.card]

    def reach(self, player: Player) -> list[Square]:
        """Its own space, even on a bypassed card, and the empty ones that it can walk to."""
        return self.layout.reach([player.space], {each.square for each in self.state.board})

    def within_reach(self, player: Player) -> list[Square]:
        """The cards that it could turn."""
        beside = {other for space in self.reach(player) for other in self.layout.ways[space]}
        hidden = (each.square for each in self.state.board if not each.face_up)
        return [square for square in hidden if square in beside and square != player.space]


class Referee(Scene):
    """For procedures, which change the state, write the log and ask questions."""

    def __init__(self, setting: Setting, context: Context[State]) -> None:
        super().__init__(setting, context.state)
        self.context = context
        self.spare: dict[str, tuple[int, int]] = {}
        """A pair of dice that each player has rolled ahead, within this one action."""

    def log(self, message: Message, tone: str = "") -> None:
        self.context.events.append(Event(message, tone=tone))

    async def choose(
        self, key: str, player: Player, text: Message, options: Callable[[], Iterable[Option]]
    ) -> str:
        """The id of the option picked, or nothing if there was none."""
        option = await self.context.choose(key, player.id, text, options, "")
        return option.id if option else ""

    async def confirm(self, key: str, player: Player, text: Message) -> bool:
        options = Option("yes", YES()), Option("no", NO())
        return await self.choose(key, player, text, lambda: options) == "yes"

    async def choose_player(
        self, key: str, player: Player, text: Message, among: list[Player]
    ) -> Player:
        options = [Option(each.id, self.name(each)) for each in among]
        return self.state.players[await self.choose(key, player, text, lambda: options)]
