"""The languages in which a story can be read aloud. The app itself is in fewer."""

from typing import Literal

Language = Literal[
    "ca", "cs", "da", "de", "en", "es", "eu", "fr", "gl", "el", "it", "hu", "nl", "nb", "pl",
    "pt", "ro", "ru", "fi", "sv", "tr", "uk", "zh", "ja", "ko",
]  # fmt: skip

NAMES = {
    "ca": "Català",
    "cs": "Čeština",
    "da": "Dansk",
    "de": "Deutsch",
    "en": "English",
    "es": "Español",
    "eu": "Euskara",
    "fr": "Français",
    "gl": "Galego",
    "it": "Italiano",
    "hu": "Magyar",
    "nl": "Nederlands",
    "nb": "Norsk",
    "pl": "Polski",
    "pt": "Português",
    "ro": "Română",
    "fi": "Suomi",
    "sv": "Svenska",
    "tr": "Türkçe",
    "el": "Ελληνικά",
    "ru": "Русский",
    "uk": "Українська",
    "zh": "中文",
    "ja": "日本語",
    "ko": "한국어",
}
"""Each in its own words, so these are never translated."""
