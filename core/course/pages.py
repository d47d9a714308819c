"""The course in order, and `apply`: the one way in which work changes."""

from functools import partial

from msgspec.structs import replace

from ..state.cache import content_of
from ..state.edits import Change, Edit, Handler, set_option, with_view
from ..state.paste import paste
from ..state.row_edits import edit_rows
from ..state.saved import check_size, from_file, from_token, read
from ..state.work import Aside, Attachment, Options, View, Work
from ..text.errors import InputError
from . import fit, homework, lesson, practice
from .page import Page
from .topics import TOPICS

PAGES = TOPICS | {page.name: page for page in (practice.PAGE, lesson.PAGE)}
LANDING = fit.PAGE


def route_of(page: Page) -> str:
    return "" if page is LANDING else page.name


def checked(work: Work) -> Work:
    """The work, if its page can show it."""
    if work.page not in PAGES:
        raise InputError("saved.bad_field", name="page")
    return PAGES[work.page].checked(work)


def edits_of(page: Page) -> dict[str, Handler]:
    return {
        "view": lambda work, value: work,
        "cells": partial(edit_rows, page.rules),
        "paste": partial(paste, page.rules),
        **{name: set_option(name) for name in Options.__struct_fields__},
        "example": _choose_example,
        "start": lambda work, value: Change(page.example(), replaces_view=True),
        "link": _follow_link,
        "open": _open_file,
        "practise": partial(homework.practised, page),
        **page.edits,
    }


def apply(work: Work, edit: Edit) -> Change:
    """The new work may belong to another page. A refusal raises InputError.

    >>> apply(LANDING.example(), Edit("degree", 2)).work.options.degree
    2
    """
    work = with_view(work, edit.view)
    handlers = edits_of(PAGES[work.page])
    if edit.name not in handlers:
        raise InputError("saved.bad_field", name=edit.name)
    result = handlers[edit.name](work, edit.value)
    change = result if isinstance(result, Change) else Change(result, result.page != work.page)
    return Change(checked(change.work), change.replaces_view, change.notes)


def _choose_example(work: Work, value: object) -> Change:
    page, name = PAGES[work.page], read(value, str)
    if name not in page.examples:
        raise InputError("saved.bad_field", name="example")
    chosen = page.example(name)
    options = replace(chosen.options, letters=work.options.letters, decimals=work.options.decimals)
    return Change(
        replace(
            chosen,
            options=options,
            view=View(switches=work.view.switches),
            aside=Aside(slide=work.aside.slide),
        ),
        replaces_view=True,
    )


def _follow_link(work: Work, value: object) -> Change:
    try:
        return Change(checked(from_token(read(value, str))), replaces_view=True)
    except InputError as error:
        raise InputError("saved.link_refused", cause=error.message) from None


def _open_file(work: Work, value: object) -> Change:
    file = read(value, Attachment)
    check_size(file.size)
    return Change(from_file(content_of(file, "scene")), replaces_view=True)
