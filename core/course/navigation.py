"""The way from one page to another."""

from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group, Menu
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, LinkLook, PageLink, TopicCard
from ..scene.setting import Setting
from ..state.lesson_work import LESSON_PAGE, LessonWork
from ..state.site import Home
from ..state.switches import Shelf
from ..state.work import W, Work
from ..text.languages import LANGUAGES
from ..text.words import Words
from . import practice
from .emblems import EMBLEMS
from .page import Page
from .pages import LANDING, PAGES, route_of
from .shelves import shelf_of

SYLLABUS = {
    "projection": ("line", "plane"),
    "fit": ("fit",),
    "compare": ("compare",),
    "classify": ("classify",),
    "distance": ("distance",),
    "data": ("data",),
    "qr": ("qr",),
    "svd": ("svd",),
    "stability": ("stability",),
    "ridge": ("ridge",),
}
"""Each topic's pages, in teaching order."""


def navigation(current: Page[W], setting: Setting[W]) -> list[Part]:
    words, home = setting.words, setting.home
    topics = [_card(topic, current, words, home) for topic in SYLLABUS]
    links = [
        _link_to(LANDING.name, words("shell.name"), home, "name"),
        Menu(topics, "topics", words("shell.topics"), "cards"),
        _shelf_link("course", words("shell.course"), "?read=", setting),
        _link_to(practice.PAGE.name, words("shell.practice"), home, _look(current is practice.PAGE)),
        _shelf_link("slides", words("shell.lesson"), "", setting),
        language_switch(words),
    ]
    return [Menu(links, "pages", words("shell.pages"), "drawer")]


def title_and_switch(
    current: Page[W], words: Words, home: Home, is_course: bool = False
) -> tuple[Part, list[Part]]:
    """The pages of one topic share its title, and have a switch between them."""
    for topic, names in SYLLABUS.items():
        if current.name in names and len(names) > 1:
            links = [
                _link_to(name, words(f"shell.{name}"), home, _look(name == current.name)) for name in names
            ]
            return Text(words(f"shell.{topic}"), "title"), [Group(links, "switch")]
    return Text(words("shell.course" if is_course else f"shell.{current.name}"), "title"), []


def shows_course(work: Work) -> bool:
    return isinstance(work, LessonWork) and shelf_of(work) == "course"


def next_page(current: Page[W], words: Words, home: Home) -> list[Part]:
    names = list(PAGES)
    if current.name == names[-1]:
        return []
    name = names[names.index(current.name) + 1]
    return [_link_to(name, words("shell.next", title=words(f"shell.{name}")), home)]


def _look(is_current: bool) -> LinkLook:
    return "current" if is_current else "plain"


def _link_to(name: str, label: str, home: Home, look: LinkLook = "plain") -> Part:
    return PageLink("go", label, name, home.address_of(route_of(PAGES[name])), look)


def _card(topic: str, current: Page[W], words: Words, home: Home) -> Part:
    names = SYLLABUS[topic]
    return TopicCard(
        "go",
        words(f"shell.{topic}"),
        names[0],
        home.address_of(route_of(PAGES[names[0]])),
        _look(current.name in names),
        summary=words(f"shell.about_{topic}"),
        emblem=EMBLEMS[topic],
    )


def _shelf_link(shelf: Shelf, label: str, query: str, setting: Setting[W]) -> Part:
    """The course and the user's lessons are shelves of one page."""
    work = setting.work
    is_current = isinstance(work, LessonWork) and shows_course(work) == (shelf == "course")
    address = setting.home.address_of(LESSON_PAGE) + query
    return PageLink("go", label, LESSON_PAGE, address, _look(is_current), {"shelf": shelf})


def language_switch(words: Words) -> Part:
    """Each language is offered by its name in itself."""
    others = [language for language in LANGUAGES if language != words.language]
    buttons = [Button("language", Words(language)("shell.language"), language) for language in others]
    if len(buttons) == 1:
        return buttons[0]
    return Menu(buttons, "languages", words("shell.language"), "list")
