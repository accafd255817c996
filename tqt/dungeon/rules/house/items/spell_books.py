"""Spell books (P7.3). An open book's id lists its pages, so they go wherever it goes."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import Formula, bound
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.magic import Scroll
from tqt.dungeon.rules.house.items import reading
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "spell_books",
    _("Spell books"),
    "P7.3",
    about=_("Scrolls of one deck, bound together."),
    brings=(reading.rule,),
)

DEAR = 3
"""Under Incantamentum, the page of a spell that costs this much needs a second hit."""

OPENS = phrase("book.opens", _("%(who)s leafs through %(book)s, and finds: %(pages)s."))
PAGE = phrase("book.page", _("%(spell)s (%(book)s)"))


@rule.on(hooks.turns.SETTLED)
async def leaf_through(referee: Referee, _nothing: None) -> None:
    content = referee.content
    for figure in referee.adventurers():
        for place, id in enumerate(figure.items):
            item = content.items[id]
            if item.book and not item.book.pages and (deck := item.book.spells(content.spells)):
                drawn = range(item.book.size(content.spells))
                # A book that has fewer pages counts as used, so retired spells make up its size.
                kept = [page for page in deck if not content.spells[page].retired]
                deck = (
                    kept
                    + [page for page in deck if page not in kept][: max(0, len(drawn) - len(kept))]
                )
                pages = [deck.pop(referee.context.chance.below(len(deck))) for _page in drawn]
                figure.items[place] = bound(id, pages)
                names = tuple(term(content.spells[page].name) for page in sorted(pages))
                message = OPENS(who=referee.name(figure), book=term(item.name), pages=names)
                referee.tell(figure, message, "P7.3", "magic")


@rule.on(hooks.magic.READABLE)
def pages(scene: Scene, figure: Figure) -> Iterator[Scroll]:
    for id, item in scene.equipped(figure).items():
        left = item.book.pages if item.book else ()
        for page in left:
            spell, rest = scene.content.spells[page], [each for each in left if each != page]
            hits = 2 if spell.cost >= DEAR else 1
            yield Scroll(
                f"{id}:{page}",
                id,
                spell.name,
                PAGE(spell=term(spell.name), book=term(item.name)),
                term(spell.text),
                Formula(spell.element, max(1, spell.cost), hits, spell.power),
                item.tags,
                remains=bound(id, rest) if rest else "",
                spell=page,
            )
