"""The editor's form for one card."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from adventures.cards.quest_form import MOST_COPIES, TextField, objections
from adventures.formats.quest_files import pictures
from adventures.library import quests
from tqt.questcards import check
from tqt.questcards.cards import FOE_STATS, OBSTACLE_STATS, Ability, Card
from tqt.questcards.wording import STATS

TYPES = {
    "creature": _("Creature"),
    "monster": _("Monster"),
    "hazard": _("Hazard"),
    "trap": _("Trap"),
    "quest": _("Quest Card"),
    "dead_end": _("Dead End"),
}
EFFECTS = {"F": _("Failure"), "H": _("Hindrance"), "E": _("End turn"), "I": _("Lose an Item")}
_PARTS = ("symbol", "low", "high", "effects")
_SHARED = ("name", "type", "text", "art", "quest_points", "boss")
_FIGHTING = ("morale", "level", "spell_resistance")


def _number(label: Any, least: int, most: int, *, required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=required)


class CardForm(forms.Form):
    name = TextField(label=_("Name"), max_length=60, widget=forms.TextInput({"dir": "auto"}))
    type = forms.ChoiceField(label=_("Type"), choices=TYPES.items())
    text = TextField(
        label=_("Flavour text"),
        max_length=300,
        required=False,
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
    )
    morale = _number(_("Morale or Stages"), 1, 6)
    level = _number(_("Level"), 0, 9)
    spell_resistance = _number(_("Spell Resistance"), 0, 9, required=False)
    quest_points = _number(_("Quest Points"), 0, 99, required=False)
    boss = forms.BooleanField(label=_("It is a boss"), required=False)
    copies = _number(_("Copies in the deck"), 0, MOST_COPIES)

    def __init__(self, card: Card, copies: int, data: QueryDict | None) -> None:
        initial = {name: getattr(card, name) for name in (*_SHARED, *_FIGHTING)}
        initial |= {f"number-{n}": number for n, number in enumerate(card.numbers)}
        for n, ability in enumerate(card.abilities):
            parts = (card.stats.index(ability.stat), *ability.on, ability.effects)
            initial |= {f"ability-{n}-{k}": part for k, part in zip(_PARTS, parts, strict=True)}
        super().__init__(data, initial=initial | {"copies": copies}, label_suffix="")
        self._card = card
        symbols = [
            _("%(foe)s or %(obstacle)s")
            % {"foe": gettext(STATS[foe]), "obstacle": gettext(STATS[obstacle])}
            for foe, obstacle in zip(FOE_STATS, OBSTACLE_STATS, strict=True)
        ]
        choices = [("", _("That of its type")), *named_pictures()]
        self.fields["art"] = forms.ChoiceField(label=_("Picture"), choices=choices, required=False)
        for n, symbol in enumerate(symbols):
            self.fields[f"number-{n}"] = _number(symbol, 1, 15)
        for n in range(check.MAX_ABILITIES):
            self.fields |= {
                f"ability-{n}-symbol": forms.TypedChoiceField(
                    label=_("Rolls against"), choices=enumerate(symbols), coerce=int, required=False
                ),
                f"ability-{n}-low": _number(_("From"), 2, 12, required=False),
                f"ability-{n}-high": _number(_("To"), 2, 12, required=False),
                f"ability-{n}-effects": forms.MultipleChoiceField(
                    label=_("Effects"),
                    choices=EFFECTS.items(),
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                ),
            }

    @property
    def numbers(self) -> list[tuple[forms.BoundField, str, str]]:
        pairs = enumerate(zip(FOE_STATS, OBSTACLE_STATS, strict=True))
        return [(self[f"number-{n}"], foe, obstacle) for n, (foe, obstacle) in pairs]

    @property
    def abilities(self) -> list[dict[str, forms.BoundField]]:
        return [
            {part: self[f"ability-{n}-{part}"] for part in _PARTS}
            for n in range(check.MAX_ABILITIES)
        ]

    def clean(self) -> None:
        card = self.card()
        for name in list(self.errors):
            if self._is_hidden(name, card):
                del self.errors[name]
        for n in range(check.MAX_ABILITIES if card.fights else 0):
            _symbol, low, high, effects = self._ability(n)
            if (high or effects) and not low and f"ability-{n}-low" not in self.errors:
                self.add_error(f"ability-{n}-low", _("Give the number at which its range starts."))
        if "name" in self.cleaned_data:
            for problem in objections(check.card_faults(card, pictures())):
                self.add_error(None, problem)

    def card(self) -> Card:
        """The card as far as the form is valid, so that the preview can follow the typing."""
        given = self.cleaned_data | {
            name: self.cleaned_data.get(name) or 0 for name in ("quest_points", "spell_resistance")
        }
        card = replace(self._card, **{k: given[k] for k in (*_SHARED, *_FIGHTING) if k in given})
        if card.type == "dead_end":
            card = replace(card, quest_points=0, boss=False)
        if not card.fights:
            return Card(**{name: getattr(card, name) for name in _SHARED})
        rows = map(self._ability, range(check.MAX_ABILITIES))
        return replace(
            card,
            numbers=tuple(given.get(f"number-{n}", old) for n, old in enumerate(card.numbers)),
            abilities=tuple(
                Ability(card.stats[symbol or 0], (low, high or low), tuple(effects or ()))
                for symbol, low, high, effects in rows
                if low
            ),
        )

    def _ability(self, n: int) -> list[Any]:
        return [self.cleaned_data.get(f"ability-{n}-{part}") for part in _PARTS]

    @staticmethod
    def _is_hidden(name: str, card: Card) -> bool:
        if name == "quest_points":
            return card.type == "dead_end"
        return not card.fights and name.startswith((*_FIGHTING, "number", "ability"))


def named_pictures() -> list[tuple[str, str]]:
    """Each is called after a bundled card that shows it, if one does."""
    shipped = (entry.adventure for entry in quests.bundled())
    names = {card.art: gettext(card.name) for quest in shipped for card in quest.cards.values()}
    return [(id, names.get(id) or gettext("Picture %s") % n) for n, id in enumerate(pictures(), 1)]
