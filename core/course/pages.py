"""The course in order, and `apply`: the one way in which work changes."""

from typing import Any

from msgspec.structs import replace

from ..scene.setting import Setting
from ..state.cache import content_of
from ..state.edits import Change, Edit, Handler, set_option, with_view
from ..state.json_values import read
from ..state.saved import MAX_PAGE_BYTES, check_size, from_file, from_token
from ..state.site import Home
from ..state.work import Attachment, Options, View, W, Work
from ..text.errors import InputError
from ..text.words import Words
from . import fit, lesson, practice
from .page import Page
from .topics import TOPICS

PAGES: dict[str, Page[Any]] = {**TOPICS, practice.PAGE.name: practice.PAGE, lesson.PAGE.name: lesson.PAGE}
"""Each takes the kind of work that names it as its page."""
LANDING = fit.PAGE
_ENGLISH, _NOWHERE = Words(), Home()


def route_of(page: Page[W]) -> str:
    return "" if page.name == LANDING.name else page.name


def checked(work: W) -> W:
    """The work, if its page can show it."""
    if work.page not in PAGES:
        raise InputError("saved.bad_field", name="page")
    page: Page[W] = PAGES[work.page]
    return page.checked(work)


def edits_of(page: Page[W]) -> dict[str, Handler[W]]:
    return {
        "view": lambda work, value: work,
        **{name: set_option(name) for name in Options.__struct_fields__},
        "example": _choose_example,
        "start": lambda work, value: Change(page.opening, replaces_view=True),
        "beside_link": lambda work, value: work,
        "link": _follow_link,
        "open": _open_file,
        **page.edits,
    }


def apply(work: Work, edit: Edit, words: Words = _ENGLISH, home: Home = _NOWHERE) -> Change[Work]:
    """The new work may belong to another page. A refusal raises InputError.

    >>> apply(LANDING.example(), Edit("degree", 2)).work.options.degree
    2
    """
    work = with_view(work, edit.view)
    page = PAGES[work.page]
    if edit.name in page.shown_edits:
        result = page.shown_edits[edit.name](Setting(work, words, home=home), edit.value)
    elif edit.name in (handlers := edits_of(page)):
        result = handlers[edit.name](work, edit.value)
    else:
        raise InputError("saved.bad_field", name=edit.name)
    change = result if isinstance(result, Change) else Change(result, replaces_view=result.page != work.page)
    return Change(checked(change.work), change.replaces_view, change.notes)


def _choose_example(work: Work, value: object) -> Change[Work]:
    page, name = PAGES[work.page], read(value, str)
    if name not in page.examples:
        raise InputError("saved.bad_field", name="example")
    chosen = page.example(name)
    options = replace(chosen.options, letters=work.options.letters, decimals=work.options.decimals)
    view = View(switches=work.view.switches)
    return Change(replace(chosen, options=options, view=view, from_slide=work.from_slide), replaces_view=True)


def _follow_link(work: Work, value: object) -> Change[Work]:
    try:
        linked = checked(from_token(read(value, str)))
    except InputError as error:
        raise InputError("saved.link_refused", cause=error.message) from None
    return Change(PAGES[linked.page].keeper.from_link(linked, work), replaces_view=True)


def _open_file(work: Work, value: object) -> Change[Work]:
    file = read(value, Attachment)
    check_size(file.size, MAX_PAGE_BYTES)
    opened = checked(from_file(content_of(file, "scene")))
    return Change(PAGES[opened.page].keeper.from_file(opened, work), replaces_view=True)
