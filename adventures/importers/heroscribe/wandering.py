"""The wandering monster, which a classic quest names only in the words of a note."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from adventures.importers.heroscribe.pieces import Piece, look_up
from adventures.importers.report import Report
from adventures.importers.swaps import NOTHING, Swaps
from tqt.dungeon.checking.texts import excerpt

# The trap piece already has the id WanderingMonster.
_ID = "Wanderer"
_TERM = r"(?:wandering monster|streunende[sn]? monster)"
_NAME = r"\s{0,9}(\d{0,2})\s?([^\n.]{1,80})"
_NAMED = re.compile(rf"{_TERM}[^:\n]{{0,30}}:{_NAME}", re.IGNORECASE)
_IN_PROSE = re.compile(rf"{_TERM}[^.\n]{{0,30}}? (?:[-–—=]|is|are) {_NAME}", re.IGNORECASE)
_GERMAN = {
    "chaoskrieger": "ChaosWarrior",
    "ork": "Orc",
    "skelett": "Skeleton",
    "skelette": "Skeleton",
    "mumie": "Mummy",
    "mumien": "Mummy",
}


def read(quest: Element, notes: Iterable[str], swaps: Swaps, report: Report) -> str:
    """Our kind for it, or nothing."""
    named = [(1, each.get("id", "")) for each in quest.findall("wanderingmonster/monster")]
    text = "\n.".join(notes)
    named += [(int(m[1] or 1), m[2]) for m in _NAMED.finditer(text)]
    named = named or [(int(m[1] or 1), m[2]) for m in _IN_PROSE.finditer(text) if _monster(m[2])]
    if not named:
        if re.search(_TERM, text, re.IGNORECASE):
            report.change(_("A note speaks of a wandering monster: choose it in the editor."))
        return ""
    piece = next(filter(None, (_monster(words) for _count, words in named)), None)
    usual = NOTHING
    if piece:
        # It follows whatever its like on the map have become.
        usual = swaps.chosen(piece.id, ("none", "monster")) or f"monster:{piece.ours}"
    theirs = piece.name if piece else excerpt(named[0][1])
    target = swaps.choose(_ID, _("Wandering monster"), usual, ("none", "monster"))
    if target.group == "none":
        what = _("Wandering monster “%s”") % theirs
        report.drop("other", what, _("No monster here stands for it."))
        return ""
    sentence = _("The wandering monster, %(theirs)s, is one %(ours)s.")
    report.change(sentence % {"theirs": theirs, "ours": target.name})
    if sum(count for count, _words in named) > 1:
        report.change(_("The quest names more than one wandering monster: add the others by hand."))
    return target.id


def _monster(text: str) -> Piece | None:
    """The one that the text begins with, as in "Chaos Warriors and a smell"."""
    words = re.findall(r"[a-z]+", text[:80].lower().replace("mummies", "mummy"))
    if words[:1] in (["a"], ["an"], ["one"]):
        del words[0]
    for length in range(len(words), 0, -1):
        id = "".join(words[:length])
        for guess in (id, id.removesuffix("s")):
            piece = look_up(_GERMAN.get(guess, guess))
            if piece.role == "monster":
                return piece
    return None
