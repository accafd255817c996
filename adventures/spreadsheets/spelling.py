"""A field's value as the text of a cell, and back. The words are those of the card's form."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from adventures.content.store import Values
from adventures.fields import choices, tags
from adventures.fields.describe import ROW, Field, Fields
from adventures.fields.form_fields import error_in
from adventures.spreadsheets import brackets
from adventures.spreadsheets.brackets import Phrase
from adventures.spreadsheets.names import Names
from adventures.spreadsheets.words import (
    Unreadable,
    Vocabulary,
    in_every_language,
    short,
    unknown,
)
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.content import Content

# Spreadsheets add decimals and group thousands. "1.000" could be either, so it is refused.
_THOUSANDS = re.compile(r"(?<=\A[1-9])(?:\s|[.,](?!000))(?=[0-9]{3}\Z)")
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0{1,2})?")
_TICKS = {
    **dict.fromkeys(("true", "verdadero", "1", "x", "y", "s", "✓", "✔"), True),
    **dict.fromkeys(("false", "falso", "0", "n"), False),
}


def is_nothing(value: Any) -> bool:
    return value is None or value in ("", [], ())


def default_of(field: Field) -> Any:
    """As plain data, like the values of a card."""
    return msgspec.json.decode(msgspec.json.encode(field.initial))


@contextmanager
def _inside(label: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(f"{label}: {error}") from None


class Spelling:
    """Writes in the reader's language, and reads any."""

    def __init__(self, content: Content) -> None:
        self.fields, self.names = Fields(content), Names(content)
        self._translated = in_every_language(lambda: Fields(content))
        self._structs: dict[Field, type] = {}
        self._choices: dict[Field, Vocabulary[Any]] = {}
        self._keys: dict[tuple[Field, str], tuple[Vocabulary[str], dict[str, Field]]] = {}

    def of(self, struct: type) -> list[Field]:
        """Its shown fields."""
        found = [each for each in self.fields.of(struct) if each.kind != "hidden"]
        self._structs |= dict.fromkeys(found, struct)
        return found

    def in_every_language(self, field: Field) -> dict[str, Field]:
        struct, each = self._structs[field], iter(self._translated.values())
        found = in_every_language(lambda: next(each).of(struct))
        return {code: next(f for f in all if f.name == field.name) for code, all in found.items()}

    def choices(self, field: Field) -> Vocabulary[Any]:
        if field not in self._choices:
            menus = (each.choices for each in self.in_every_language(field).values())
            self._choices[field] = _vocabulary(field.choices, menus)
        return self._choices[field]

    def within(self, field: Field, tag: str) -> tuple[Vocabulary[str], dict[str, Field]]:
        """The words for the fields of one of its parts, and those fields by name."""
        if (field, tag) not in self._keys:
            self.of(field.parts[tag])
            inner = {each.name: each for each in self.fields.within(field, tag)}
            translated = (self.in_every_language(each).values() for each in inner.values())
            labels = ({each.name: each.label} for all in translated for each in all)
            shown = {name: each.label for name, each in inner.items()}
            self._keys[field, tag] = _vocabulary(shown, labels), inner
        return self._keys[field, tag]

    @cached_property
    def elements(self) -> Vocabulary[str]:
        menus = in_every_language(lambda: choices.named(choices.ELEMENTS))
        return _vocabulary(choices.named(choices.ELEMENTS), menus.values())

    @cached_property
    def ticks(self) -> Vocabulary[bool]:
        words = in_every_language(lambda: {True: _("Yes"), False: _("No")})
        pairs = [pair for each in words.values() for pair in each.items()]
        others = [(value, word) for word, value in _TICKS.items()]
        return Vocabulary({True: _("Yes"), False: _("No")}, pairs, others)

    # Writing

    def write(self, field: Field, value: Any) -> str:
        if is_nothing(value):
            return ""
        match field.kind:
            case "line" | "prose":
                return "\n".join(value) if field.many else _(value)
            case "choice":
                return self._word(field, value)
            case "ticks" | "list":
                return brackets.as_list([self._word(field, each) for each in value])
            case "affinities":
                elements, levels = self.elements.words, self.choices(field).words
                return ", ".join(f"{elements[each]}: {levels[level]}" for each, level in value)
            case "effects":
                return "; ".join(self.entry(field, each) for each in value)
            case "part":
                return self._values(field, "", value)
            case "tick":
                return self.ticks.words[bool(value)]
        return self.entry(field, value) if isinstance(value, dict) else str(value)

    def entry(self, field: Field, value: Values) -> str:
        """One effect, rule, condition or worked-out number."""
        tag = field.tag_of(value)
        word, values = self.choices(field).words[tag], self._values(field, tag, value)
        return f"{word} ({values})" if values else word

    def _values(self, field: Field, tag: str, values: Values) -> str:
        (keys, inner), said = self.within(field, tag), []
        for n, (name, each) in enumerate(inner.items()):
            value = values.get(name, default_of(each))
            if each.required or value != default_of(each):
                text = self._nested(each, value)
                is_plain = n == 0 and each.required and each.kind not in ("effects", "part")
                said.append(text if is_plain and text else f"{keys.words[name]}: {text}".strip())
        return "; ".join(said)

    def _nested(self, field: Field, value: Any) -> str:
        if is_nothing(value):
            return ""
        match field.kind:
            case "line" | "prose" if not field.many:
                return brackets.quoted(_(value))
            case "line" | "prose":
                said = [brackets.quoted(each) for each in value]
            case "choice":
                return brackets.guarded(self._word(field, value))
            case "ticks" | "list":
                said = [brackets.guarded(self._word(field, each)) for each in value]
                if not any(each.startswith('"') for each in said):
                    return ", ".join(said)
            case "effects":
                said = [self.entry(field, each) for each in value]
            case "part" | "affinities":
                return f"({self.write(field, value)})"
            case _:
                return self.write(field, value)
        return said[0] if len(said) == 1 else f"({'; '.join(said)})"

    def _word(self, field: Field, value: Any) -> str:
        if not field.section or value not in field.choices:
            return self.choices(field).words.get(value, str(value))
        name = self.names.shown(ref := (field.section, value))
        return f"{name} #{value}" if self.names.is_shared(ref) else name

    # Reading

    def read(self, field: Field, text: str, texts: Mapping[str, str] = {}) -> Any:
        """Raises `Unreadable`. `texts` has the card's present texts, by their translations."""
        value: Any
        match field.kind:
            case "effects":
                value = [self._entry(field, each, texts) for each in brackets.phrases(text)]
            case "part" | "term":
                inner = brackets.phrases(text)
                value = self._value(field, Phrase("", "", inner, source=text), texts)
            case "ticks" | "list":
                value = [self._choice(field, each) for each in brackets.listed(text)]
                value = value if field.kind == "list" else list(dict.fromkeys(value))
            case "line" | "prose" if field.many:
                value = [each.strip() for each in text.splitlines() if each.strip()]
            case _:
                value = self._plain(field, text, texts)
        return _checked(field, value)

    def _plain(self, field: Field, text: str, texts: Mapping[str, str]) -> Any:
        match field.kind:
            case "line" | "prose":
                return texts.get(text, text)
            case "tick":
                return bool(text) and self.ticks.read(text)
            case "choice":
                return self._choice(field, text) if text else None if field.optional else ""
            case "affinities":
                return self._affinities(field, text)
        if not text:
            return None if field.optional else 0
        if number := _NUMBER.fullmatch(re.sub("[−–]", "-", _THOUSANDS.sub("", text))):
            return int(number[1] + number[2])
        raise Unreadable(_("“%s” is not a whole number.") % excerpt(text))

    def _choice(self, field: Field, word: str) -> Any:
        if field.section:
            return self._card(field, word)
        if field.takes_new_tags:
            known = word if word in field.choices else self.choices(field).get(word)
            return known or tags.spelled(word, {})
        return self.choices(field).read(word)

    def _card(self, field: Field, name: str) -> str:
        if len(keys := self.names.meant(field.section, name, field.choices)) == 1:
            return keys[0]
        if (key := name.rpartition("#")[2].strip()) in field.choices:
            return key
        if not keys:
            raise Unreadable(unknown(name, field.choices.values()))
        ways = "; ".join(self._word(field, each) for each in keys[:5])
        raise Unreadable(_("Several cards have that name. Write one of: %s.") % ways)

    def _affinities(self, field: Field, text: str) -> list[list[str]]:
        found: dict[str, str] = {}
        for each in brackets.listed(text):
            word, _colon, level = each.partition(":") if ":" in each else each.partition(" ")
            if (element := self.elements.read(word)) in found:
                raise Unreadable(_("“%s” is given twice.") % excerpt(word))
            with _inside(excerpt(word)):
                found[element] = self.choices(field).read(level.strip())
        return [list(pair) for pair in found.items()]

    def _entry(self, field: Field, phrase: Phrase, texts: Mapping[str, str]) -> Values:
        menu, word, given = self.choices(field), phrase.word, phrase.inner or []
        if phrase.key:
            # "Lose LP: 2"
            word, given = phrase.key, brackets.phrases(phrase.source)
            given = phrase.inner or [] if not phrase.word else given
        elif menu.get(word) is None and (split := re.fullmatch(r"(.*\S) ([+-]?\d+)", word)):
            # "Lose LP 2"
            word, given = split[1], [Phrase("", split[2], None), *given]
        try:
            tag = menu.read(word)
        except Unreadable as error:
            advice = _("The Guide sheet of the exported workbook lists what you can write.")
            raise Unreadable(f"{error} {advice}") from None
        with _inside(menu.words[tag]):
            values = self._struct(field, tag, given, texts)
        return values if tag == ROW and not field.tag_field else {field.tag_field: tag} | values

    def _struct(
        self, field: Field, tag: str, given: list[Phrase], texts: Mapping[str, str]
    ) -> Values:
        (keys, inner), values = self.within(field, tag), {}
        if given and not inner:
            raise Unreadable(_("It takes no values."))
        for n, phrase in enumerate(given):
            if n and not phrase.key:
                fault = _("Say what “%(value)s” is for, with one of these and a colon: %(known)s.")
                known = "; ".join(keys.words.values())
                raise Unreadable(fault % {"value": excerpt(phrase.source), "known": known})
            if "," in phrase.key and keys.get(phrase.key) is None:
                raise Unreadable(_("Put semicolons between its values, not commas."))
            first = min(inner, key=lambda each: not inner[each].required)
            name = keys.read(phrase.key) if phrase.key else first
            if name in values:
                raise Unreadable(_("“%s” is given twice.") % keys.words[name])
            with _inside(keys.words[name]):
                values[name] = _checked(inner[name], self._value(inner[name], phrase, texts))
        for name, each in inner.items():
            if each.required and name not in values:
                raise Unreadable(_("It needs a value for “%s”.") % keys.words[name])
        return values

    def _value(self, field: Field, phrase: Phrase, texts: Mapping[str, str]) -> Any:
        """Of a field inside an effect."""
        bare = Phrase("", phrase.word, phrase.inner, phrase.is_quoted, phrase.source)
        several = [bare] if phrase.word or phrase.is_quoted else phrase.inner or []
        match field.kind:
            case "effects":
                return [self._entry(field, each, texts) for each in several]
            case "part" if phrase.source or not field.optional:
                return self._struct(field, "", several, texts)
            case "term" if len(several) == 1:
                if several[0].key or any(map(str.isalpha, several[0].word)):
                    return self._entry(field, several[0], texts)
                return self._plain(field, _text(several[0]), texts)
            case "ticks" | "list":
                words = (w for each in several for w in brackets.listed(_whole(each)))
                return [self._choice(field, each) for each in words]
            case "line" | "prose" if field.many:
                return [_text(each) for each in several]
            case "affinities":
                return self._affinities(field, phrase.source.strip("()"))
        return self._plain(field, _text(bare), texts)


def _whole(phrase: Phrase) -> str:
    return f"{phrase.key}: {phrase.source}" if phrase.key else phrase.source


def _text(phrase: Phrase) -> str:
    is_one_word = phrase.inner is None and not phrase.key
    return phrase.word if is_one_word else _whole(phrase)


def _checked(field: Field, value: Any) -> Any:
    if error := error_in(field, value):
        raise Unreadable(error)
    return value


def _vocabulary(shown: Mapping[Any, str], menus: Iterable[Mapping[Any, str]]) -> Vocabulary[Any]:
    """The keys of a file are read too, and are written wherever a label would be ambiguous."""
    labels = [pair for menu in menus for pair in menu.items()]
    return Vocabulary(
        {value: short(label) for value, label in shown.items()},
        [(value, str(value)) for value in shown],
        [(value, short(label)) for value, label in labels],
        labels,
    )
