"""Twists of what the party must do, and of what it earns."""

from django.utils.translation import gettext_lazy as lazy

from adventures.editor.twists.twist import (
    WHICH_MONSTER,
    Twist,
    card,
    nobody,
    number,
    square,
    text,
)
from tqt.engine.words import gettext_noop as _

_MONSTERS = {"number": "count", "who": {"side": "monsters"}}

TWISTS = (
    Twist(
        "slay", _("Defeat the villain"), _("The mission is to kill one monster, or its group."),
        "i-flag",
        asks={"monster": WHICH_MONSTER, "text": text(_("What the party must do"))},
        adds={"objectives": [
            {"id": "$goal", "text": "$text", "achieved_if": [nobody(tag="$monster")]},
        ]},
    ),
    Twist(
        "clear", _("Kill them all"),
        _("The mission is to kill every monster. The party sees how many known ones are left."),
        "i-skull",
        asks={},
        adds={"objectives": [
            {"id": "$goal", "text": lazy("Kill every monster."), "left": _MONSTERS,
             "achieved_if": [nobody(side="monsters")]},
        ]},
    ),
    Twist(
        "countdown", _("A race against time"),
        _("The party must be out by a certain round. Every screen shows the countdown."),
        "i-hourglass",
        asks={"round": number(_("The last round"), 12)},
        adds={"objectives": [
            {"id": "$goal", "text": lazy("Get out in time."), "at_end": True,
             "last_round": "$round", "failure_ends": True},
        ]},
    ),
    Twist(
        "guarded", _("A guarded find"),
        _("A search of a room finds an item only once a monster, or its group, is dead."), "i-ring",
        asks={
            "at": square(_("The room that is searched")),
            "monster": WHICH_MONSTER,
            "item": card(_("Item"), "item", "healing_draught"),
        },
        adds={"triggers": [
            {"when": "search", "at": "$at", "search": "treasure",
             "provided": [nobody(tag="$monster")], "then": [{"do": "give", "item": "$item"}]},
        ]},
    ),
    Twist(
        "pay", _("A reward"), _("On a win, the survivors share a sum of gold."), "i-gem",
        asks={"gold": number(_("Gold coins"), 240, 9999)},
        adds={"rewards": [{"text": lazy("The promised pay"), "gold": "$gold", "shared": True}]},
    ),
)  # fmt: skip
