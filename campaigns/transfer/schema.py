"""What an export holds. Files that people have kept depend on it, so nothing is removed.

A field that is added needs a default, or a new version and an upgrade in `files.py`.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple
from uuid import UUID

from django.db.models import Model
from msgspec import Meta, field

from campaigns import models
from campaigns.services.journal.notes import MOST_STORED
from tqt.dungeon.model.cards import Packed
from tqt.dungeon.model.predicates import MOST
from tqt.tables.personas import Personas
from tqt.tables.storage.copies import Count, Moment, Record, TableCopy

VERSION = 2

Small = Annotated[int, Meta(ge=0, lt=2**15)]
Signed = Annotated[int, Meta(gt=-(2**31), lt=2**31)]
Value = Annotated[int, Meta(ge=-MOST, le=MOST)]
Place = Count
"""Of a row in another list of the file, counted from 0."""


class Campaign(Record):
    uid: UUID
    name: str
    liquid_silver: bool
    training: bool
    market_open: bool
    approval: bool
    edition: Count
    created: Moment
    automatic: bool = False
    personas: Personas = {}


class Player(Record):
    name: str


class Standing(Record, kw_only=True):
    in_party: bool
    status: str
    away: Small
    lp: Small
    mp: Small
    stage: Small
    failed: Small
    passed: Small
    vials: Small
    detoxed: bool
    dosed: bool | None
    face: str
    heroic_dice: str = ""
    adventures: Small = 0


class Adventurer(Standing):
    kind: str
    player: Place | None
    gold: Count
    gear_approved: bool
    edition: Count


class Belonging(Record):
    adventurer: Place
    item: str
    carried: bool
    enchanted: bool = False
    used: bool = False
    stale: bool = False


class Follower(Record):
    adventurer: Place
    sheet: str


class Pick(Record):
    adventurer: Place
    skill: str


class Tagged(Record):
    title: str
    rescue: bool
    tier: str


class Chapter(Tagged):
    code: str
    adventure: str
    teaser: str
    onward: str
    needs_all: bool
    no_rest: bool
    waived: bool
    offered: bool
    chosen: bool
    if_ending: str = ""
    if_variable: str = ""
    if_relation: str = ">="
    if_value: Value = 1


class Path(Record):
    source: Place
    target: Place


class Vote(Record):
    player: Place
    chapter: Place


class Ware(Record):
    item: str
    price: Count
    stock: Count | None


class Deal(Record):
    adventurer: Place
    partner: Place | None
    gold: Signed
    state: str
    ticket: str
    created: Moment
    service: str = ""
    subject: str = ""


class Lot(Record):
    deal: Place
    item: str
    given: bool


class Outing(Tagged):
    number: Count
    chapter: Place | None
    table: Place | None
    settled: bool
    reopened: Count
    revision: Count | None
    won: bool
    completed: bool
    rested: bool
    rounds: Count
    slain: Count
    recap: str
    note: str
    created: Moment
    planned: Place | None = None
    ending: str = ""
    epilogue: str = ""
    rewards: str = ""


class Attendance(Standing):
    outing: Place
    adventurer: Place
    fate: str
    convalescence: Small
    last_lp: Small
    last_mp: Small
    gold: Signed
    drunk: Small
    rehabilitation: bool
    stage_reached: Annotated[int, Meta(ge=0, le=3)]
    player: Place | None = None
    gear_approved: bool = False
    dose_changed: bool = False


class Entry(Record):
    adventurer: Place
    outing: Place | None
    attempt: Count
    change: Count
    reason: str
    note: str
    what: str
    old: str
    new: str
    stowed: bool
    created: Moment


class Switch(Record):
    rule: str


class Variation(Record):
    outing: Place | None
    rule: str
    on: bool


class Variable(Record):
    name: str
    value: Value
    shown: bool


class VariableChange(Record):
    outing: Place | None
    attempt: Count
    reason: str
    name: str
    old: Value | None
    new: Value | None
    created: Moment


class Journal(Record):
    text: Annotated[str, Meta(max_length=MOST_STORED)]


class Export(Record):
    format: str
    version: int
    campaign: Campaign
    players: list[Player]
    adventurers: list[Adventurer]
    belongings: list[Belonging]
    picks: list[Pick]
    chapters: list[Chapter]
    paths: list[Path]
    votes: list[Vote]
    wares: list[Ware]
    deals: list[Deal]
    lots: list[Lot]
    outings: list[Outing]
    attendances: list[Attendance]
    entries: list[Entry]
    adventures: dict[str, str]
    """The adventure files that the chapters name, by id, unless tqt comes with them."""
    tables: Sequence[TableCopy]
    switches: list[Switch] = field(default_factory=list)
    variations: list[Variation] = field(default_factory=list)
    followers: list[Follower] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    variable_changes: list[VariableChange] = field(default_factory=list)
    cards: list[Packed] = field(default_factory=list)
    """All that it plays with, less those that are as tqt ships them."""
    journals: list[Journal] = field(default_factory=list)
    """The party's, if it has written one. Private notes are in no export."""
    portraits: list[bytes] = field(default_factory=list)
    """Those that the campaign's personas name."""


class Section(NamedTuple):
    """A list of the file, and the model whose rows it holds."""

    name: str
    record: type[Record]
    model: type[Model]
    to_campaign: str = "campaign"
    links: dict[str, str] = {}
    """Each field that is a `Place`, with the list that it points into."""

    def of(self, export: Export) -> list[Any]:
        rows: list[Any] = getattr(export, self.name)
        return rows


_OWNED = "adventurer__campaign"
_WHO = {"adventurer": "adventurers"}

# Each comes after those that it points into.
SECTIONS = (
    Section("players", Player, models.Player),
    Section("adventurers", Adventurer, models.Adventurer, links={"player": "players"}),
    Section("belongings", Belonging, models.Belonging, _OWNED, _WHO),
    Section("followers", Follower, models.Follower, _OWNED, _WHO),
    Section("picks", Pick, models.Pick, _OWNED, _WHO),
    Section("chapters", Chapter, models.Chapter),
    Section(
        "paths", Path, models.Path, "source__campaign", {"source": "chapters", "target": "chapters"}
    ),
    Section(
        "votes", Vote, models.Vote, "player__campaign", {"player": "players", "chapter": "chapters"}
    ),
    Section("wares", Ware, models.Ware),
    Section("deals", Deal, models.Deal, _OWNED, _WHO | {"partner": "adventurers"}),
    Section("lots", Lot, models.Lot, f"deal__{_OWNED}", {"deal": "deals"}),
    Section(
        "outings",
        Outing,
        models.Outing,
        links={"chapter": "chapters", "planned": "chapters", "table": "tables"},
    ),
    Section(
        "attendances",
        Attendance,
        models.Attendance,
        _OWNED,
        _WHO | {"outing": "outings", "player": "players"},
    ),
    Section("entries", Entry, models.Entry, _OWNED, _WHO | {"outing": "outings"}),
    Section("switches", Switch, models.Switch),
    Section("variations", Variation, models.Variation, links={"outing": "outings"}),
    Section("variables", Variable, models.Variable),
    Section("variable_changes", VariableChange, models.VariableChange, links={"outing": "outings"}),
    Section("journals", Journal, models.Journal),
)
