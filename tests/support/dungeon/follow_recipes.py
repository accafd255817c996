"""Follows the recipes for the parts of special rules, and prints what became of them, as JSON.

It needs an interpreter of its own, since a definition must come before the first decoding. Its
argument is an empty folder, which stands in for the source tree.
"""

import json
import re
import sys
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import django
from django.utils import translation

RECIPES = Path(__file__).parents[3] / "docs" / "recipes.md"
FOLDERS = "effects|triggers|predicates|quantities"
EXAMPLE = re.compile(rf"```python\n( *# (\S+/(?:{FOLDERS})/\S+\.py)\n.*?) *```", re.DOTALL)


def install(folder):
    """Writes the examples' modules, and returns the source of their tests."""
    tests = []
    for block, name in EXAMPLE.findall(RECIPES.read_text(encoding="utf-8")):
        if name.startswith("tests/"):
            tests.append(dedent(block))
            continue
        file = folder / name
        file.parent.mkdir(parents=True)
        file.write_text(dedent(block), encoding="utf-8")
        import_module(".".join(name.split("/")[:-1])).__path__.append(str(file.parent))
    return tests


def run(tests):
    found = {}
    for source in tests:
        exec(source, found)
    names = [name for name in found if name.startswith("test_")]
    for name in names:
        found[name]()
    return names


def observe():
    import msgspec

    from adventures.editor.schema import describe
    from adventures.fields.describe import Fields
    from tests.support.adventures.documents import build
    from tests.support.dungeon.stage import words
    from tqt.dungeon.checking import check
    from tqt.dungeon.content import bundled
    from tqt.dungeon.model.cards import Power
    from tqt.dungeon.wording import Wording
    from tqt.engine.words import speak

    def adventure(coins=20, **fields):
        then = [{"do": "rob", "coins": coins}]
        return build(triggers=[{"when": "linger", "then": then, **fields}])

    def faults(adventure):
        return [speak(fault, translation) for fault in check.faults(adventure, bundled())]

    try:
        refusal = adventure(coins=1000) and ""
    except msgspec.ValidationError as error:
        refusal = str(error)
    sound, structs = adventure(at=[0, 0]), describe(bundled())["structs"]
    wording, [trigger] = Wording(sound, bundled(), str), sound.triggers
    effects = next(each for each in Fields(bundled()).of(Power) if each.name == "effects")
    return {
        "refusal": refusal,
        "faults": [faults(sound), faults(adventure())],
        "printed": [words(wording.event(trigger)), words(wording.consequence(trigger))],
        "editor": [structs["do:rob"]["label"], *(f["label"] for f in structs["do:rob"]["fields"])],
        "terms": [structs[name]["label"] for name in ("if:penniless", "number:open_door_count")],
        "whens": dict(structs["Trigger"]["fields"][0]["options"]),
        "compendium": effects.choices,
        "at_the_table": rob_by_hand(),
    }


def rob_by_hand():
    from tests.support.dungeon.screens import screen
    from tests.support.dungeon.stage import Stage, words
    from tqt.engine.commands import Refusal
    from tqt.engine.seats import GAME_MASTER

    stage = Stage("H m")
    stage["hero"].gold = 30
    shown = screen(stage, GAME_MASTER, section="effects")
    seen = ["Take gold away" in shown["effect-menu"], shown["effect-do-rob"]]
    for figure, coins in (("hero", 1000), ("m1", 5), ("hero", 5)):
        try:
            stage.do("effect:rob", "effects", figures=figure, coins=coins)
            seen.append(stage.log()[-1])
        except Refusal as refusal:
            seen.append(words(refusal.reason.message))
    return seen


if __name__ == "__main__":
    tests = install(Path(sys.argv[1]))
    django.setup()
    print(json.dumps({"passed": run(tests), **observe()}))
