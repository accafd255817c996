"""A synthetic box of cards, typed into a workbook as its owner would. No printed card is in it."""

from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Font

# Name, attack, defense, move, LP, MP, magic, abilities, equipment
ADVENTURERS = [
    ("Berserker", 2, 2, 12, 8, 2, None, "Fury, Thick Skin", "Bearded Axe"),
    ("Tunneler", 2, 2, 8, 7, 3, None, "Trap Lore, Tinkerer", "Miner's Pick, Steel Cap"),
    ("Pathfinder", 2, 2, 12, 6, 4, None, "Far Sight", "Skinning Knife, Yew Bow"),
    ("Stormcaller", 1, 2, 10, 4, 7, 3, "Deep Breath", "Ash Staff, Blue Tonic"),
    ("Templar", 2, 2, 9, 7, 3, None, "Laying on of Hands", "Knightly Sword, Kite of Oak"),
    ("Duelist", 2, 2, 12, 6, 4, 1, "Fleet", "Rapier"),
    ("Footpad", 2, 3, 12, 5, 4, None, "Trap Lore, Fleet", "Skinning Knife, Sling"),
    ("Herbwife", 1, 2, 10, 5, 6, 2, "Strong Liver", "Ash Staff, Red Tonic"),
]
# Name, attack, defense, move, LP, MP, abilities, equipment, tags
HENCHMEN = [
    ("Goblin", 2, 1, 10, 1, 1, None, "Skinning Knife", None),
    ("Orc", 3, 2, 8, 1, 2, None, None, None),
    ("Skeleton", 2, 2, 6, 1, None, "Lifeless", None, "Undead"),
    ("Zombie", 2, 3, 4, 1, None, "Lifeless", None, "Undead, Mindless dead"),
    ("Cave Newt", 1, 2, 6, 2, None, None, None, "Beast, Swamp"),
    ("Bog Lurker", 2, 2, 6, 2, 1, "Venomous", None, "Swamp"),
    ("Dire Bat", 1, 1, 14, 1, 1, None, None, "Beast"),
    ("Kobold", 1, 1, 10, 1, 1, None, "Sling", None),
    ("Hobgoblin", 2, 2, 8, 2, 2, None, "Rapier", None),
    ("Gnoll", 3, 2, 8, 2, 1, None, None, None),
    ("Ghoul", 2, 2, 8, 2, None, "Venomous", None, "Undead"),
    ("Wight", 3, 3, 6, 2, None, "Lifeless", None, "Undead"),
    ("Cultist", 1, 2, 8, 1, 3, None, "Skinning Knife", None),
    ("Brigand", 2, 2, 8, 2, 2, None, None, None),
    ("Brigand Archer", 1, 1, 8, 1, 2, None, "Yew Bow", None),
    ("Tomb Beetle", 1, 4, 4, 1, None, None, None, "Beast"),
    ("Grey Wolf", 2, 1, 12, 1, 1, None, None, "Beast"),
    ("Fen Viper", 1, 1, 8, 1, 1, "Venomous", None, "Beast, Swamp"),
    ("Clay Man", 3, 4, 4, 3, None, None, None, None),
    ("Imp", 1, 2, 12, 1, 3, None, None, None),
    ("Lizard Guard", 2, 3, 6, 2, 2, None, "Kite of Oak", "Swamp"),
    ("Powder Toad", 1, 1, 4, 1, 1, "Bursts", None, "Beast, Swamp"),
    ("Harpy", 2, 2, 12, 2, 2, None, None, None),
    ("Black Guard", 3, 3, 6, 3, 3, None, "Knightly Sword", None),
]
ANTAGONISTS = [
    ("Marsh King", 4, 4, 8, 6, 3, "Thick Skin", None, "Swamp"),
    ("Bone Abbot", 3, 3, 6, 5, 6, "Lifeless", "Ash Staff", "Undead"),
    ("Brigand Queen", 4, 3, 10, 5, 4, "Fleet", "Rapier", None),
    ("Hill Giant", 5, 3, 6, 9, 1, "Fury", None, "Large"),
    ("Mother of Bats", 3, 2, 14, 4, 4, None, None, "Beast"),
    ("The Pale Duke", 5, 5, 8, 8, 6, "Mends", "Knightly Sword", "Undead"),
]
# Name, slot, attack, defense, shot, price, on hit
GEAR = [
    ("Bearded Axe", "weapon", 1, None, None, 250, None),
    ("Miner's Pick", "weapon", 1, None, None, 150, None),
    ("Skinning Knife", "weapon", None, None, None, 25, None),
    ("Ash Staff", "weapon", 1, None, None, 60, None),
    ("Knightly Sword", "weapon", 1, None, None, 250, None),
    ("Rapier", "weapon", 1, None, None, 200, None),
    ("Great Maul", "weapon", 2, None, None, 450, "Lose action points (1)"),
    ("Barbed Spear", "weapon", 1, None, None, 300, "Gain a condition (Bleeding; Turns: 2)"),
    ("Flail", "weapon", 2, None, None, 400, None),
    ("Lead Sap", "weapon", None, None, None, 40, "Lose MP (1)"),
    ("Yew Bow", "weapon", None, None, 2, 200, None),
    ("Sling", "weapon", None, None, 1, 30, None),
    ("Arbalest", "weapon", None, None, 4, 550, None),
    ("Kite of Oak", "shield", None, 1, None, 120, None),
    ("Tower of Iron", "shield", None, 2, None, 400, None),
    ("Steel Cap", "helmet", None, 1, None, 120, None),
    ("Great Helm", "helmet", None, 1, None, 150, None),
    ("Quilted Coat", "armor", None, 1, None, 200, None),
    ("Ring Coat", "armor", None, 1, None, 450, None),
    ("Full Harness", "armor", None, 2, None, 850, None),
    ("Hare's Foot", "trinket", None, 1, None, 600, None),
    ("Wolf Tooth", "trinket", 1, None, None, 700, None),
]
POTIONS = [
    ("Red Tonic", 100, "Regain LP (4)"),
    ("Blue Tonic", 100, "Regain MP (3)"),
    ("Green Tonic", 80, "Shed harmful conditions"),
    ("Small Beer", 20, "regain lp 1"),
    ("Quicksilver", 200, "Gain action points (1)"),
    ("Bull's Blood", 150, "Gain a condition (Mighty; Turns: 2)"),
    ("Bark Tea", 150, "Gain a condition (Barkskin; Turns: 3)"),
    ("Elixir", 500, "Regain LP (4); Regain MP (4)"),
]
ABILITIES = [
    ("Fury", 1, None, None, None, None, None),
    ("Thick Skin", None, 1, None, None, None, None),
    ("Fleet", None, None, 2, None, None, None),
    ("Trap Lore", None, None, None, "Find traps and secret doors (3)", 1, None),
    ("Far Sight", None, None, None, "Find traps and secret doors (5)", 1, None),
    ("Deep Breath", None, None, None, "Regain MP (2)", 1, None),
    ("Laying on of Hands", None, None, None, "Regain LP (2)", 2, None),
    ("Strong Liver", None, None, None, "Shed harmful conditions", 1, None),
    ("Venomous", None, None, None, None, None, None),
    ("Mends", None, None, None, None, None, None),
    (
        "Bursts",
        *[None] * 5,
        "Any one figure dies (Then: Do something to other figures "
        "(Who: (Within so many squares of the figure: 1); Then: Lose LP (1)))",
    ),
    ("Second Try", *[None] * 5, "The attacker's dice are down (Then: Reroll dice; Times: 1)"),
]
_PASSIVE = {"Venomous": ("Gain a condition (Poisoned; Turns: 2)", None)}
_PASSIVE["Mends"] = None, "Regain LP (1)"
CONDITIONS = [
    ("Bleeding", None, None, "yes", "Lose LP (1)"),
    ("Mighty", 2, None, None, None),
    ("Barkskin", None, 2, None, None),
    ("Mired", None, -1, "yes", None),
    ("Rattled", -1, None, "yes", None),
]
_ELEMENTS = {"Aer": "Gale", "Ignis": "Cinder", "Terra": "Flint", "Aqua": "Brine", "Chaos": "Gloom"}
_SPELLS = [
    ("Dart", 1, "An enemy", "Suffer combat dice (2)", "Two dice against one enemy."),
    ("Lance", 3, "An enemy", "Lose LP (2)", "-2 LP, with no defense."),
    ("Balm", 2, "A friend", "Regain LP (3)", "+3 LP to a friend."),
    ("Mantle", 2, "A friend", "Gain a condition (Barkskin; Turns: 2)", "+2 defense dice."),
    ("Snare", 2, "An enemy", "Gain a condition (Mired); Lose action points (1)", "It sticks."),
]
TREASURE = [
    *((f"Purse of {n}", f"Gain gold ({n})", 2) for n in (10, 15, 20, 25, 35, 50, 75, 100)),
    ("Forgotten Tonic", "Gain an item (Red Tonic)", 2),
    ("Dusty Phial", "Gain an item (Blue Tonic)", 1),
    ("Lucky Find", "Gain an item (Hare's Foot)", 1),
    ("Rusty Nail", "Lose LP (1)", 2),
    ("Loose Flagstone", "Fall down; Make noise", 1),
    ("Newt in the Jar", "A monster appears (Cave Newt)", 2),
    ("Bad Air", "Gain a condition (Rattled; Turns: 2)", 1),
    ("Dry Biscuit", "Regain LP (1)", 1),
]
FATES = [
    ("True Aim", "Heroic", "Skull", None, None),
    ("Stand Fast", "Heroic", "Kite shield", None, None),
    ("Fortune's Child", "Heroic", "Crown", None, None),
    ("Catch Your Breath", "Heroic", None, "Regain LP (2)", None),
    ("Cramp", "Ill-Fated", None, "Lose action points (1)", "An enemy"),
    ("Cold Sweat", "Ill-Fated", None, "Gain a condition (Rattled)", "An enemy"),
    ("Banana Skin", "Ill-Fated", None, "Fall down", "An enemy"),
    ("Dark Vigor", "Ill-Fated", None, "Regain LP (1)", "A friend"),
]
PROPS = [
    ("Idol", None, "x", 2),
    ("Trough", "x", None, 1),
    ("Loom", None, None, 1),
    ("Hay Bale", "x", None, 1),
    ("Iron Maiden", None, "x", 2),
    ("Bell", None, None, 2),
]


def box_sheets():
    """The header and the rows of each sheet: 140 cards, of which a few replace stand-ins."""
    figure = ["Attack", "Defense", "Move", "LP", "MP"]
    spells = [
        (f"{word} {name}", element, cost, target, effects, text)
        for element, word in _ELEMENTS.items()
        for name, cost, target, effects, text in _SPELLS
    ]
    return {
        "Adventurers": [["Name", *figure, "Magic", "Abilities", "Equipment"], *ADVENTURERS],
        "Monsters": [
            ["Name", "Kind", *figure, "Abilities", "Equipment", "Tags"],
            *((name, "henchman", *rest) for name, *rest in HENCHMEN),
            *((name, "antagonist", *rest) for name, *rest in ANTAGONISTS),
        ],
        "Equipment": [["Name", "Slot", "Attack", "Defense", "Shot", "Price", "On hit"], *GEAR],
        "Potions": [["Name", "Price", "Use effects"], *POTIONS],
        "Abilities": [
            ["Name", *figure[:3], "Use effects", "Uses", "Rules", "On hit", "Each turn"],
            *((*row, *_PASSIVE.get(row[0], ())) for row in ABILITIES),
        ],
        "Conditions": [["Name", "Attack", "Defense", "Harmful", "Each turn"], *CONDITIONS],
        "Spells": [["Name", "Element", "Cost", "Target", "Effects", "Text"], *spells],
        "Treasure": [["Name", "Effects", "Copies"], *TREASURE],
        "Fate": [["Name", "Deck", "Face", "Effects", "Target"], *FATES],
        "Props": [["Name", "Jumpable", "Blocks sight", "Cover"], *PROPS],
    }


def workbook(sheets, title=None):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in ([[f"{title}: {name}"], []] if title else []) + list(rows):
            sheet.append(row)
        sheet["A1"].font = Font(bold=True)
    book.save(file)
    return file.getvalue()


def box_workbook() -> bytes:
    return workbook(box_sheets(), title="Our box")
