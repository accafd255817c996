"""What a new adventure starts from."""

from string import ascii_uppercase
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from adventures.boards import sides
from adventures.formats.classic import ROOMS, SIZE
from tqt.accounts.models import Account
from tqt.dungeon.checking.texts import MAX_TITLE
from tqt.dungeon.model.adventure import CORRIDOR, MAX_SIDE, ROCK, VERSION, Adventure
from tqt.dungeon.model.grid import rectangle


class NewForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE, required=False)
    board = forms.ChoiceField(
        label=_("Board"),
        required=False,
        error_messages={"invalid_choice": sides.GONE},
    )
    width = forms.IntegerField(
        label=_("Squares across"), min_value=3, max_value=MAX_SIDE, initial=30, required=False
    )
    height = forms.IntegerField(
        label=_("Squares down"), min_value=3, max_value=MAX_SIDE, initial=24, required=False
    )

    def __init__(self, owner: Account, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.places = [place for place in sides.places(owner) if place.side]
        """The sides of the owner's boards."""
        board = self.fields["board"]
        assert isinstance(board, forms.ChoiceField)
        keys = "classic", "blank", *(place.key for place in self.places)
        board.choices = [(key, key) for key in keys]

    def adventure(self) -> Adventure:
        """Of a valid form. It is a draft, since it has no start."""
        given = {name: self.cleaned_data[name] or self[name].initial for name in self.fields}
        title = given["title"] or str(_("Untitled adventure"))
        if given["board"] == "blank":
            return _empty(title, (ROCK * given["width"],) * given["height"])
        own = next((place.side for place in self.places if place.key == given["board"]), None)
        return own.adventure(title) if own else classic(title)


def classic(title: str = "") -> Adventure:
    rows = [[CORRIDOR] * SIZE[0] for _y in range(SIZE[1])]
    for mark, (left, top, width, height) in zip(ascii_uppercase, ROOMS, strict=False):
        for x, y in rectangle((left, top), (width, height)):
            rows[y][x] = mark
    return _empty(title, tuple("".join(row) for row in rows))


def _empty(title: str, map: tuple[str, ...]) -> Adventure:
    return Adventure(format="tqt-adventure", version=VERSION, title=title, map=map, starts=())
