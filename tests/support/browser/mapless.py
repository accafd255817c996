"""A table with no map, played by tapping its cards."""

from tests.support.browser.dungeon import enlist


def sit_down(ew, *adventurers):
    """In the lobby of a table with no map, with these in the party."""
    ew.play_from_the_book()
    enlist(ew, *adventurers)
    return ew


def begin(ew):
    ew.act("begin")
    for verb in ("deal", "proceed"):
        if ew(f'[data-verb="{verb}"]').count():
            ew.act(verb)


def send(screen, verb, subject="", **command):
    """A tool's command without its buttons, for setting the scene."""
    script = """async ([tool, command]) => {
        const page = document.querySelector("script[src*='mapless/main']").src;
        (await import(new URL("../table/controls.js", page))).play(tool, command);
    }"""
    screen.page.evaluate(script, [{"verb": verb, "subject": subject}, command])
    screen.settle()


def bring(ew, *kinds):
    """They are m1, m2 and so on."""
    for kind in kinds:
        send(ew, "add", "cast", value=kind)


def card(figure):
    return f'.figure[data-figure="{figure}"]'


def turn(screen, figure, step=-1, dial="lp"):
    screen.tap(f'{card(figure)} .{dial} [data-number="{step}"]')


def dial(screen, figure, kind="lp"):
    return screen(f"{card(figure)} .dial.{kind} .value")


def attack(ew, attacker, target):
    ew.tap(f"{card(attacker)} .attack")
    ew.tap(f"{card(target)} .target > :first-child")
