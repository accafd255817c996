from tests.support.browser.screens import Warlock


def test_injected_markup_does_nothing_and_would_fail_any_browser_test(room, server):
    ew = room.screen(Warlock, server.url)
    ew.page.goto("/login/")
    inject = "html => document.body.append(document.createRange().createContextualFragment(html))"
    for html in (
        "<script>document.body.hidden = true</script>",
        '<p id="x" style="display:none">x',
    ):
        with ew.page.expect_console_message():
            ew.page.evaluate(inject, html)
    ew.page.wait_for_function("document.getElementById('x').offsetHeight > 0")
    assert len(ew.errors) == 2
    ew.errors.clear()
