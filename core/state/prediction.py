"""A slide's choices as a lecturer types them: one to a line, and the right one marked with *."""

from msgspec.structs import replace

from ..text.errors import InputError
from .lesson_work import MAX_CHOICE_LENGTH, MAX_CHOICES, Slide


def typed_choices(slide: Slide) -> str:
    return "\n".join(
        f"* {choice}" if number == slide.right else choice for number, choice in enumerate(slide.choices, 1)
    )


def with_choices(slide: Slide, typed: str) -> Slide:
    lines = [line.strip() for line in typed.splitlines() if line.strip(" \t*")]
    marked = [number for number, line in enumerate(lines, 1) if _is_marked(line)]
    choices = tuple(line[1:].strip() if _is_marked(line) else line for line in lines)
    if len(choices) > MAX_CHOICES:
        raise InputError("lesson.too_many_choices", limit=MAX_CHOICES)
    if len(marked) > 1:
        raise InputError("lesson.one_right")
    if any(len(choice) > MAX_CHOICE_LENGTH for choice in choices):
        raise InputError("lesson.too_long", limit=MAX_CHOICE_LENGTH)
    return replace(slide, choices=choices, right=marked[0] if marked else None)


def _is_marked(line: str) -> bool:
    """The stars of Markdown's emphasis come in pairs."""
    return line.startswith("* ") or (line.startswith("*") and line.count("*") % 2 == 1)
