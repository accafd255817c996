"""What a new adventure starts from."""

from string import ascii_uppercase

from django import forms
from django.utils.translation import gettext_lazy as _

from adventures.formats.classic import ROOMS, SIZE
from tqt.dungeon.checking.texts import MAX_TITLE
from tqt.dungeon.model.adventure import CORRIDOR, MAX_SIDE, ROCK, VERSION, Adventure
from tqt.dungeon.model.grid import rectangle


class NewForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE, required=False)
    board = forms.ChoiceField(choices=[("classic", "classic"), ("blank", "blank")], required=False)
    width = forms.IntegerField(
        label=_("Squares across"), min_value=3, max_value=MAX_SIDE, initial=30, required=False
    )
    height = forms.IntegerField(
        label=_("Squares down"), min_value=3, max_value=MAX_SIDE, initial=24, required=False
    )

    def adventure(self) -> Adventure:
        """Of a valid form. It is a draft, since it has no start."""
        given = {name: self.cleaned_data[name] or self[name].initial for name in self.fields}
        title = given["title"] or str(_("Untitled adventure"))
        if given["board"] == "blank":
            return _empty(title, (ROCK * given["width"],) * given["height"])
        return classic(title)


def classic(title: str = "") -> Adventure:
    rows = [[CORRIDOR] * SIZE[0] for _y in range(SIZE[1])]
    for mark, (left, top, width, height) in zip(ascii_uppercase, ROOMS, strict=False):
        for x, y in rectangle((left, top), (width, height)):
            rows[y][x] = mark
    return _empty(title, tuple("".join(row) for row in rows))


def _empty(title: str, map: tuple[str, ...]) -> Adventure:
    return Adventure(format="tqt-adventure", version=VERSION, title=title, map=map, starts=())
