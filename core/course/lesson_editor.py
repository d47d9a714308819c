"""The editor of the user's own lesson: a card for each slide."""

from ..prose.captions import as_pieces, why_unreadable
from ..scene.controls import in_a_row, options_of, side_by_side, stack
from ..scene.language.conditions import ALWAYS, NEVER, Fact
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group, Menu
from ..scene.language.parts.content import Prose, Text
from ..scene.language.parts.editors import Button, Checkbox, Checklist, Field, Select
from ..scene.language.parts.teaching import Thumbnail
from ..scene.language.scene import Deck
from ..state.lesson_work import MAX_SLIDES, LessonWork, Slide
from ..state.prediction import typed_choices
from ..text.errors import excerpt
from ..text.words import Words
from .exercise_slide import describe
from .slide import slide_choices
from .slide_goals import offered_goals


def slide_cards(work: LessonWork, words: Words, deck: Deck) -> list[Part]:
    slides = work.lesson.slides
    cards = [_card(words, slide, i, deck) for i, slide in enumerate(slides)]
    if work.removed_at is not None:
        cards.insert(work.removed_at, _gap(words, work.removed_at))
    return [
        *cards,
        in_a_row(Button("add_text", words("lesson.add_text"), slides[-1].id if slides else None)),
        Text(words("lesson.help" if slides else "lesson.empty", limit=MAX_SLIDES), "caption"),
    ]


def _gap(words: Words, place: int) -> Part:
    """It keeps the next slide's Remove from sliding under the pointer."""
    way_back = Button("undo", words("lesson.bring_back"), enabled=Fact("can-undo"))
    return Group([way_back, Text(words("lesson.removed", number=place + 1))], "gap", name="gap")


def _card(words: Words, slide: Slide, place: int, deck: Deck) -> Part:
    number = place + 1
    texts = [_written(words, name, getattr(slide, name), slide.id, number) for name in ("caption", "answer")]
    picture = Thumbnail(words("lesson.present_from", number=number), place)
    head = in_a_row(Text("", lead=str(number)), *_buttons(words, slide, place, deck))
    return Group([head, picture, side_by_side(*texts)], "card", name=f"slide-{slide.id}")


def _written(words: Words, name: str, text: str, id: int, number: int) -> Part:
    """The field and, unless it would only repeat it, how its text will look."""
    parts: list[Part] = [Field(name, words(f"lesson.{name}", number=number), text, "long", about=id)]
    if set(text) & set("$\\*_#`[>\n"):
        parts.append(Prose(as_pieces(text)))
    for formula, cause in why_unreadable(text).items():
        parts.append(Text(words("lesson.unreadable", formula=excerpt(formula), cause=cause), "refusal"))
    return stack(*parts)


def _buttons(words: Words, slide: Slide, place: int, deck: Deck) -> list[Part]:
    is_last = place + 1 == len(deck["scenes"])
    buttons: list[Part] = [
        Button("move", words("lesson.earlier"), [slide.id, -1], enabled=ALWAYS if place else NEVER),
        Button("move", words("lesson.later"), [slide.id, 1], enabled=NEVER if is_last else ALWAYS),
    ]
    if slide.exercise is None:
        shows = _shows(words, slide, has_steps=bool(deck["scenes"][place]["steps"]))
        buttons.append(Menu(shows, f"shows-{slide.id}", words("lesson.shows")))
    if slide.scene is not None:
        buttons.append(
            Button("reopen", words("lesson.reopen", page=words(f"shell.{slide.scene.page}")), slide.id)
        )
    if slide.exercise:
        buttons.append(Text(describe(slide.exercise, words), "caption"))
    return [
        *buttons,
        Button("add_text", words("lesson.text_after"), slide.id),
        Button("duplicate", words("lesson.duplicate"), [slide.id, None]),
        Button("remove", words("lesson.remove"), [slide.id, None]),
    ]


def _shows(words: Words, slide: Slide, has_steps: bool) -> list[Part]:
    parts: list[Part] = []
    if slide.scene is not None:
        parts += _checklists(words, slide)
        if has_steps:
            parts.append(
                Checkbox("steps", words("lesson.steps"), slide.scene.view.step is not None, slide.id)
            )
        if any(offer.name.startswith("point") for offer in slide_choices(slide, words).drags):
            parts.append(Checkbox("upright", words("lesson.upright"), slide.upright, slide.id))
        parts.append(Checkbox("quiet", words("lesson.quiet"), slide.quiet, slide.id))
    if goals := offered_goals(slide):
        options = options_of((goal, words(f"slide.goal_{goal or 'none'}")) for goal in (None, *goals))
        parts.append(Select("goal", words("lesson.goal"), options, slide.goal, about=slide.id))
    return [
        *parts,
        Field("choices", words("lesson.choices"), typed_choices(slide), "lines", about=slide.id),
        Text(words("lesson.pause_help"), "caption"),
    ]


def _checklists(words: Words, slide: Slide) -> list[Part]:
    lists: list[Part] = []
    for name, offered in slide_choices(slide, words)._asdict().items():
        options = options_of((value, label) for value, label, _ in offered)
        shown = [value for value, _, is_shown in offered if is_shown]
        if options:
            lists.append(Checklist(f"show_{name}", words(f"lesson.{name}"), options, shown, about=slide.id))
    return lists
