"""The house-rule pack's elements and what they cause."""

from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.engine.words import gettext_noop as _

_CONDITIONS = (
    Entry(
        "P4.5",
        _("Burning"),
        _(
            "Fire may set you alight (P5.1). You lose 1 LP as each of your turns ends, and nothing "
            "resists that. You or an adjacent friend can put it out with an action, which always "
            "works. Undead with no MP cannot. A card that ends all harmful conditions ends this "
            "one, and Frozen, Poisoned and Diseased too. So does a rest."
        ),
    ),
    Entry(
        "P4.6",
        _("Shocked"),
        _(
            "Lightning may shock you (P5.1). You lose as much MP as the damage came to, and the "
            "lasting spells that you cast end. Nothing lingers, but the lost MP can be your last."
        ),
    ),
    Entry(
        "P4.7",
        _("Frozen"),
        _(
            "Ice may freeze you (P5.1). Until your next turn is over you take no actions or "
            "reactions, but still defend. Any Fire that is aimed at you or reaches you, hit or "
            "miss, thaws you and does no harm."
        ),
    ),
    Entry(
        "P4.8",
        _("Poisoned"),
        _(
            "Toxin may poison you (P5.1). Roll 2 combat dice as each of your turns begins, even a "
            "lost one. Only a pair does anything. The Quill cures it, as do cards that say so."
        ),
        (
            (_("Two skulls"), _("Lose 1 LP.")),
            (_("Two kites"), _("You are cured.")),
            (_("Two ovals"), _("Lose 1 LP, and you are cured.")),
        ),
    ),
    Entry(
        "P4.9",
        _("Diseased"),
        _(
            "A zombie or a mummy infects you when its skulls, crowns and ovals outnumber your "
            "blocks, even with no wound. Roll 2 combat dice as each of your turns begins, even a "
            "lost one. Drinking Holy Water cures it, as do cards that say so."
        ),
        (
            (_("Skull and kite"), _("Move or act this turn, but not both.")),
            (_("Two skulls"), _("Lose 1 LP.")),
            (_("Skull and oval"), _("Lose 1 MP. Move or act this turn, but not both.")),
            (_("Kite and oval"), _("Nothing changes.")),
            (_("Two kites"), _("You are cured.")),
            (_("Two ovals"), _("Lose 1 LP, and you are cured.")),
        ),
    ),
)

_ELEMENTS = (
    Entry(
        "P5 P5.1",
        _("Levels and stacking"),
        _(
            "Some cards, weapons, monsters and traps deal Fire, Ice, Lightning or Toxin. For each "
            "element, add up your sources: Vulnerability is -1, Resistance 1, Immunity 2 and "
            "Absorption 3. The sum, kept between -1 and 3, is your level, and your sheet shows it. "
            "When damage gets past your blocks, roll for your level. Then, even if you resisted "
            "it all, roll another die for the element's condition. It takes hold on one face."
        ),
        (
            (_("Vulnerable"), _("On a skull.")),
            (_("No level"), _("On a kite.")),
            (_("Resistant"), _("On an oval.")),
            (_("Immune or absorbing"), _("Never.")),
        ),
    ),
    Entry(
        "P5.2",
        _("Vulnerability"),
        _("Roll a combat die. A skull doubles the damage, an oval adds 1, and a kite leaves it."),
    ),
    Entry(
        "P5.3",
        _("Resistance and Immunity"),
        _(
            "With Resistance, roll a combat die. A kite stops the damage. A skull halves it, "
            "rounding up, and an oval halves it, rounding down. Immunity stops it with no roll. "
            "For spells on elementals, H11.11 replaces every level if it is on."
        ),
    ),
    Entry(
        "P5.4",
        _("Absorption"),
        _(
            "You take no damage, and roll a combat die. On a skull you regain that much LP, up to "
            "your maximum. On a kite you may go above it. The excess is lost first, cannot be "
            "healed, and ends with the adventure. An oval gives nothing."
        ),
    ),
)

_QUILL = Entry(
    "P7.4",
    _("The Anti-Poison Quill"),
    _("Use it, and discard it, to end Poisoned on yourself or an adjacent friend."),
)

CHAPTERS: tuple[Chapter, ...] = (
    Chapter("P4", _("House rules: conditions"), _CONDITIONS),
    Chapter("P5", _("House rules: elements"), _ELEMENTS),
    Chapter("P7", _("House rules: items"), (_QUILL,)),
)
