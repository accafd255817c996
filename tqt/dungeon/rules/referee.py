"""A scene that a procedure can change, with the log to write and the players to ask."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.engine.events import Event, OnCard
from tqt.engine.prompts import Option
from tqt.engine.runner import Context
from tqt.engine.seats import MASTER
from tqt.engine.words import Message

if TYPE_CHECKING:
    from tqt.dungeon.rules.hooks.effects import EffectContext
    from tqt.dungeon.rules.hooks.harm import Hurt

TEXT = OnCard()


class Referee(Scene):
    """For procedures, which change the state, write the log and ask questions."""

    fires_rules = True
    """False where a procedure is only tried out, which no special rule may see or change."""

    def __init__(self, setting: Setting, context: Context[State]) -> None:
        super().__init__(setting, context.state)
        self.context = context
        self.cause: EffectContext | None = None
        """The card, trap or fumble whose effect is being carried out."""
        self.losses: dict[str, Hurt] = {}
        """What each figure last lost in this command, by its id."""
        self.hidden_as: dict[str, Figure] = {}
        """What stands for each monster that has been hidden again in this command, by its id."""
        self.as_it_fell: dict[str, Figure] = {}
        """Each figure that was eliminated in this command, with the cards that it still had."""
        self.chain: list[str] = []
        self.depth = 0
        self.runs: Counter[str] = Counter()
        self.effects_done: Counter[str] = Counter()
        self.stopped: set[str] = set()
        """For `special/limits.py`: the rules under way, their counts, and those that looped."""

    def rearrange(self) -> None:
        """Take up a map that has been changed since the command began."""
        self.adventure, self.board = self.setting.arranged(self.state)

    def log(self, message: Message, rule: str = "", tone: str = "", *, public: bool = True) -> None:
        audience = self.context.audience if public else (MASTER,)
        self.context.events.append(Event(self.rules.reword(message), rule, tone, audience))

    def read_out(
        self,
        message: Message,
        card: OnCard = TEXT,
        detail: Message | None = None,
        *,
        public: bool = True,
    ) -> None:
        """A line that is also a story card. The tone "story" alone makes none."""
        audience = self.context.audience if public else (MASTER,)
        line = Event(self.rules.reword(message), "", "story", audience, detail=detail, card=card)
        self.context.events.append(line)

    def tell(self, figure: Figure, message: Message, rule: str = "", tone: str = "") -> None:
        """Log news of a figure, for the party only if they can see it."""
        self.log(message, rule, tone, public=self.is_seen(figure))

    def secret_if_unseen(self, figure: Figure) -> AbstractContextManager[None]:
        """What happens to a figure in the dark, its dice included, is for the EW alone."""
        return nullcontext() if self.is_seen(figure) else self.only_for(MASTER)

    @contextmanager
    def only_for(self, *seats: str) -> Iterator[None]:
        """Only these seats learn of the rolls and the log lines in the block."""
        before, self.context.audience = self.context.audience, seats
        try:
            yield
        finally:
            self.context.audience = before

    def end_move(self, figure: Figure) -> None:
        if self.open_move(figure):
            self.state.move = None

    async def choose(
        self, key: str, seat: str, text: Message, options: Callable[[], Iterable[Option]], rule: str
    ) -> Option | None:
        return await self.context.choose(key, seat, text, options, rule)

    async def choose_figure(
        self, key: str, seat: str, text: Message, figures: Callable[[], list[Figure]], rule: str
    ) -> Figure | None:
        def options() -> list[Option]:
            return [Option(f.id, self.name(f), square=f.square) for f in figures()]

        option = await self.choose(key, seat, text, options, rule)
        return self.state.figures[option.id] if option else None
