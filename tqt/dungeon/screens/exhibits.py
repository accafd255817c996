"""What a table can show or play: the adventure's handouts and sounds, cards and close-ups."""

from collections.abc import Iterator, Mapping

from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.cards import MONSTERS, Card, Condition, FateCard, Item, Spell
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.state import State
from tqt.dungeon.rules.effects.story.media import CUES
from tqt.dungeon.views import portraits
from tqt.dungeon.views.view import View
from tqt.dungeon.wording import card_text
from tqt.engine.media import Exhibit
from tqt.engine.words import Message, term, verbatim
from tqt.engine.words import gettext_noop as _

_DECKS = {
    "items": _("Items"),
    "spells": _("Spells"),
    "treasure": _("Treasure"),
    "fates": _("Heroic and Ill-Fated cards"),
    "conditions": _("Conditions"),
    "abilities": _("Abilities"),
}
_ITEM_VALUES = {
    "attack": _("Attack"),
    "defense": _("Defense"),
    "shot": _("Shot"),
    "range": _("Range"),
    "price": _("Gold"),
}


def cues(state: State) -> tuple[str, ...]:
    """As JSON, which is quick to compare after every command."""
    return state.lists.get(CUES.name, ())


def exhibit(game: TseuQuesT, ref: str) -> Exhibit | None:
    """The scenario's cards leave out the adventure's disguises, whose names are secrets."""
    section, _colon, key = ref.partition(":")
    adventure, content = game.scenario.adventure, game.scenario.content
    if section == "handouts":
        found = (each for each in adventure.handouts if each.name == key)
        shown = (Exhibit("handout", verbatim(key), None, _typed(h.caption), h.file) for h in found)
        return next(shown, None)
    if section == "sounds":
        for sound in adventure.sounds:
            if sound.name == key:
                caption = _typed(sound.caption)
                return Exhibit(
                    "music" if sound.music else "sound", verbatim(key), None, caption, sound.file
                )
    if section == "sheets":
        return _close_up(content, *key.partition(":")[::2])
    if section == "items" and key in content.variants:
        content = content.under(game.scenario.switches)
    cards: Mapping[str, Card] = getattr(content, section) if section in _DECKS else {}
    return _card(content, section, cards[key]) if key in cards else None


def shelves(game: TseuQuesT, state: State, view: View) -> Iterator[tuple[Message, list[str]]]:
    """What this view's screen may choose from. No list depends on who holds which card."""
    adventure, content = game.scenario.adventure, game.scenario.content
    if view.book:
        yield term(_("Handouts")), [f"handouts:{each.name}" for each in adventure.handouts]
        yield term(_("Music and sounds")), [f"sounds:{each.name}" for each in adventure.sounds]
    figures = {**state.hidden_monsters, **state.figures}
    tokens = sorted(view.tokens, key=lambda token: token.unseen)
    met = (figures[token.id] for token in tokens if token.rank != "adventurer")
    here = dict.fromkeys(f"sheets:{each.kind}:{each.name}" for each in met)
    yield term(_("Close-ups")), list(here)
    if view.book:
        cast = (f"sheets:{kind}:" for kind, _name, rank in view.book.cast if rank in MONSTERS)
        yield term(_("Other monsters")), [ref for ref in cast if ref not in here]
    for section, title in _DECKS.items():
        cards: Mapping[str, Card] = getattr(content, section)
        yield term(title), [f"{section}:{key}" for key, card in cards.items() if not card.retired]


def _typed(text: str) -> Message | None:
    return verbatim(text) if text.strip() else None


def _close_up(content: Content, kind: str, own_name: str) -> Exhibit | None:
    """No values, since the adventure may have changed them in secret."""
    sheet = content.sheets.get(kind)
    if sheet is None:
        return None
    name, symbol = term(own_name or sheet.name), f"t-{kind}"
    own = next((p for p in portraits.of_figures(content, [kind]) if p.symbol == symbol), None)
    # Under another id, as the board's drawing comes and goes with the figure.
    own = own and own._replace(symbol=f"t-shown-{kind}")
    about = term(sheet.about) if sheet.about and not own_name else None
    return Exhibit("figure", name, name, about, symbol=own.symbol if own else symbol, portrait=own)


def _card(content: Content, section: str, card: Card) -> Exhibit:
    symbol = "i-haste" if section == "abilities" else "i-gem"
    values: dict[str, int | None] = {}
    match card:
        case Item():
            symbol = f"i-{card.icon}"
            values = {name: getattr(card, field) for field, name in _ITEM_VALUES.items()}
        case Spell():
            symbol = f"i-{card.element}"
            values = {_("MP"): card.cost, _("LP"): card.lp, _("Rounds"): card.rounds}
        case FateCard():
            symbol = "i-flag" if card.deck == "heroic" else "i-skull"
        case Condition():
            symbol = f"i-{card.icon}"
    own = None
    if portraits.NAME.fullmatch(card.portrait):
        own = portraits.Portrait(f"t-shown-{card.portrait}", card.portrait, rank="card")
    given = tuple((term(name), value) for name, value in values.items() if value)
    name, text = term(card.name), card_text(content, card)
    return Exhibit("card", name, name, text, None, own.symbol if own else symbol, own, given)
