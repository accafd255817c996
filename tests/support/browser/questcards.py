"""Playing Quest Cards by tapping."""

from playwright.sync_api import expect


def start(host, adventure, *switches):
    host.page.goto("/cards/")
    for switch in switches:
        host(f'[name="switches"][value="{switch}"]').check()
    host(f'[formaction$="/play/{adventure}/"]').click()
    host.settle()
    host.choose("Real dice")
    expect(host("#options")).to_have_attribute("data-mode", "real")


def put_the_card_away(screen):
    screen.page.evaluate("document.querySelector('#seen.fresh')?.click()")


def turn_a_card(screen):
    put_the_card_away(screen)
    screen.tap('#targets [data-verb="turn"]')
