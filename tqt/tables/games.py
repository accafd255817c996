"""The games that a table can hold."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from tqt.dungeon import screens as dungeon_screens
from tqt.dungeon.bots import bot_for
from tqt.dungeon.bots.warlock.plan_executor import PlanExecutor
from tqt.dungeon.bots.warlock.planner import propose
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.recap import recap
from tqt.dungeon.rules.basic.setup import dice_options
from tqt.dungeon.screens import exhibits, replay, suggestion
from tqt.dungeon.screens.journal import journal
from tqt.dungeon.screens.picture import painter
from tqt.dungeon.screens.tv.overview import overview
from tqt.dungeon.views import ambience, pings
from tqt.engine.bots import Bot
from tqt.engine.commands import Square
from tqt.engine.dice import DiceMode
from tqt.engine.events import Event
from tqt.engine.game import EXCUSE, JOIN, QUIT, READMIT, Game
from tqt.engine.media import Exhibit
from tqt.engine.overview import Overview
from tqt.engine.screen import Fragment, Role, Screen, Selection, Window
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards import bots as card_bots
from tqt.questcards import screens as card_screens
from tqt.questcards.game import QuestCards

PLAY_TURNS = phrase("phones-play", _("Play their turns"))
TURN_DIALS = phrase("phones-turn-dials", _("Turn dials and act"))
NO_BOTS = phrase(
    "no-bots-with-miniatures",
    _("The app cannot see miniatures, so with them every seat must be played by a person."),
)


@dataclass(frozen=True)
class MasterAssistant:
    """A game master's seat in which the app can suggest moves, or play alone."""

    token: str
    subjects: Callable[[Window[Any]], list[str]]
    """What a suggestion may be asked for just now."""
    propose: Callable[[Any, Window[Any], str], Any]
    """Given the game, a window and one of the subjects: a plan."""
    present: Callable[[Window[Any], Selection, Any], Iterable[Fragment]]
    """Shows a plan, or with None the way to ask for one."""
    executor: Callable[[Any, Any], Bot]
    """Given the game and a plan: who carries it out."""
    interrupted: Callable[[Window[Any]], bool]
    """Whether a player is acting in the middle of the game master's turn."""


@dataclass(frozen=True)
class Soundtrack:
    """What a game tells the screen that speaks and plays."""

    mood: Callable[[Any], str]
    """Given a view: one of those in static/sound/moods.js, or none."""
    story: Callable[[Any], tuple[str, Message]]
    """Given the game: the language that its story names, if it does, and a text of that story."""


@dataclass(frozen=True)
class PingableBoard:
    is_shown: Callable[[Any], bool]
    """Given a view."""
    gives_away: Callable[[Any, Square], bool]
    """Given the players' view: whether the game master's ping there would tell them a secret."""


def _story(game: TseuQuesT) -> tuple[str, Message]:
    adventure = game.scenario.adventure
    return adventure.language or "", term(adventure.intro or adventure.title)


@dataclass(frozen=True)
class Media:
    """What a game has to show and to play."""

    cues: Callable[[Any], tuple[str, ...]]
    """Given a state: each `Cue` that its rules have given, as JSON."""
    exhibit: Callable[[Any, str], Exhibit | None]
    """Given the game and a cue's `ref`."""
    shelves: Callable[[Any, Any, Any], Iterable[tuple[Message, list[str]]]]
    """Given the game, a state and the laptop's view of it: titled lists of what it may show."""
    has_secrets: Callable[[Any], bool]
    """Whether a screen with this view may show what only the game master knows."""


@dataclass(frozen=True)
class GameKind:
    load: Callable[[bytes], Game[Any, Any]]
    """Builds the game from a table's stored scenario."""
    present: Callable[[Window[Any], Selection], Screen]
    pages: Callable[[Any], str]
    """Given the game: the folder of its master.html, phone.html, tv.html and replay.html."""
    dice: tuple[DiceMode, ...]
    """The ways of rolling that it allows."""
    phones_act: bool
    """Whether they do at a new table."""
    host: Message
    """What the owner of the table is called, within a sentence."""
    figure: Message
    """What the holder of a seat plays."""
    bot: Callable[[Any, str], Bot]
    """Given the game and a seat."""
    passes: tuple[str, ...]
    """The verbs with which a seat lets the game go on, for when its bot has failed."""
    openers: tuple[str, ...]
    """The game master's verbs that start the game. They stay with people."""
    opening: Callable[[Window[Any]], bool]
    """Whether people are still choosing seats or reading the introduction, so that bots wait."""
    assistant: MasterAssistant | None = None
    painter: Callable[[Any, Any, str], Callable[[], bytes | None] | None] = lambda *_: None
    """Given the game, a view and a picture's name: what makes that WebP, if the view allows it."""
    shows_attachment: Callable[[Any], bool] = lambda _view: False
    """Whether a screen with this view may have the picture that is attached to the table."""
    replayed: frozenset[str] = frozenset()
    """The parents of the fragments that its replay.html shows."""
    unveiled: Callable[[Any], Any] | None = None
    """A state as the game master replays it. None if that is no different from the players."""
    recap: Callable[[Any, Any], object] = lambda *_: None
    """Given the game and its last state: what its replay.html tells everybody."""
    bars_bots: Callable[[Window[Any]], Message | None] = lambda _window: None
    """Why the app can play no seat of this game as it stands."""
    phones_do: Callable[[Window[Any]], Message] = lambda _window: PLAY_TURNS()
    """The name of the option that lets phones act."""
    overview: Callable[[Any, Any], Overview | None] | None = None
    """Given the game and a spectator's view: what a TV's camera may be aimed at."""
    soundtrack: Soundtrack | None = None
    board: PingableBoard | None = None
    media: Media | None = None
    options: tuple[str, ...] = ()
    """The game master's verbs that say how the table plays."""
    journal: Callable[[Window[Any], list[Event]], Fragment] | None = None
    """Given a viewer's whole log: all in it that was read aloud."""
    followers: tuple[Role, ...] = ("tv",)
    """The screens that are given the code of the next table."""

    @property
    def host_verbs(self) -> tuple[str, ...]:
        """What the host may do in the name of an automatic game master."""
        return (*self.openers, JOIN, QUIT, EXCUSE, READMIT, "reseat", *self.options)


GAMES = {
    "tseuquest": GameKind(
        TseuQuesT.load,
        dungeon_screens.present,
        pages=lambda game: "dungeon" if game.has_map else "dungeon/mapless",
        dice=("app", "real", "outcome"),
        phones_act=False,
        host=term(_("the Warlock")),
        figure=term(_("adventurer")),
        bot=lambda game, seat: bot_for(game.primer, seat),
        passes=("stop", "end_turn"),
        openers=("begin", "deal", "proceed"),
        opening=lambda window: (view := window.view()).phase == "gathering" or view.prologue,
        assistant=MasterAssistant(
            "warlock",
            suggestion.subjects,
            lambda game, window, figure: propose(window, game.primer, figure),
            suggestion.fragments,
            lambda game, plan: PlanExecutor(game.primer, plan),
            lambda window: bool(window.view().lineup.interlude),
        ),
        painter=painter,
        shows_attachment=lambda view: view.book is not None and not view.has_map,
        replayed=replay.SLOTS,
        unveiled=replay.unveiled,
        recap=recap,
        overview=lambda game, view: overview(view, game.scenario.adventure.starts),
        journal=journal,
        bars_bots=lambda window: NO_BOTS() if window.view().miniatures else None,
        phones_do=lambda window: PLAY_TURNS() if window.view().has_map else TURN_DIALS(),
        soundtrack=Soundtrack(ambience.mood, _story),
        board=PingableBoard(pings.shows_board, pings.gives_away),
        media=Media(exhibits.cues, exhibits.exhibit, exhibits.shelves, lambda v: bool(v.book)),
        options=(dice_options.WEIGHTS, dice_options.ROLLER),
    ),
    "questcards": GameKind(
        QuestCards.load,
        card_screens.present,
        pages=lambda game: "questcards",
        dice=("app", "real"),
        phones_act=True,
        host=term(_("the host")),
        figure=term(_("Character")),
        bot=lambda game, seat: card_bots.bot_for(seat),
        passes=("stay", "retreat", "press"),
        openers=("begin",),
        opening=lambda window: window.view().phase == "gathering",
        replayed=card_screens.REPLAYED,
        followers=("phone", "tv"),
    ),
}
