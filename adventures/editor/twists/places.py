"""Twists of the ground, and of what happens in certain places."""

from django.utils.translation import gettext_lazy as lazy

from adventures.editor.twists.twist import (
    WHICH_SQUARES,
    Twist,
    card,
    compare,
    number,
    square,
    squares,
)
from tqt.engine.words import gettext_noop as _

TWISTS = (
    Twist(
        "ambush", _("An ambush"), _("Monsters appear when the party enters a room."), "i-warning",
        asks={
            "room": square(_("The room that is entered")),
            "at": square(_("Where they arrive")),
            "kind": card(_("Kind"), "monster", "goblin"),
            "count": number(_("How many"), 3, 12),
        },
        adds={"triggers": [{"when": "enter", "at": "$room", "then": [
            {"do": "reinforce", "kind": "$kind", "where": {"at": "$at"}, "count": "$count"},
        ]}]},
    ),
    Twist(
        "wandering", _("A wandering monster"),
        _("A treasure card that would bring a monster brings yours instead."), "i-warning",
        asks={
            "kind": card(_("Kind"), "monster", "orc"),
            "count": number(_("How many"), 1, 12),
        },
        adds={"triggers": [
            {"when": "draws", "times": 0, "provided": [{"if": "card_brings_monster"}], "then": [
                {"do": "prevent"},
                {"do": "reinforce", "kind": "$kind", "where": {}, "count": "$count"},
            ]},
        ]},
    ),
    Twist(
        "alarm", _("An alarm"), _("Stepping on a square opens every door and reveals the map."),
        "i-noise",
        asks={"at": square(_("Which square"))},
        adds={"triggers": [{"when": "step", "at": "$at", "then": [
            {"do": "read", "text": lazy("An alarm rings through every hall.")},
            {"do": "open_doors"},
            {"do": "reveal_map"},
        ]}]},
    ),
    Twist(
        "stones", _("Falling stones"),
        _("On each entry to some squares, an adventurer rolls a die and may be wounded."), "i-dice",
        asks={"squares": WHICH_SQUARES, "roll": number(_("Lowest roll that wounds"), 4, 6)},
        names={"area": ("areas", _("Falling stones"))},
        adds={
            "areas": [{"name": "$area", "squares": "$squares"}],
            "triggers": [
                {"when": "step", "area": "$area", "times": 0,
                 "provided": [compare({"number": "roll"}, ">=", "$roll")],
                 "then": [{"do": "wound", "lp": 1}]},
            ],
        },
    ),
    Twist(
        "teleporter", _("A teleporter"), _("Whoever steps on one square is sent to another."),
        "i-exchange",
        asks={"at": square(_("Which square")), "to": square(_("Where it leads"))},
        adds={"triggers": [
            {"when": "step", "at": "$at", "times": 0,
             "then": [{"do": "teleport_to", "to": {"at": "$to"}}]},
        ]},
    ),
    Twist(
        "cave_in", _("A cave-in"),
        _("A passage is blocked once every adventurer is in the room beyond it."), "i-pit",
        asks={"at": square(_("The room beyond it")), "squares": squares(_("The passage"))},
        names={"area": ("areas", _("Passage"))},
        adds={
            "areas": [{"name": "$area", "squares": "$squares"}],
            "triggers": [
                {"when": "enter", "at": "$at",
                 "provided": [
                     {"if": "stands", "where": {"at": "$at", "room": True}, "all": True,
                      "who": {"side": "adventurers"}},
                 ],
                 "then": [{"do": "block", "where": {"area": "$area"}}]},
            ],
        },
    ),
    Twist(
        "gas", _("Spreading gas"),
        _("Gas fills one more room each round, and wounds whoever ends a turn in it."), "i-poison",
        asks={"at": square(_("Where it starts")), "round": number(_("From round"), 3)},
        names={"gas": ("terrains", _("Poison gas"))},
        adds={
            "terrains": [{"name": "$gas", "look": "gas", "ending": [{"do": "wound", "lp": 1}]}],
            "triggers": [
                {"when": "round", "times": 0,
                 "provided": [compare({"number": "round"}, ">=", "$round")],
                 "then": [{"do": "spread_terrain", "terrain": "$gas", "at": "$at"}]},
            ],
        },
    ),
)  # fmt: skip
