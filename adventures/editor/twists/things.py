"""Twists of doors, and of what the party carries."""

from django.utils.translation import gettext_lazy as lazy

from adventures.editor.twists.twist import (
    WHICH_DOOR,
    WHICH_MONSTER,
    Twist,
    number,
    square,
    squares,
    text,
)
from tqt.engine.words import gettext_noop as _

TWISTS = (
    Twist(
        "key", _("A lock and its key"), _("A door opens only for whoever carries its key."),
        "i-door",
        asks={"door": WHICH_DOOR, "at": square(_("Where the key lies"))},
        names={"key": ("objects", _("Brass key"))},
        changes={"door": {"key": "$key"}},
        adds={"objects": [{"name": "$key", "drawing": "key", "squares": ["$at"]}]},
    ),
    Twist(
        "jailer", _("A jailer with the key"), _("A monster carries the key to a locked door."),
        "i-skull",
        asks={"door": WHICH_DOOR, "monster": WHICH_MONSTER},
        names={"key": ("objects", _("Iron key"))},
        changes={"door": {"key": "$key"}},
        adds={"objects": [{"name": "$key", "drawing": "key", "carried_by": "$monster"}]},
    ),
    Twist(
        "stuck", _("A stuck door"), _("It takes an action and enough hits to force a door."),
        "i-wrench",
        asks={"door": WHICH_DOOR, "hits": number(_("Hits that force it"), 2, 9)},
        changes={"door": {"force": "$hits"}},
    ),
    Twist(
        "throne", _("A door behind the throne"),
        _("No search finds a secret door, until a search for treasure in a room opens it."),
        "i-search",
        asks={"door": WHICH_DOOR, "at": square(_("The room that is searched"))},
        changes={"door": {"state": "secret", "unsearchable": True}},
        adds={"triggers": [
            {"when": "search", "at": "$at", "search": "treasure",
             "then": [{"do": "open", "door": "$door"}]},
        ]},
    ),
    Twist(
        "riddle", _("A riddle"),
        _("The right word opens a locked door. A wrong one costs a life point."), "i-mind",
        asks={
            "door": WHICH_DOOR,
            "at": square(_("The square from which it is read")),
            "question": text(_("The riddle")),
            "word": text(_("The right word"), 30),
        },
        changes={"door": {"locked": True}},
        adds={"triggers": [
            {"when": "action", "label": lazy("Read the riddle"), "place": {"at": "$at"}, "times": 0,
             "provided": [{"if": "door_is", "door": "$door", "state": "shut"}],
             "then": [
                 {"do": "riddle", "question": "$question", "words": ["$word"],
                  "then": [{"do": "open", "door": "$door"}],
                  "otherwise": [{"do": "wound", "lp": 1}]},
             ]},
        ]},
    ),
    Twist(
        "chests", _("Heavy chests"),
        _("Every chest must be carried to an exit, one at a time and slowly."), "i-chest",
        asks={"squares": squares(_("Where the chests lie"))},
        names={"chest": ("objects", _("Iron chest"))},
        adds={
            "objects": [
                {"name": "$chest", "drawing": "chest", "squares": "$squares", "heavy": True,
                 "move_dice": 1},
            ],
            "objectives": [
                {"id": "$goal", "text": lazy("Carry the chests to the exit."),
                 "achieved_if": [{"if": "all_delivered", "object": "$chest"}],
                 "progress": {"number": "objects", "object": "$chest", "that_are": "delivered"}},
            ],
        },
    ),
    Twist(
        "stripped", _("Stripped of their gear"),
        _("The party starts with nothing. Each gets their own back on entering a room."),
        "i-disarmed",
        asks={"at": square(_("The room with their gear"))},
        adds={"triggers": [
            {"when": "start", "then": [{"do": "take_gear", "until": "given_back"}]},
            {"when": "enter", "at": "$at", "per_figure": True, "then": [{"do": "return_gear"}]},
        ]},
    ),
    Twist(
        "button", _("A button for the Warlock"),
        _("You get a button that opens a door whenever you choose."), "i-lever",
        asks={"door": WHICH_DOOR, "label": text(_("Words on the button"), 40)},
        adds={"triggers": [
            {"when": "button", "label": "$label", "then": [{"do": "open", "door": "$door"}]},
        ]},
    ),
)  # fmt: skip
