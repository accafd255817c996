"""Playing a dungeon by tapping."""

import json

from playwright.sync_api import expect

from tests.support.browser.campaign import look


def enlist(ew, *adventurers):
    for adventurer in adventurers:
        ew.tap(f'[data-place="{adventurer}"] [data-verb="join"]')


def cast_any(screen, cards):
    """Hands are random, so cast the first spell that can be cast, and return its name."""
    card = screen(f"{cards} button.spell:not([aria-disabled])").first
    name, squares = card.locator("b").text_content(), card.get_attribute("data-squares")
    screen.tap(f"{cards} button.spell:not([aria-disabled])")
    if squares:
        expect(screen("#aiming")).to_be_visible()
        screen.tap_square(*map(int, squares.split()[0].split(",")))
    return name


def select(ew, figure):
    ew.tap(f'#party [data-select="{figure}"]')


def fight(attacker, ew, square, attack, defense):
    attacker.tap_square(*square)
    attacker.roll(*attack)
    ew.roll(*defense)


def move(phone, faces, *waypoints, verb="move"):
    phone.act(verb)
    phone.roll(*faces)
    for point in waypoints:
        if isinstance(point, str):
            phone.tap_door(point)
        else:
            phone.tap_square(*point)


def roll(screen, question, *faces, rest=None):
    """The rest of the dice all show `rest`."""
    expect(screen("#prompt h3")).to_contain_text(question)
    screen.roll(*faces, *[rest] * (screen("#prompt [data-slot]").count() - len(faces)))


def assert_fits(screen, name):
    """The page does not scroll, and no button of the action row is cut off."""
    look(screen, f"veteran-{name}")
    assert screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight"), name
    cut_off = """buttons => buttons.filter(button => {
        const box = button.getBoundingClientRect();
        return button.scrollWidth > box.width || box.right > innerWidth || box.bottom > innerHeight;
    }).map(button => button.textContent)"""
    assert screen("#actions button").evaluate_all(cut_off) == []


BRAWL = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Brawl",
    "map": ["AAAAAAA"] * 5,
    "starts": [[1, 1], [0, 4]],
    "monsters": [
        {"kind": kind, "at": at}
        for kind, at in (("goblin", [2, 1]), ("orc", [1, 0]), ("skeleton", [5, 4]))
    ],
}


def brawl(room, server, tmp_path):
    """The Warlock's screen and the Barbarian's phone, with two enemies beside him."""
    path = tmp_path / "brawl.json"
    path.write_text(json.dumps(BRAWL))
    ew = room.warlock(server)
    ew.play_upload(path)
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    return ew, ana
