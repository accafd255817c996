"""An adventure's areas, variables, handouts and sounds, which its special rules call by name."""

from typing import Annotated

from msgspec import Meta, Struct

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.predicates import MOST
from tqt.engine.media import MAX_CAPTION, MediaFile
from tqt.engine.words import gettext_noop as _

MAX_NAME = 40


class Named(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One of a list in `fields.OWN_LISTS`. Its name is a secret unless its kind says otherwise."""

    name: Annotated[str, Meta(max_length=MAX_NAME), about(_("Name"))]


class Area(Named, frozen=True):
    squares: Annotated[tuple[Square, ...], about(_("Squares"), refers="square")]
    path: Annotated[bool, about(_("It is a path, with its squares in order"))] = False


class Variable(Named, frozen=True):
    start: Annotated[int, Meta(ge=-MOST, le=MOST), about(_("At the start it is"))] = 0
    each: Annotated[bool, about(_("Each figure has its own"))] = False
    shown: Annotated[bool, about(_("Every screen shows it"))] = False
    lasts: Annotated[
        bool,
        about(
            _("The campaign remembers it"),
            hint=_("A later adventure gets it by declaring the same name."),
        ),
    ] = False


_Caption = Annotated[str, Meta(max_length=MAX_CAPTION)]


class Handout(Named, frozen=True):
    caption: Annotated[
        _Caption,
        about(
            _("Caption"),
            hint=_("The players read it. With no picture, it is shown alone, as a letter."),
            long=True,
        ),
    ] = ""
    file: Annotated[MediaFile | None, about(_("Picture"), hidden=True)] = None


class Sound(Named, frozen=True):
    caption: Annotated[
        _Caption, about(_("Caption"), hint=_("Every screen shows it when the sound begins."))
    ] = ""
    music: Annotated[bool, about(_("Music: it repeats until it is stopped or replaced"))] = False
    file: Annotated[MediaFile | None, about(_("File"), hidden=True)] = None
