"""Sentences that come and go with the numbers on screen."""

from typing import TypedDict

from .conditions import ALWAYS, Condition


class Note(TypedDict):
    """Of a list of notes, only the first whose condition holds is shown."""

    text: str
    when: Condition


def note(text: str, when: Condition = ALWAYS) -> Note:
    return Note(text=text, when=when)
