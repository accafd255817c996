from gettext import NullTranslations

import pytest

from tqt.engine.words import ngettext, phrase, speak, term

FOUND = phrase("test.found", ngettext("%(who)s finds %(n)s coin.", "%(who)s finds %(n)s coins."))


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


def test_the_number_picks_the_form():
    said = [speak(FOUND(who="Ann", n=n), NullTranslations()) for n in (1, 2)]
    assert said == ["Ann finds 1 coin.", "Ann finds 2 coins."]


def test_terms_are_translated_when_spoken_and_plain_strings_never():
    assert speak(FOUND(who=(term("orc"), term("rat")), n=2), Shouting()).startswith("ORC, RAT ")
    assert speak(FOUND(who="Ann", n=2), Shouting()).startswith("Ann ")


def test_a_name_that_looks_like_a_placeholder_stays_as_it_is():
    assert speak(FOUND(who=term("%(n)s%"), n=1), NullTranslations()) == "%(n)s% finds 1 coin."


def test_a_key_cannot_be_given_two_wordings():
    with pytest.raises(ValueError, match="declared twice"):
        phrase("test.found", "Something else.")
