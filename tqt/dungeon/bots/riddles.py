"""A bot is never told a riddle's word. It rolls if the riddle allows that, and else is wrong."""

from tqt.dungeon.views.view import View
from tqt.engine.commands import Command
from tqt.engine.prompts import Prompt
from tqt.engine.screen import Window

NO_IDEA = "?"


def attempt(window: Window[View], prompt: Prompt) -> Command:
    may_roll = any(option.id == "roll" for option in prompt.options)
    return window.answer("roll") if may_roll else window.typed(NO_IDEA)
