"""Quest Cards in the browser. The deal is random, and real dice steer the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.questcards import start, turn_a_card
from tests.support.browser.screens import PHONE

pytestmark = pytest.mark.slow


def take_turn(phone, faces):
    """Turn a card and fight it to the end, always with these faces, and find no treasure."""
    turn_a_card(phone)
    while phone("#prompt, #engaged").count():
        if phone('.keypad[data-subject="treasure"]').count():
            phone.roll(1, 1)
        elif phone("#prompt").count():
            phone.roll(*faces)
        else:
            phone.tap('#rows :is([data-verb="press"], [data-verb="attack"])')


def leave(screen):
    screen.tap('[data-menu^="exit"]')
    screen.act("exit")


def in_step(mover, *others):
    """Wait until the others have heard of the mover's last command."""
    for other in others:
        expect(other("#turn small")).to_contain_text(round_of(mover))
        expect(other("#turn b")).to_have_text(mover("#turn b").text_content())


def round_of(screen):
    return re.search(r"Round \d+", screen("#turn").text_content())[0]


def fits(screen):
    return screen.page.evaluate(
        "() => document.body.scrollHeight <= innerHeight && document.body.scrollWidth <= innerWidth"
    )


@pytest.mark.rule("qc/carry-over")
def test_two_phones_play_the_mansion_and_the_survivor_goes_up_the_mountain(room, own_server):
    host = room.warlock(own_server)
    start(host, "mansion")
    ana, ben = room.phone(host, "Ana", "Duelist"), room.phone(host, "Ben", "Warden")
    tv = room.tv(host)
    host.act("begin")
    in_step(host, ana, ben)
    expect(tv(".space.face_down")).to_have_count(25)
    assert all(map(fits, (host, ana, tv)))

    def points():
        return int(re.search(r"\d+", ana(".score").text_content())[0])

    # Ana wins every roll, and Ben loses every one.
    while points() < 3 or not ana(".member.eliminated").count():
        if ben("#turn.mine").count():
            take_turn(ben, (1, 1))
            in_step(ben, ana)
        else:
            take_turn(ana, (6, 6))
            in_step(ana, ben)

    worth = 14 if points() >= 10 else 13 if points() >= 5 else 12
    ana("#seen.fresh").wait_for(state="hidden")
    ana.tap('[data-menu^="exit"]')
    expect(ana(".menu")).to_contain_text(f"an Item worth {worth}")
    ana.act("exit")
    reward = ana("#prompt .options span").first.evaluate("label => label.firstChild.textContent")
    ana.act("answer")
    for screen in (host, ana, ben, tv):
        expect(screen("#ending h2")).to_have_text("Victory: Duelist")
        expect(screen("#ending .winner")).to_contain_text(f"a Reward worth {worth}")
        expect(screen("#ending .winner")).to_contain_text(reward)
        expect(screen("#ending .eliminated")).to_contain_text("Warden")
    skill = ana("#sheet .skill b").text_content()

    host.page.get_by_role("link", name="On to the next game").click()
    expect(host.page).to_have_url(re.compile("/cards/$"))
    start(host, "mountain")
    expect(host("#devices li")).to_contain_text(["Ana"])
    expect(host("#devices li")).to_have_count(3)
    expect(tv("#invitation .code")).to_have_text(host.code)
    ana.settle()
    ana.take("Duelist")
    host.act("begin")
    expect(ana(".space.face_down")).to_have_count(24)
    ana.tab("sheet")
    expect(ana("#sheet .items li")).to_contain_text([reward])
    expect(ana("#sheet .skill b")).to_have_text(skill)
    expect(ana("#sheet .hearts span")).to_have_attribute("aria-label", "Health 6/6")
    wide, upright = host("#board").bounding_box(), ana("#board")
    assert wide["width"] > wide["height"]
    expect(upright).not_to_have_class("sideways")

    ben.page.go_back()
    expect(ben("#ending h2")).to_have_text("Victory: Duelist")
    ben.page.get_by_role("button", name="Go to the next game").click()
    expect(ben(".space.face_down")).to_have_count(24)


def test_a_phone_keeps_its_own_token_in_view_on_the_mountain(room, server):
    host = room.warlock(server)
    start(host, "mountain")
    ana, ben = room.phone(host, "Ana", "Duelist"), room.phone(host, "Ben", "Warden")
    ana.page.set_viewport_size({"width": 360, "height": 480})
    host.act("begin")
    in_step(host, ana, ben)
    own, felt = ana('.token:has([href="#t-duelist"]) > span'), ana(".felt")
    assert felt.evaluate("felt => felt.scrollHeight > felt.clientHeight + 100")
    expect(own).to_be_in_viewport(ratio=1)
    felt.evaluate("felt => felt.scrollTop = felt.scrollHeight / 2")
    ana.tab("sheet")
    ana.tab("board")
    expect(own).to_be_in_viewport(ratio=1)
    for _turn in range(6):
        mover, other = (ana, ben) if ana("#turn.mine").count() else (ben, ana)
        take_turn(mover, (6, 6))
        in_step(mover, other)
        expect(own).to_be_in_viewport(ratio=1)


def test_one_small_screen_plays_a_group_while_cards_flip(room, own_server):
    host = room.warlock(own_server, **PHONE, reduced_motion="no-preference")
    start(host, "mountain", "groups")
    for character in ("duelist", "warden"):
        host.tap(f'[data-verb="join"][data-subject="{character}"]')
    host.act("begin")
    while not host("#prompt").count():
        if host('[data-verb="invite"]').count():
            host.act("invite")
            host.act("answer", "yes")
        turn_a_card(host)
    expect(host(".space.engaged .face")).to_have_count(1)
    for faces in ((1, 1), (1, 1), (6, 6), (6, 6)):
        host.roll(*faces)
    for name in ("Duelist", "Warden"):
        row = host.page.get_by_role("region", name=name)
        expect(row.locator('[data-verb="attack"] .chance')).to_have_text(re.compile(r"\d+%"))
    sizes = host("button:visible").evaluate_all("all => all.map(b => b.getBoundingClientRect())")
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    assert fits(host)

    host.act("retreat_all")
    host.roll(6, 6)
    host.roll(6, 6)
    expect(host(".face:not(.dead_end)")).to_have_count(0)
    host.tap("#undo")
    expect(host("#engaged")).to_be_visible()


def test_a_card_is_turned_and_turned_back_by_keyboard(room, server):
    host = room.warlock(server)
    start(host, "mansion")
    host.act("join")
    host.act("begin")
    host.keys("m", "Enter")
    expect(host("#reader")).to_contain_text("turns up")
    host.keys("Control+z")
    expect(host(".space.face_down")).to_have_count(25)
    expect(host("#log")).not_to_contain_text("turns up")


def test_a_double_tap_cannot_exit(room, own_server):
    host = room.warlock(own_server)
    start(host, "mansion")
    host.act("join")
    host.act("begin")
    # The confirmation is tapped in the same place and instant, wherever it is drawn.
    host.page.evaluate(
        """async () => {
            const taps = [1, 2].map((detail) => new MouseEvent("click", {bubbles: true, detail}));
            document.querySelector('[data-menu^="exit"]').dispatchEvent(taps[0]);
            while (!document.querySelector(".menu")) await new Promise(requestAnimationFrame);
            document.querySelector('[data-verb="exit"]').dispatchEvent(taps[1]);
        }"""
    )
    host.settle()
    expect(host(".menu")).to_contain_text("Leaving now brings no Reward")
    host.page.get_by_role("button", name="Play on").click()
    expect(host(".menu")).to_have_count(0)
    host.settle()
    leave(host)
    expect(host("#ending .exited")).to_have_count(1)
