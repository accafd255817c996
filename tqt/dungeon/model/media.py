"""An adventure's own pictures, music and sounds, which its rules call by name."""

from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.named import Named
from tqt.engine.media import MAX_CAPTION, MediaFile
from tqt.engine.words import gettext_noop as _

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
