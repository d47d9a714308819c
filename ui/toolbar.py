"""The row above the stage: title, examples, options, undo, share and language."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from spanfit.core.examples import examples
from spanfit.core.problem import MAX_DEGREE
from spanfit.core.scene.parts import Scene
from spanfit.core.words import LANGUAGES, Words
from spanfit.core.work import Work

from .share import show_share
from .shell import COURSE, Visit, page_title, script_of
from .text import show_text
from .widgets import mirror

Panel = Callable[[Visit], None]


def show_toolbar(
    visit: Visit, scene: Scene | None, options: Panel | None = None, intake: Panel | None = None
) -> None:
    desk, words = visit.desk, visit.words
    with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.title(page_title(visit.work.page), anchor=False)
        if intake:
            with st.popover(words("data.bring"), type="primary"), st.container(width=380):
                intake(visit)
        _examples_menu(visit)
        if options:
            with st.popover(words("shell.options")):
                options(visit)
        st.button(words("shell.undo"), key="undo", on_click=desk.undo, disabled=not desk.history.past)
        st.button(words("shell.redo"), key="redo", on_click=desk.redo, disabled=not desk.history.future)
        share = st.popover(words("shell.share"), key=f"share-{visit.work.page}", on_change="rerun")
        if share.open:
            with share, st.container(width=380, gap="xsmall"):
                show_share(visit, scene)
        other = next(language for language in LANGUAGES if language != words.language)
        st.button(
            Words(other)("shell.language"),
            key="switch-language",
            on_click=st.session_state.update,
            kwargs={"language": other},
        )
    with st.container():
        if trouble := st.session_state.get("trouble"):
            show_text(words("saved.link_refused", cause=trouble), "problem")
            st.button(words("stage.close"), on_click=st.session_state.pop, args=["trouble"])


def _examples_menu(visit: Visit) -> None:
    page = visit.work.page
    key = f"examples-{page}"

    def example(work: Work) -> Work:
        chosen = examples(page)[st.session_state[key]]
        options = replace(chosen.options, regression=work.options.regression, decimals=work.options.decimals)
        return replace(chosen, options=options, view=replace(chosen.view, switches=work.view.switches))

    names = {name: visit.words(f"examples.{page}_{name}") for name in examples(page)}
    st.menu_button(
        visit.words("shell.examples"),
        list(names),
        key=key,
        format_func=names.__getitem__,
        on_click=visit.desk.load,
        args=[example],
    )


def notation_option(visit: Visit) -> None:
    st.toggle(
        visit.words("shell.notation"),
        **mirror("notation", visit.work.options.regression, lambda on: visit.desk.set_options(regression=on)),
    )


def term_options(visit: Visit) -> None:
    desk, words, options = visit.desk, visit.words, visit.work.options
    st.toggle(
        words("shell.intercept"),
        **mirror("intercept", options.intercept, lambda on: desk.set_options(intercept=on)),
    )
    st.slider(
        words("shell.degree"),
        1,
        MAX_DEGREE,
        **mirror("degree", options.degree, lambda own: desk.set_options(degree=own)),
    )


def show_next(visit: Visit) -> None:
    following = COURSE[COURSE.index(visit.work.page) + 1]
    st.space()
    st.page_link(script_of(following), label=visit.words("shell.next", title=page_title(following)))
