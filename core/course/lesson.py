"""Lessons: the user's own slides, the built-in course, and those that a site was built with."""

from urllib.parse import urlencode

from msgspec.structs import replace

from ..scene.blank import blank_scene
from ..scene.controls import choice, in_a_row, side_by_side, stack
from ..scene.language.conditions import ALWAYS, NEVER, Chosen
from ..scene.language.parts import (
    Action,
    Button,
    Checkbox,
    Field,
    FilePicker,
    Group,
    LinkLook,
    PageLink,
    Part,
    Slides,
    Text,
    Thumbnail,
)
from ..scene.language.scene import Deck, Scene
from ..scene.setting import Setting
from ..state.edits import Change
from ..state.json_values import read
from ..state.lesson_edits import LESSON_EDITS, with_slides
from ..state.lesson_work import LESSON_PAGE, MAX_SLIDES, Lesson, LessonWork, Slide
from ..state.rules import refuse_a_model
from ..state.saved import from_file, in_slide
from ..state.switches import Shelf
from ..state.work import View
from ..text.errors import InputError, excerpt
from ..text.languages import LANGUAGES
from ..text.notation import Notation
from ..text.words import Words
from .built_in import course
from .deck import lesson_deck
from .page import Link, Page
from .topics import TOPICS


def _shown_lesson(setting: Setting[LessonWork]) -> Lesson:
    shelf = shelf_of(setting.work)
    if shelf == "course":
        return course(setting.words.language)
    return _published_lesson(setting) if shelf == "published" else setting.work.lesson


def _published_lesson(setting: Setting[LessonWork]) -> Lesson:
    """One with no slides, if the site has none of that name."""
    for each in setting.home.lessons:
        if each.name == setting.work.published:
            return checked_lesson(each.file.encode()).lesson
    return Lesson()


def checked_lesson(file: bytes) -> LessonWork:
    work = from_file(file)
    if not isinstance(work, LessonWork):
        raise InputError("lesson.is_scene")
    if not work.lesson.slides:
        raise InputError("lesson.no_slides")
    return _checked(work)


def shelf_of(work: LessonWork) -> Shelf:
    chosen = work.view.switches.get("shelf")
    if chosen == "published":
        return "published"
    if not work.lesson.slides:
        return "slides" if chosen in ("slides", "read") else "course"
    if chosen == "read":
        return "read"
    return "course" if chosen == "course" else "slides"


def _checked(work: LessonWork) -> LessonWork:
    refuse_a_model(work.options)

    def checked(number: int, slide: Slide) -> Slide:
        with in_slide(number):
            if slide.scene.page not in TOPICS:
                raise InputError("saved.bad_field", name="page")
            return replace(slide, scene=TOPICS[slide.scene.page].checked(slide.scene))

    return with_slides(work, (checked(number, slide) for number, slide in enumerate(work.lesson.slides, 1)))


def _start(work: LessonWork, value: object) -> LessonWork | Change[LessonWork]:
    """No address clears the user's own slides. `read` names a site's lesson or, if empty, the course."""
    name = read(value or {}, dict[str, str]).get("read")
    if name is None:
        return work
    view = View(switches={"shelf": "published" if name else "course"})
    return Change(replace(work, published=name, view=view), replaces_view=True)


def _link(work: LessonWork) -> Link:
    return {"read": work.published} if shelf_of(work) == "published" else work


def _copy_course(work: LessonWork, value: object) -> Change[LessonWork]:
    if (language := read(value, str)) not in LANGUAGES:
        raise InputError("saved.bad_field", name="language")
    users, built_in = work.lesson, course(language)
    copied = replace(work, lesson=Lesson(users.title or built_in.title), view=View())
    return Change(with_slides(copied, users.slides + built_in.slides), replaces_view=True)


def _scene(setting: Setting[LessonWork]) -> Scene:
    work, words, shelf = setting.work, setting.words, shelf_of(setting.work)
    lesson = _shown_lesson(setting)
    deck = lesson_deck(lesson, words.language, "preview" if shelf == "slides" else "file")
    shelves = choice(
        "shelf", ["slides", "read", "course"] if work.lesson.slides else ["slides", "course"], words
    )
    toolbar: list[Part] = [shelves]
    below: list[Part] = [_published_links(setting)] if setting.home.lessons else []
    if shelf == "published" and not lesson.slides:
        below.append(Text(words("lesson.not_published", name=excerpt(work.published)), "notice"))
    else:
        below.append(Slides("waiting" if shelf == "slides" else "open"))
    if shelf == "slides":
        below += _editor(words, lesson, deck)
        if lesson.slides:
            toolbar.append(Action("present_slides", words("marks.present"), "primary"))
    if shelf == "course":
        below.append(in_a_row(Button("copy_course", words("lesson.copy_course"), words.language)))
    return blank_scene(setting) | {
        "switches": {"shelf": shelf},
        "deck": deck,
        "toolbar": toolbar,
        "below": below,
    }


def _published_links(setting: Setting[LessonWork]) -> Part:
    words, home, shelf = setting.words, setting.home, shelf_of(setting.work)
    current = {"published": setting.work.published, "course": ""}.get(shelf)

    def link(name: str, title: str) -> Part:
        address = f"{home.address_of(LESSON_PAGE)}?{urlencode({'read': name})}"
        look: LinkLook = "current" if name == current else "plain"
        return PageLink("start", title, {"read": name}, address, look)

    links = [link(each.name, each.title) for each in home.lessons]
    return Group([*links, link("", words("course.title"))], "row", name="published")


def _editor(words: Words, lesson: Lesson, deck: Deck) -> list[Part]:
    opener = FilePicker("open", words("lesson.open"))
    if not lesson.slides:
        return [Text(words("lesson.empty")), opener]
    title = Field("title", words("lesson.title"), lesson.title, placeholder=words("lesson.untitled"))
    cards = [_card(words, slide, i, deck) for i, slide in enumerate(lesson.slides)]
    return [
        side_by_side(title, in_a_row(*_save_buttons(words))),
        *cards,
        Text(words("lesson.help", limit=MAX_SLIDES), "caption"),
        opener,
    ]


def _card(words: Words, slide: Slide, place: int, deck: Deck) -> Part:
    number, count = place + 1, len(deck["scenes"])
    fields = [
        Field(name, words(f"lesson.{name}", number=number), typed, "long", about=slide.id)
        for name, typed in (("caption", slide.caption), ("answer", slide.answer))
    ]
    buttons: list[Part] = [
        Button("move", words("lesson.earlier"), [slide.id, -1], enabled=ALWAYS if place else NEVER),
        Button("move", words("lesson.later"), [slide.id, 1], enabled=ALWAYS if number < count else NEVER),
        Button("reopen", words("lesson.reopen", page=words(f"shell.{slide.scene.page}")), slide.id),
        Button("duplicate", words("lesson.duplicate"), [slide.id, None]),
        Button("remove", words("lesson.remove"), [slide.id, None]),
    ]
    if deck["scenes"][place]["steps"]:
        buttons.append(Checkbox("steps", words("lesson.steps"), slide.scene.view.step is not None, slide.id))
    picture = Thumbnail(words("lesson.present_from", number=number), place)
    return Group(
        [picture, stack(side_by_side(*fields), in_a_row(*buttons))], "card", name=f"slide-{slide.id}"
    )


def _save_buttons(words: Words) -> list[Part]:
    return [Button("download", words(f"lesson.save_{kind}"), kind) for kind in ("json", "html")]


def _as_shown(setting: Setting[LessonWork]) -> LessonWork:
    return replace(setting.work, lesson=_shown_lesson(setting))


PAGE = Page[LessonWork](
    name=LESSON_PAGE,
    opening=LessonWork(LESSON_PAGE),
    checked=_checked,
    edits={**LESSON_EDITS, "copy_course": _copy_course, "start": _start},
    notation=lambda work: Notation(work.options.letters),
    scene=_scene,
    # Slides that are being read have their own.
    undo_when=~Chosen({"shelf": "read"}) & ~Chosen({"shelf": "course"}) & ~Chosen({"shelf": "published"}),
    parameters=("read",),
    link=_link,
    saving=lambda setting, scene: _save_buttons(setting.words),
    as_shown=_as_shown,
)
