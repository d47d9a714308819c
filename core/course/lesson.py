"""Lessons: the user's own slides, and the built-in course."""

from msgspec.structs import replace

from ..scene.controls import Part, button, checkbox, choice, group, text
from ..scene.parts import Deck, Scene, blank_scene
from ..scene.setting import Setting
from ..state.edits import Change
from ..state.lesson_edits import LESSON_EDITS, lesson_of, with_slides
from ..state.rules import TableRules
from ..state.saved import LESSON_PAGE, in_slide, read
from ..state.work import MAX_SLIDES, Lesson, Slide, View, Work
from ..text.errors import InputError
from ..text.words import LANGUAGES, Words
from .built_in import course
from .deck import lesson_deck
from .page import Page
from .topics import TOPICS


def shown_lesson(work: Work, language: str) -> Lesson:
    return course(language) if _shelf(work) == "course" else lesson_of(work)


def _shelf(work: Work) -> str:
    shelf = work.view.switches.get("shelf")
    if lesson_of(work).slides:
        return str(shelf or "slides")
    return "slides" if shelf in ("slides", "read") else "course"


def _complete(work: Work) -> Work:
    def checked(number: int, slide: Slide) -> Slide:
        with in_slide(number):
            if slide.scene.page not in TOPICS:
                raise InputError("saved.bad_field", name="page")
            return replace(slide, scene=TOPICS[slide.scene.page].checked(slide.scene))

    return with_slides(
        work, (checked(number, slide) for number, slide in enumerate(lesson_of(work).slides, 1))
    )


def _copy_course(work: Work, value: object) -> Change:
    if (language := read(value, str)) not in LANGUAGES:
        raise InputError("saved.bad_field", name="language")
    own, ours = lesson_of(work), course(language)
    copied = replace(work, lesson=Lesson(own.title or ours.title), view=View())
    return Change(with_slides(copied, own.slides + ours.slides), replaces_view=True)


def _scene(setting: Setting) -> Scene:
    work, words, shelf = setting.work, setting.words, _shelf(setting.work)
    lesson = shown_lesson(work, words.language)
    deck = lesson_deck(lesson, words.language, has_working=shelf != "slides")
    shelves = choice(
        "shelf", ["slides", "read", "course"] if lesson_of(work).slides else ["slides", "course"], words
    )
    actions = [Part(kind="action", name="present_slides", label=words("marks.present"), look="primary")] * (
        bool(lesson.slides) and shelf == "slides"
    )
    reader = Part(kind="deck", look="waiting" if shelf == "slides" else "open")
    below = [reader, *(_editor(words, lesson, deck) if shelf == "slides" else [])]
    if shelf == "course":
        below.append(group("row", button("copy_course", words("lesson.copy_course"), words.language)))
    return blank_scene(setting) | {
        "switches": {"shelf": shelf},
        "deck": deck,
        "toolbar": [shelves | {"look": f"of-{len(shelves['options'])}"}, *actions],
        "below": below,
    }


def _editor(words: Words, lesson: Lesson, deck: Deck) -> list[Part]:
    opener = Part(kind="file", name="open", label=words("lesson.open"))
    if not lesson.slides:
        return [text(words("lesson.empty")), opener]
    title = Part(
        kind="field",
        name="title",
        label=words("lesson.title"),
        text=lesson.title,
        placeholder=words("lesson.untitled"),
    )
    files = [button("download", words(f"lesson.save_{kind}"), kind) for kind in ("json", "html")]
    cards = [_card(words, slide, i, deck) for i, slide in enumerate(lesson.slides)]
    return [
        group("columns", title, group("row", *files)),
        *cards,
        text(words("lesson.help", limit=MAX_SLIDES), "caption"),
        opener,
    ]


def _card(words: Words, slide: Slide, place: int, deck: Deck) -> Part:
    id, number = slide.id, place + 1
    fields = [
        Part(
            kind="field",
            name=name,
            label=words(f"lesson.{name}", number=number),
            text=typed,
            about=id,
            look="long",
        )
        for name, typed in (("caption", slide.caption), ("answer", slide.answer))
    ]
    moves = [
        button("move", words(f"lesson.{name}"), [id, by])
        | {"enabled": ["never"] * (not 0 <= place + by < len(deck["scenes"]))}
        for name, by in (("earlier", -1), ("later", 1))
    ]
    buttons = [
        *moves,
        button("reopen", words("lesson.reopen", page=words(f"shell.{slide.scene.page}")), id),
        *(button(name, words(f"lesson.{name}"), [id, None]) for name in ("duplicate", "remove")),
    ]
    if deck["scenes"][place]["steps"]:
        buttons.append(
            checkbox("steps", words("lesson.steps"), slide.scene.view.step is not None) | {"about": id}
        )
    picture = Part(kind="thumbnail", label=words("lesson.present_from", number=number), about=place)
    return Part(
        kind="group",
        look="card",
        parts=[picture, group("stack", group("columns", *fields), group("row", *buttons))],
    )


PAGE = Page(
    LESSON_PAGE,
    TableRules(range(1), range(1, 2), has_lesson=True),
    {"empty": Work(LESSON_PAGE, (), lesson=Lesson())},
    _scene,
    # Coming back by the bare address must not clear the lesson.
    edits=LESSON_EDITS | {"copy_course": _copy_course, "start": lambda work, value: work},
    complete=_complete,
)
