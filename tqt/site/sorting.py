"""The order in which people look for a name."""

import unicodedata


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting. Case and accents do not count, but ñ is a letter that follows n."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("n\u0303", "n\uffff")
    return "".join(each for each in letters if not unicodedata.combining(each)), name
