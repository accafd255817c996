"""Twists of monsters, and of people who are no enemies."""

from django.utils.translation import gettext_lazy as lazy

from adventures.editor.twists.twist import (
    WHICH_MONSTER,
    Twist,
    card,
    compare,
    door,
    has,
    number,
    square,
    text,
    variable,
)
from tqt.engine.words import gettext_noop as _

TWISTS = (
    Twist(
        "champion", _("A champion"), _("One monster has a name, more life and a stronger attack."),
        "i-attack",
        asks={
            "monster": WHICH_MONSTER,
            "name": text(_("Its own name"), 40),
            "lp": number(_("Life points"), 4, 20),
            "dice": number(_("Extra attack dice"), 1, 6, 0),
        },
        names={"rule": ("standing", _("Champion"))},
        changes={"monster": {"name": "$name", "lp": "$lp"}},
        adds={"standing": [
            {"name": "$rule", "who": {"tag": "$monster"}, "have": {"attack": "$dice"}},
        ]},
    ),
    Twist(
        "hides", _("Thick hides"), _("Every monster of one kind has more defense dice."),
        "i-defence",
        asks={
            "kind": card(_("Kind"), "monster", "goblin"),
            "dice": number(_("Extra defense dice"), 1, 6),
        },
        names={"rule": ("standing", _("Thick hides"))},
        adds={"standing": [
            {"name": "$rule", "who": {"kind": "$kind"}, "have": {"defense": "$dice"},
             "shown": True},
        ]},
    ),
    Twist(
        "statue", _("A living statue"),
        _("A monster sleeps until a door opens, and cannot be harmed until it has acted."),
        "i-sleep",
        asks={"monster": WHICH_MONSTER, "door": door(_("The door that wakes it"))},
        names={
            "awake": ("variables", _("Awake")),
            "asleep": ("standing", _("Asleep")),
            "stone": ("standing", _("Still stone")),
        },
        adds={
            "variables": [{"name": "$awake"}],
            "triggers": [
                {"when": "open", "door": "$door", "then": [{"do": "set", "variable": "$awake"}]},
            ],
            "standing": [
                {"name": "$asleep", "who": {"tag": "$monster"}, "have": {"dormant": True},
                 "provided": [compare(variable("$awake"), "=", 0)]},
                {"name": "$stone", "who": {"tag": "$monster"}, "have": {"invulnerable": True},
                 "provided": [
                     {"if": "has_acted", "actions": ["movement", "attack"], "yet_to": True},
                 ]},
            ],
        },
    ),
    Twist(
        "bane", _("Only one weapon"),
        _("No spell affects a monster, and only one weapon wounds it. Hide that weapon somewhere."),
        "i-ban",
        asks={
            "monster": WHICH_MONSTER,
            "item": card(_("The weapon"), "item", "last_word"),
        },
        names={"rule": ("standing", _("Charmed life"))},
        adds={"standing": [
            {"name": "$rule", "who": {"tag": "$monster"}, "shown": True,
             "have": {"immune": ["spell"], "harmed_by": ["$item"]}},
        ]},
    ),
    Twist(
        "bounty", _("A bounty"), _("Each kill of one kind of monster pays gold."), "i-coin",
        asks={"kind": card(_("Kind"), "monster", "goblin"), "gold": number(_("Gold coins"), 10)},
        adds={"triggers": [
            {"when": "kills", "actor": {"side": "party"}, "victim": {"kind": "$kind"}, "times": 0,
             "then": [{"do": "gold", "coins": "$gold"}]},
        ]},
    ),
    Twist(
        "vanishing", _("A villain who vanishes"),
        _("When it is down to so many life points, a monster vanishes to another square."),
        "i-eye-off",
        asks={
            "monster": WHICH_MONSTER,
            "at": square(_("Where it goes")),
            "lp": number(_("Life points"), 1, 20),
        },
        adds={"triggers": [
            {"when": "wounded", "victim": {"tag": "$monster"},
             "provided": [compare({"number": "value", "what": "lp"}, "<=", "$lp")],
             "then": [{"do": "teleport_to", "to": {"at": "$at"}}]},
        ]},
    ),
    Twist(
        "rising", _("It rises again"),
        _("The first time that a monster would die, it rises with so many life points."),
        "i-attack",
        asks={"monster": WHICH_MONSTER, "lp": number(_("Life points"), 2, 20)},
        adds={"triggers": [
            {"when": "wounded", "victim": {"tag": "$monster"}, "per_figure": True,
             "provided": [compare({"number": "value", "what": "lp"}, "=", 0)],
             "then": [
                 {"do": "read", "text": lazy("It falls, and rises again!")},
                 {"do": "change_value", "what": "lp", "how": "to", "value": "$lp"},
                 {"do": "heal", "lp": "$lp"},
             ]},
        ]},
    ),
    Twist(
        "waves", _("Reinforcements"), _("From a certain round, more monsters arrive each round."),
        "i-people",
        asks={
            "at": square(_("Where they arrive")),
            "kind": card(_("Kind"), "monster", "orc"),
            "count": number(_("How many each round"), 2, 8),
            "round": number(_("From round"), 3),
            "times": number(_("For how many rounds"), 5, 20),
        },
        adds={"triggers": [
            {"when": "round", "times": "$times",
             "provided": [compare({"number": "round"}, ">=", "$round")],
             "then": [
                 {"do": "reinforce", "kind": "$kind", "where": {"at": "$at"}, "count": "$count"},
             ]},
        ]},
    ),
    Twist(
        "prisoner", _("A prisoner to rescue"),
        _("Opening a cell frees a prisoner, who must get out alive."), "i-exit",
        asks={
            "at": square(_("Where the prisoner is")),
            "door": door(_("The door of the cell")),
            "name": text(_("The prisoner's name"), 40),
        },
        names={"group": ("tags", "prisoner")},
        adds={
            "monsters": [{"kind": "prisoner", "at": "$at", "name": "$name", "tag": "$group"}],
            "triggers": [{"when": "open", "door": "$door", "then": [
                {"do": "for", "who": {"tag": "$group"},
                 "then": [{"do": "change_side", "side": "ally"}]},
            ]}],
            "objectives": [
                {"id": "$goal", "text": lazy("Get the prisoner out alive."), "failure_ends": True,
                 "achieved_if": [has("left", "$group")],
                 "failed_if": [has("eliminated", "$group")]},
            ],
        },
    ),
    Twist(
        "informer", _("Somebody to talk to"),
        _("A figure is no enemy, and sells a piece of news to whoever talks to it."), "i-scroll",
        asks={
            "monster": square(_("Which figure")),
            "question": text(_("What it says first")),
            "news": text(_("What it tells for gold")),
            "gold": number(_("Price in gold coins"), 50, 9999, 0),
        },
        changes={"monster": {"side": "neutral"}},
        adds={"triggers": [{"when": "talk", "victim": {"tag": "$monster"}, "times": 0, "then": [
            {"do": "ask", "question": "$question", "answers": [
                {"text": lazy("Tell us more."), "gold": "$gold",
                 "then": [{"do": "read", "text": "$news"}]},
                {"text": lazy("Farewell.")},
            ]},
        ]}]},
    ),
    Twist(
        "pedlar", _("A pedlar"),
        _("A figure is no enemy, and sells an item. Add more wares under Shops."), "i-tankard",
        asks={
            "monster": square(_("Which figure")),
            "item": card(_("Item"), "item", "healing_draught"),
            "price": number(_("Price in gold coins"), 40, 9999),
        },
        names={"shop": ("shops", _("Pedlar"))},
        changes={"monster": {"side": "neutral"}},
        adds={"shops": [
            {"name": "$shop", "keeper": {"tag": "$monster"},
             "wares": [{"item": "$item", "price": "$price"}]},
        ]},
    ),
)  # fmt: skip
