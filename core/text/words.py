"""Every visible sentence, looked up in catalogues/<language>/<area>.toml as "area.name"."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from .notation import Notation

LANGUAGES = ("en", "zh")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def catalogue(language: str) -> dict[str, str]:
    files = sorted((Path(__file__).parent / "catalogues" / language).glob("*.toml"))
    return {
        f"{file.stem}.{name}": sentence
        for file in files
        for name, sentence in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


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

    language: str = "en"
    notation: Notation = field(default_factory=Notation)
    hints: Mapping[str, str] = field(default_factory=dict)
    """How a host lets its user act on a sentence, for the places named {how_…}. Otherwise they stay empty."""

    def __call__(self, key: str, /, **values: object) -> str:
        known = _letters(self.notation) | values

        def fill(match: re.Match[str]) -> str:
            if match[1].startswith("how_"):
                return PLACEHOLDER.sub(fill, self.hints.get(match[1], ""))
            value = known.get(match[1], match[0])
            return self.say(value) if isinstance(value, Message) else str(value)

        return PLACEHOLDER.sub(fill, catalogue(self.language)[key])

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def area(self, area: str) -> dict[str, str]:
        """All the sentences of one catalogue file, by name."""
        prefix = f"{area}."
        return {key.removeprefix(prefix): self(key) for key in catalogue("en") if key.startswith(prefix)}
