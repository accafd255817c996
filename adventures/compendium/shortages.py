"""What a game would lack because cards are retired, told before a table is laid."""

from collections.abc import Callable, Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.content import Content


def of(content: Content) -> list[str]:
    sheets, spells = content.sheets.values(), content.spells.values()
    common = [spell for spell in spells if spell.deck == "common" and spell.copies]
    told = {
        _("There are no adventurers, since all are retired."): not content.roster,
        _("All monsters are retired, so the Warlock has none to add."): _are_retired(
            sheets, lambda sheet: sheet.rank in MONSTERS
        ),
        _("All elemental spells are retired, so no adventurer will draw one."): _are_retired(
            common, lambda spell: spell.element != "chaos"
        ),
        _("All Chaos spells are retired, so no monster will draw one."): _are_retired(
            common, lambda spell: spell.element == "chaos"
        ),
        _("All equipment is retired, so the market sells none."): _are_retired(
            content.items.values(), lambda item: item.deck == "equipment"
        ),
        _("All treasure cards are retired, so no search will draw one."): _are_retired(
            content.treasure.values(), lambda card: card.copies
        ),
    }
    return [text for text, holds in told.items() if holds]


def refusal(request: HttpRequest, content: Content) -> HttpResponse | None:
    """A game can do without any card but an adventurer."""
    return None if content.roster else no_adventurers(request)


def no_adventurers(request: HttpRequest) -> HttpResponse:
    return render(request, "adventures/compendium/no_adventurers.html", status=409)


def _are_retired(cards: Iterable[Any], is_meant: Callable[[Any], object]) -> bool:
    return {card.retired for card in cards if is_meant(card)} == {True}
