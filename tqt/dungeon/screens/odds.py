"""The odds on a screen. They are asked for only as a button or a panel comes to be shown."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.grid import distance
from tqt.dungeon.odds import percent
from tqt.dungeon.odds.viewer_odds import BLOWS, ViewerOdds
from tqt.dungeon.screens.buttons import Button, Chances, panel
from tqt.dungeon.views.hands import SpellCard
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

MOST_TARGETS = 3
"""On a spell's card. Inspecting a figure gives the odds against any other."""
NAMES = {
    "attack": phrase("odds.attack", _("Attack")),
    "shoot": phrase("odds.shoot", _("Shoot")),
}


class Prospects(Struct, frozen=True):
    """What the figure in turn could do to the one that is being inspected."""

    attacker: Message
    target: Message
    rows: tuple[tuple[Message, Chances], ...]


def _oddsmaker(window: Window[View]) -> ViewerOdds | None:
    maker = window.odds()
    return maker if isinstance(maker, ViewerOdds) else None


def addiction_test(window: Window[View], view: View, adventurer: str) -> str:
    """The percentage that passes, while a test is to come."""
    maker = _oddsmaker(window) if view.in_campaign else None
    odds = maker.addiction_test(adventurer) if maker else None
    return "" if odds is None else percent(odds)


def switch(window: Window[View]) -> Iterator[Fragment]:
    if window.viewer.is_master and (maker := _oddsmaker(window)):
        yield panel("odds_switch", "stance-slot", maker.hidden)


class Quotes:
    """Gives out one screen's odds, and then says what they all assume."""

    def __init__(self, window: Window[View], view: View) -> None:
        self._window, self._view = window, view
        self._maker: ViewerOdds | None = None
        self._assumes: dict[Message, None] = {}
        self._down = False

    def _chances(self, subject: str, verb: str, target: str) -> Chances | None:
        # They would tell the blind of the board, and the EW of a hand that lies face down.
        if self._view.dark or self._view.passed or self._window.waiting_for:
            return None
        self._maker = self._maker or _oddsmaker(self._window)
        if not (forecast := self._maker and self._maker.of(subject, verb, target)):
            return None
        odds = forecast.odds
        self._assumes |= dict.fromkeys(forecast.assumes)
        self._down |= bool(odds.down)
        down, fumble = (percent(each) if each else "" for each in (odds.down, odds.fumble))
        return Chances(percent(odds.wound), percent(odds.kill), down, fumble)

    def on(self, button: Button) -> Button:
        if button.verb not in BLOWS or button.barred:
            return button
        return replace(button, odds=self._chances(button.subject, button.verb, str(button.value)))

    def on_spells(
        self, spells: Iterable[tuple[SpellCard, Button]]
    ) -> tuple[tuple[SpellCard, Button], ...]:
        return tuple((card, replace(each, targets=self._nearest(each))) for card, each in spells)

    def _nearest(self, spell: Button) -> tuple[tuple[Message, Chances], ...]:
        tokens = self._view.tokens
        caster = next((token for token in tokens if token.id == spell.subject), None)
        if spell.barred or not caster:
            return ()
        nearest = sorted(tokens, key=lambda token: distance(token.square, caster.square))
        found = ((t.name, o) for t in nearest if (o := self._chances(caster.id, spell.verb, t.id)))
        return tuple(islice(found, MOST_TARGETS))

    def panels(self, actor: str, inspected: str) -> Iterator[Fragment]:
        """After the buttons, so that it can speak for them too."""
        if inspected not in ("", actor):
            names = {token.id: token.name for token in self._view.tokens}
            means = self._means(actor) if names.keys() >= {actor, inspected} else ()
            found = ((name, self._chances(actor, verb, inspected)) for verb, name in means)
            if rows := tuple((name, odds) for name, odds in found if odds):
                prospects = Prospects(names[actor], names[inspected], rows)
                yield panel("prospects", "odds-slot", prospects)
        if self._assumes:
            yield panel("odds_key", "odds-slot", (tuple(self._assumes), self._down))

    def _means(self, actor: str) -> Iterator[tuple[str, Message]]:
        for offer in self._window.offers(actor):
            if offer.verb in BLOWS:
                yield offer.verb, offer.look.label if offer.look else NAMES[offer.verb]()
        for hand in self._view.hands:
            for card in hand.cards if hand.figure == actor else ():
                if card.held:
                    yield f"cast:{card.id}", term(card.spell.name)
