"""What the forms of a campaign have in common."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ObjectDoesNotExist
from django.db import OperationalError
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.pages.access import refusal_text
from campaigns.services.chronicle import MOST_GOLD, Refused
from tqt.dungeon.model import copies
from tqt.dungeon.model.adventure import TIERS
from tqt.dungeon.model.cards import unretired
from tqt.site.sorting import alphabetical


def attempt(form: forms.BaseForm, change: Callable[[], object]) -> bool:
    """Make a valid form's change. A refusal goes on the form, which keeps what was typed."""
    if not form.is_valid():
        return False
    try:
        change()
    except (Refused, ObjectDoesNotExist, OperationalError) as error:
        form.add_error(None, refusal_text(error))
        return False
    return True


def remember_initials(form: forms.BaseForm) -> None:
    """Make the page send back the values it showed, so that `edited` can tell what was changed."""
    for field in form.fields.values():
        field.show_hidden_initial = True


def edited(form: forms.BaseForm) -> dict[str, Any]:
    return {name: form.cleaned_data[name] for name in form.changed_data}


def tier_field() -> forms.ChoiceField:
    wording = _("%(tier)s, towards level %(level)s")
    tiers = [(t, wording % {"tier": t, "level": level}) for level in TIERS for t in TIERS[level]]
    return forms.ChoiceField(
        label=_("Counts in Supernatural Training as"),
        choices=[("", _("Nothing more")), *tiers],
        required=False,
    )


def item_choices(campaign: Campaign) -> list[tuple[str, list[tuple[str, str]]]]:
    decks = {"equipment": _("Equipment"), "potion": _("Potions"), "artifact": _("Artifacts")}
    decks["scroll"] = _("Scrolls and inscribed items")
    items = unretired(campaign.content.items)
    named = sorted(
        ((id, campaign.item_name(id)) for id in items), key=lambda pair: alphabetical(pair[1])
    )
    return [
        (label, [(id, name) for id, name in named if items[id].deck == deck])
        for deck, label in decks.items()
    ]


class ItemsField(forms.MultipleChoiceField):
    """Any cards, with repeats. The template draws it as ticks and drop-down lists."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(choices=[(id, id) for id in campaign.content.items], required=False)
        self._content = campaign.content

    def valid_value(self, value: str) -> bool:
        return copies.is_known(self._content, value)

    def to_python(self, value: Any) -> Any:
        return [item for item in super().to_python(value) or () if item]


class _FractionalGoldField(forms.DecimalField):
    """Gold is typed as a decimal (P6.6), and cleaned to the whole coins that are stored."""

    def __init__(self, campaign: Campaign, least: int, **options: Any) -> None:
        self._campaign, self._unit = campaign, campaign.coin_unit
        low, high, step = (Decimal(campaign.gold(n)) for n in (least, MOST_GOLD, 1))
        super().__init__(min_value=low, max_value=high, **options)
        self.widget.attrs["step"] = self._step = step

    def prepare_value(self, value: Any) -> Any:
        return self._campaign.gold(value) if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        typed = super().clean(value)
        if typed is not None and typed % self._step:
            raise forms.ValidationError(_("Gold goes in steps of %s.") % self._step)
        return None if typed is None else int(typed * self._unit)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.to_python(self.prepare_value(initial)), data)


def gold_field(campaign: Campaign, least: int = 0, **options: Any) -> forms.Field:
    if campaign.coin_unit == 1:
        return forms.IntegerField(min_value=least, max_value=MOST_GOLD, **options)
    return _FractionalGoldField(campaign, least, **options)


def ticks(
    campaign: Campaign, offered: list[str], field: forms.BoundField
) -> list[tuple[str, str, bool]]:
    """A box for each offered item, and for any other that is chosen: id, name, and its tick."""
    chosen = [item for item in field.value() or () if copies.is_known(campaign.content, item)]
    boxes = []
    for item in offered:
        boxes.append((item, item in chosen))
        if item in chosen:
            chosen.remove(item)
    boxes += [(item, True) for item in chosen]
    return [(item, campaign.item_name(item), ticked) for item, ticked in boxes]
