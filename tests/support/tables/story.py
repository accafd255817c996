"""An adventure with something to read at every turn."""

from tests.support.tables.bot_games import bot_adventure


def read(text):
    return {"do": "read", "text": text}


def story_adventure(**fields):
    """An orc is in the yard. The Warlock's notes are WREN and ROBIN, and a villain is next door."""
    return bot_adventure() | {
        "monsters": [
            {"kind": "orc", "at": [5, 0]},
            {"kind": "goblin_boss", "at": [9, 0], "name": "Grabbit", "tag": "boss"},
        ],
        "notes": [{"text": text, "letter": text[0], "at": [[2, 2]]} for text in ("WREN", "ROBIN")],
        "objectives": [{"id": "boss", "text": "Silence the landlord."}],
        "epilogue_won": "The yard is quiet at last.",
        "triggers": [{"when": "reveal", "at": [8, 1], "then": [read("Somebody counts coins.")]}],
        **fields,
    }
