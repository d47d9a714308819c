"""The one kind of error that bad input raises."""

from .words import Message, Words

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """Bad input. `str(error)` names the cause in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, values)

    def __str__(self) -> str:
        return Words().say(self.message)


def excerpt(value: object) -> str:
    """A user's text, on one line, encodable and short enough to quote in a message."""
    text = " ".join(str(value)[: 10 * _LONGEST_QUOTE].encode(errors="replace").decode().split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
