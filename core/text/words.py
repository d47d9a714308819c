"""Every visible sentence, looked up in catalogues/<language>/<area>.toml as "area.name"."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from .languages import CATALOGUES, DEFAULT_LANGUAGE
from .notation import Notation
from .plurals import with_forms_chosen

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def catalogue(language: str) -> dict[str, str]:
    files = sorted((CATALOGUES / language).glob("*.toml"))
    return {
        f"{file.stem}.{name}": sentence
        for file in files
        if file.stem != "plurals"
        for name, sentence in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


@cache
def _keys_in(area: str) -> dict[str, str]:
    prefix = f"{area}."
    return {key.removeprefix(prefix): key for key in catalogue(DEFAULT_LANGUAGE) if key.startswith(prefix)}


@cache
def _letters(notation: Notation) -> dict[str, object]:
    return {name: symbol.text for name, symbol in notation.symbols().items()}


@dataclass(frozen=True)
class Message:
    """A sentence whose language is not chosen yet. A value may itself be a Message."""

    key: str
    values: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Words:
    """Sentences as plain text. Placeholders without a value stay, for the browser to fill."""

    language: str = DEFAULT_LANGUAGE
    notation: Notation = field(default_factory=Notation)
    hints: Mapping[str, str] = field(default_factory=dict)
    """How a host lets its user act on a sentence, for the places named {how_…}. Otherwise they stay empty."""

    def __call__(self, key: str, /, **values: object) -> str:
        sentences = catalogue(self.language)
        if key not in sentences:
            raise KeyError(f"core/text/catalogues/{self.language} has no sentence {key}")
        return self._filled(sentences[key], values)

    @cached_property
    def _known(self) -> dict[str, object]:
        return _letters(self.notation)

    def _filled(self, sentence: str, values: Mapping[str, object]) -> str:
        def fill(name: str) -> str:
            if name.startswith("how_"):
                return self._filled(self.hints.get(name, ""), values)
            value = values[name] if name in values else self._known.get(name, f"{{{name}}}")
            return self.say(value) if isinstance(value, Message) else str(value)

        if "{" not in sentence:
            return sentence
        sentence = with_forms_chosen(sentence, values, self.language)
        return PLACEHOLDER.sub(lambda match: fill(match[1]), sentence)

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def area(self, area: str) -> dict[str, str]:
        """All the sentences of one catalogue file, by name."""
        return {name: self(key) for name, key in _keys_in(area).items()}
