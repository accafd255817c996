import gettext
import re
from collections import Counter
from io import BytesIO

import pytest

from tqt.devtools import catalogues

pytestmark = pytest.mark.parametrize("language", catalogues.PLURALS)

MARKS = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}|</?\w+")


def test_every_message_is_translated(language):
    known = catalogues.translations(language)
    wanted = [key for messages in catalogues.wanted().values() for key in messages]
    assert {("Quick game", None), ("Goblin", None), ("The Stolen Bell", None)} < set(wanted)
    missing = [key[0] for key in wanted if not catalogues.is_translated(known.get(key))]
    assert not missing, "run `make messages`, and translate these"
    assert not known.keys() - set(wanted), "run `make messages` to drop these"


def test_a_translation_has_the_placeholders_of_its_message(language):
    for (message, _context), string in catalogues.translations(language).items():
        if isinstance(message, tuple):
            assert set(MARKS.findall(string[0])) <= set(MARKS.findall(" ".join(message)))
            message, string = message[1], string[1]
        assert set(MARKS.findall(string)) == set(MARKS.findall(message)), message
        for text in [string] if "%(" in message else []:
            # A lone percent sign would raise here, as it would on the page.
            assert text % Counter()


@pytest.mark.parametrize("name", catalogues.SOURCES)
def test_the_compiled_catalogue_is_up_to_date(name, language):
    def messages(data):
        return {k: v for k, v in gettext.GNUTranslations(BytesIO(data))._catalog.items() if k}

    shipped = catalogues.path_of(name, language).with_suffix(".mo").read_bytes()
    assert messages(shipped) == messages(catalogues.compiled(name, language)), "`make messages`"
