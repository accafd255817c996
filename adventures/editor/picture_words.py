"""The editor's text about pages, tracings and pasted notes."""

from django.utils.translation import gettext_lazy as _

PAGE = {
    "readingPicture": _("Reading the picture…"),
    "straightening": _("Straightening the map…"),
    "findingWalls": _("Looking for walls and rock…"),
    "noAnswer": _("The server did not answer. Check that tqt is running, and try again."),
    "pictureTooLarge": _("The file is larger than the limit of 60 MB."),
    "pageGone": _("That page or this adventure has been deleted in another tab."),
    "onePicture": _("Bring one picture at a time."),
    "otherSize": _("The map that is drawn has {size} squares. Check the size and the corners."),
    "takesPlace": _("It takes the place of the other picture."),
    "moreFloor": _("The picture also shows floor where the map has rock. New walls would add it."),
    "placeMap": _("Place the map"),
    "readBeside": _("Read it beside the forms"),
    "deletePage": _("Delete this page? A tracing or floor that was cut from it stays."),
    "tracing": _("Tracing"),
    "aboutTracing": _("Only you ever see it."),
    "floorPicture": _("Floor picture"),
    "aboutFloor": _("Players see it as the map is revealed."),
    "proposeWalls": _("Propose walls and rock"),
    "makeFloor": _("Make it the floor"),
    "makeTracing": _("Make it a tracing"),
    "confirmFloor": _(
        "Players will see everything that is drawn on it, such as traps and secret doors, "
        "as the map is revealed. Make it the floor?"
    ),
    "removePicture": _("Take it off the map"),
    "nothingProposed": _("No walls or rock were found in the picture. Draw over it."),
    "noRockProposed": _("The picture shows no more rock than the map has."),
    "proposal": _("Proposed: walls in blue, rock hatched. You can mend them afterwards."),
    "rockProposal": _("Proposed: the hatched squares become rock. You can mend them afterwards."),
    "acceptAll": _("Accept the walls and rock"),
    "acceptRock": _("Accept the rock"),
    "showWalls": _("Propose new walls too"),
    "showRock": _("Keep my walls"),
    "decline": _("No, thanks"),
    "pasteNotes": _("Paste lettered notes here"),
    "splitNotes": _("Split into notes"),
    "aboutLettered": _("Start each note on a new line with its letter, as in “A. The chest…”."),
    "notesSplit": _("Notes read: {n}. With the Note tool, click where each one belongs."),
    "beforeNotes": _("The text before the first letter is now in the instructions."),
}
