from campaigns.models.campaign import Campaign, Player, Switch
from campaigns.models.cards import Bookmark, ChosenSwitch, Ending, Keepsake, Sheet
from campaigns.models.diagram import Chapter, Path, Vote
from campaigns.models.journal import Journal, PrivateNotes
from campaigns.models.market import Deal, Lot, Ware
from campaigns.models.outings import Attendance, Entry, Outing, Variation
from campaigns.models.packs import InstalledPack, InstalledPart, MadePack, PackUpload
from campaigns.models.preferences import FaceWeight, Preferences
from campaigns.models.roster import Adventurer, Belonging, Follower, Pick, Standing, Status
from campaigns.models.sent import SentForm
from campaigns.models.sources import TableSource
from campaigns.models.variables import Variable, VariableChange

__all__ = [
    "Adventurer",
    "Attendance",
    "Belonging",
    "Bookmark",
    "Campaign",
    "Chapter",
    "ChosenSwitch",
    "Deal",
    "Ending",
    "Entry",
    "FaceWeight",
    "Follower",
    "InstalledPack",
    "InstalledPart",
    "Journal",
    "Keepsake",
    "Lot",
    "MadePack",
    "Outing",
    "PackUpload",
    "Path",
    "Pick",
    "Player",
    "Preferences",
    "PrivateNotes",
    "SentForm",
    "Sheet",
    "Standing",
    "Status",
    "Switch",
    "TableSource",
    "Variable",
    "VariableChange",
    "Variation",
    "Vote",
    "Ware",
]
