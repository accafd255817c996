"""An adventure's own questions. What an answer leads to is secret, so each is tried in turn."""

from collections import Counter

from tqt.engine.prompts import Option, Prompt
from tqt.engine.words import Message

KEY = "question"


class Questions:
    def __init__(self) -> None:
        self._given: Counter[tuple[Message, Message]] = Counter()

    def answer(self, prompt: Prompt) -> str:
        """The free ones first. It pays for none twice, if there is any other."""

        def reluctance(option: Option) -> tuple[bool, int, bool, bool]:
            given, costs = self._given[prompt.text, option.label], option.hint is not None
            return costs and given > 0, given, option.id == "no", costs

        option = min(prompt.options, key=reluctance)
        self._given[prompt.text, option.label] += 1
        return option.id
