"""The odds on a screen. They are asked for only as a button or a panel comes to be shown."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.grid import distance
from tqt.dungeon.odds import percent
from tqt.dungeon.odds.viewer_odds import ViewerOdds
from tqt.dungeon.rules.hooks.sheets import Badge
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


class TargetOdds(Struct, frozen=True):
    """What the figure in turn could do to the one that is being inspected."""

    attacker: Message
    target: Message
    rows: tuple[tuple[Message, Chances], ...]


class OddsKey(Struct, frozen=True):
    assumptions: tuple[Message, ...]
    shows_down: bool


def _viewer_odds(window: Window[View]) -> ViewerOdds | None:
    source = window.odds()
    return source if isinstance(source, ViewerOdds) else None


def coming_rolls(window: Window[View], figure: str) -> tuple[Badge, ...]:
    source = _viewer_odds(window)
    return source.coming_rolls(figure) if source else ()


def switch(window: Window[View]) -> Iterator[Fragment]:
    if window.viewer.is_master and (source := _viewer_odds(window)):
        yield panel("odds_switch", "stance-slot", source.hidden)


class ScreenOdds:
    """Adds odds to one screen's buttons, and collects their assumptions for the key."""

    def __init__(self, window: Window[View], view: View) -> None:
        self._window, self._view = window, view
        self._assumes: dict[Message, None] = {}
        self._down = False

    @cached_property
    def _source(self) -> ViewerOdds | None:
        return _viewer_odds(self._window)

    def _is_attack(self, verb: str) -> bool:
        return self._source is not None and verb in self._source.attack_verbs

    def _chances(self, subject: str, verb: str, target: str) -> Chances | None:
        # They would tell the blind of the board, and the EW of a hand that lies face down.
        if self._view.dark or self._view.passed or self._window.waiting_for:
            return None
        if not (forecast := self._source and self._source.of(subject, verb, target)):
            return None
        odds = forecast.odds
        self._assumes |= dict.fromkeys(forecast.assumes)
        self._down |= bool(odds.down)
        down, fumble = (percent(each) if each else "" for each in (odds.down, odds.fumble))
        return Chances(percent(odds.wound), percent(odds.kill), down, fumble)

    def add_to(self, button: Button) -> Button:
        if button.barred or not self._is_attack(button.verb):
            return button
        return replace(button, odds=self._chances(button.subject, button.verb, str(button.value)))

    def add_to_spells(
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
        """Call it after the buttons have their odds, so that the key covers those too."""
        if inspected not in ("", actor):
            names = {token.id: token.name for token in self._view.tokens}
            attacks = self._attacks(actor) if names.keys() >= {actor, inspected} else ()
            found = ((name, self._chances(actor, verb, inspected)) for verb, name in attacks)
            if rows := tuple((name, odds) for name, odds in found if odds):
                data = TargetOdds(names[actor], names[inspected], rows)
                yield panel("target_odds", "odds-slot", data)
        if self._assumes:
            yield panel("odds_key", "odds-slot", OddsKey(tuple(self._assumes), self._down))

    def _attacks(self, actor: str) -> Iterator[tuple[str, Message]]:
        for offer in self._window.offers(actor):
            if self._is_attack(offer.verb):
                yield offer.verb, offer.look.label if offer.look else NAMES[offer.verb]()
        for hand in self._view.hands:
            for card in hand.cards if hand.figure == actor else ():
                if card.held:
                    yield f"cast:{card.id}", term(card.spell.name)
