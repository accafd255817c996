"""Keeps a test from running ahead of its page.

Playwright's `click` returns once the next page begins to arrive. On a slow machine the next step
then types before that page's scripts listen, or asks for a reload that Chromium refuses.
"""

from contextlib import contextmanager
from functools import wraps
from unittest.mock import patch

from playwright.sync_api import Locator, Page

PAGE_STEPS = ("evaluate", "go_back", "go_forward", "goto", "pdf", "reload", "screenshot")
LOCATOR_STEPS = (
    *("check", "click", "dblclick", "fill", "press", "press_sequentially", "select_option"),
    *("set_checked", "set_input_files", "tap", "uncheck"),
    *("all", "all_inner_texts", "all_text_contents", "bounding_box", "count", "evaluate"),
    *("evaluate_all", "get_attribute", "inner_text", "input_value", "is_visible", "text_content"),
)


def _after_loading(step):
    @wraps(step)
    def wait_and_step(subject, *args, **options):
        (subject if isinstance(subject, Page) else subject.page).wait_for_load_state()
        return step(subject, *args, **options)

    return wait_and_step


def _patched(kind, steps):
    return patch.multiple(kind, **{name: _after_loading(getattr(kind, name)) for name in steps})


@contextmanager
def steps_wait_for_loading():
    with _patched(Page, PAGE_STEPS), _patched(Locator, LOCATOR_STEPS):
        yield
