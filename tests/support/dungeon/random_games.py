"""The maps and parties on which random games are played."""

from functools import partial
from itertools import product
from pathlib import Path

import msgspec
from msgspec.structs import replace

import adventures
from tests.support.dungeon.random_play import WATCHDOG, some_switches
from tests.support.dungeon.special.random_rules import random_rules
from tests.support.dungeon.stage import content_with, draw
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.party import Carryover, Recruit
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER


def teaching_adventure(file, rng):
    return Scenario(msgspec.json.decode(file.read_bytes(), type=Adventure), bundled()), []


def cramped_map(rng):
    def when(event, *effects, **where):
        return {"when": event, "then": effects, **where}

    return draw(
        """
        > H F+m .|m
        B T v|= m?.
        / - + - - -
        , , m , ,+v
        """,
        sheets={
            "hero": {"items": ("arming_sword", "heater_shield"), "tags": ("barbarian",)},
            "minion": {"items": ("cleaver",)},
        },
        notes=[{"text": "Mind the step."}],
        objectives=[{"id": "rout", "text": "Rout them."}],
        triggers=[
            when("enter", {"do": "push"}, {"do": "wound", "lp": 1}, at=[1, 2]),
            when("enter", {"do": "fall"}, {"do": "hinder"}, at=[0, 2]),
            when("enter", {"do": "wound", "lp": 99}, at=[3, 2]),
            when("enter", {"do": "spawn", "kind": "minion", "at": [3, 0]}, at=[3, 0]),
            when("noise", {"do": "open", "door": [4, 1, "E"]}, {"do": "push"}, at=[4, 0]),
            when("noise", {"do": "disarm", "slots": ["weapon", "shield"]}, at=[0, 0]),
            when("open", {"do": "push"}, {"do": "heal", "lp": 2}, door=[2, 0, "E"]),
            when("reveal", {"do": "spawn", "kind": "villain", "at": [5, 2]}, at=[4, 2]),
            when("round", {"do": "reveal", "at": [5, 0]}, round=4),
            when("eliminated", {"do": "achieve", "objective": "rout"}, tag="villain"),
        ],
    )


def deathtrap(rng):
    """Every kind of trap and prop, among casters and archers who carry a bit of everything."""
    content = bundled()
    monsters = [kind for kind, s in content.sheets.items() if s.rank in ("henchman", "antagonist")]

    def loaded():
        items = ("sling", *rng.sample(sorted(content.items), 5))
        return {"items": tuple(dict.fromkeys(items)), "magic": 3, "mp": 9, "lp": 9}

    def trap(kind, x, y, **fields):
        return {"kind": kind, "at": [x, y], **fields}

    return draw(
        """
        > H . . = . m|. x
        F . . ~ . . .+. C
        . T . . . I v|y .
        - / - - - / - - ?
        L , , , , , , ,+m
        """,
        legend={"~": "abyss", "C": "chest", "L": "lever"}
        | dict(zip("xy", rng.sample(monsters, 2), strict=True)),
        sheets={kind: loaded() for kind in ("hero", "friend", "third", "villain")}
        | {"minion": {"items": ("sling", "buckler")}},
        content={
            "readings": {
                "metric": rng.choice(["manhattan", "euclidean", "octile", "chebyshev"]),
                "monsters_fumble": rng.random() < 0.8,
                "open_hands": rng.random() < 0.2,
            }
        },
        doors=[
            {"edge": [6, 1, "E"]},
            {"edge": [1, 2, "S"], "state": "open"},
            {"edge": [5, 2, "S"], "state": "open"},
            {"edge": [8, 2, "S"], "state": "secret"},
            {"edge": [7, 3, "E"], "lever": [0, 3]},
        ],
        rubble=[[6, 0, "E"]] if rng.random() < 0.3 else [],
        traps=[
            trap("pit", 2, 0),
            trap("deep_pit", 2, 2),
            trap("fireburst", 2, 1),
            trap("rock", 4, 1, also=[[4, 2]]),
            trap("spear", 1, 1),
            trap("spear", 8, 1),
            trap("axe", 1, 2, side="S"),
            trap("axe", 5, 0),
            trap("arrow", 3, 3, also=[[4, 3], [5, 3]]),
            trap("magic", 2, 1, then=[{"do": "forget"}, {"do": "push"}, {"do": "drain", "mp": 1}]),
            trap("magic", 7, 1),
        ],
        treasures=[
            {"at": [8, 1], "then": [{"do": "give", "item": "liquid_silver"}]},
            {"at": [3, 0], "then": [{"do": "gold", "coins": 77}]},
        ],
        hoards=[[0, 0], [7, 0]],
        lethal_abyss=rng.random() < 0.3,
    )


def campaign(rng):
    """The deathtrap again, for addicts who come straight from another adventure."""
    scenario, party = deathtrap(rng)
    spells = [id for id, spell in scenario.content.spells.items() if spell.element != "chaos"]
    carried = Carryover(tuple(rng.sample(spells, 4)), jammed=("sling",))
    recruits = [
        Recruit(
            kind,
            lp=rng.randint(4, 9),
            mp=rng.randint(4, 9),
            items=(*scenario.content.sheets[kind].items, "liquid_silver"),
            craving=craving,
            carryover=carryover,
            labels=("sling+enchanted", "liquid_silver+stale"),
            followers=("poacher",) if carryover is carried else (),
        )
        for kind, craving, carryover in zip(
            party, rng.sample([1, -2, -6], 3), (carried, Carryover(), Carryover()), strict=True
        )
    ]
    rng.shuffle(recruits)
    return replace(scenario, party=tuple(recruits), switches=("liquid_silver", "followers")), []


def arena(rng):
    """Close quarters with everything that an optional rule waits for."""
    content = bundled()
    large = [kind for kind, sheet in content.sheets.items() if "large" in sheet.tags]
    scrolls = [id for id, item in content.items.items() if item.deck == "scroll"]
    buried, *scrolls = rng.sample(scrolls, len(scrolls))

    def loaded():
        items = ("arming_sword", "sling", "liquid_silver", *rng.sample(scrolls, 2))
        dials = {"mp": rng.choice([3, 9]), "lp": rng.choice([2, 4, 9])}
        # A third action point lets a charge go the Whole Hog.
        dials["abilities"] = rng.choice([(), ("quick",)])
        # With so short a move, any step is a run-up.
        return {"items": items, "magic": 3, "max_move": rng.choice([2, 2, 12]), **dials}

    return draw(
        """
        > H m . . . . x .
        C F . . . m . . .
        . . T v . . . . .
        . . . . . I . . .
        - + - - - - - / -
        , , , y , , , , ,
        """,
        legend={"C": "chest", "x": rng.choice(large), "y": rng.choice(large)},
        sheets={kind: loaded() for kind in ("hero", "friend", "third")}
        | {"villain": {"magic": 3, "mp": rng.choice([3, 9]), "attack": 4}}
        | {"minion": {"items": ("sling",), "attack": 1}},
        content={"abilities": {"quick": {"name": "Quick", "ap": 1}}},
        traps=[{"kind": "pit", "at": [3, 1]}, {"kind": "rock", "at": [6, 2]}],
        treasures=[
            {"at": [0, 1], "then": [{"do": "give", "item": buried}]},
            {"at": [2, 3], "then": [{"do": "gold", "coins": 77}]},
        ],
        triggers=[{"when": "round", "round": 2, "then": [{"do": "learn"}]}],
    )


def wake(rng):
    """A party that is drunk, high and diseased by turns, with Holy Water among the undead."""
    ailments = ("drunk", "high", "diseased")
    mourner = {"items": ("holy_water",) * 3, "lp": 9, "mp": 9, "defense": 1}
    picture = """
        > H m F m T C .+.
        . m . m . m . .|v
        """
    # Searches and urges come only with no enemy in sight.
    scenario, party = draw(
        picture.replace("m", rng.choice("m.")),
        legend={"C": "cupboard"},
        sheets=dict.fromkeys(("hero", "friend", "third"), mourner)
        | {"minion": {"tags": ("undead",), "attack": 1, "lp": 4}},
        triggers=[
            {"when": "enter", "at": [x, y], "then": [{"do": "inflict", "condition": ailment}]}
            for x, y in product(range(8), range(2))
            for ailment in rng.sample(ailments, 2)
        ],
    )
    return replace(scenario, switches=("holy_water", *ailments)), party


def book(rng):
    """The bundled adventurers with no map, each carrying a bit of everything."""
    content = bundled()
    kinds = [kind for kind, sheet in content.sheets.items() if sheet.rank == "adventurer"]
    party = rng.sample(kinds, rng.choice([1, 3, 3, 3, 5]))

    def loaded(kind):
        items = (*content.sheets[kind].items, "sling", *rng.sample(sorted(content.items), 5))
        return {"items": tuple(dict.fromkeys(items)), "mp": rng.choice([4, 9])}

    sheets = {kind: loaded(kind) for kind in party}
    return Scenario(Adventure.from_the_book("A Trial"), content_with(sheets)), party


def book_campaign(rng):
    scenario, party = campaign(rng)
    return replace(scenario, adventure=Adventure.from_the_book("A Trial")), party


BUNDLED = sorted((Path(adventures.__file__).parent / "bundled").glob("*.json"))
SETTINGS = {file.stem: partial(teaching_adventure, file) for file in BUNDLED}
SETTINGS |= {"cramped": cramped_map, "deathtrap": deathtrap, "campaign": campaign}
SETTINGS |= {"arena": arena, "everything": arena, "wake": wake}


WITH_MINIATURES = {"book": book, "book-everything": book, "book-campaign": book_campaign}
WITH_MINIATURES |= {
    f"following-{name}": SETTINGS[name] for name in ("cramped", "campaign", "everything", "wake")
}
SETTINGS |= WITH_MINIATURES
SETTINGS |= {"special-rules": random_rules, "following-special-rules": random_rules}


def start(setting, seed, rng):
    scenario, party = SETTINGS[setting](rng)
    share = 1 if setting.endswith("everything") else rng.choice([0, 0.3, 0.6, 0.6, 0.9])
    switches = some_switches(rng, share, first=scenario.switches)
    game = TseuQuesT(replace(scenario, switches=switches), (WATCHDOG,))
    match = Match.start(game, seed.to_bytes(4))
    if setting.startswith("following"):
        match = match.submit(GAME_MASTER, Command("following", value="on")).match
    for seat in party:
        match = match.submit(GAME_MASTER, Command("join", seat)).match
    return match
