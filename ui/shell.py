"""What surrounds every page: language, navigation, styles, and the scene that an address brings."""

from dataclasses import dataclass, replace
from pathlib import Path

import streamlit as st

from spanfit import _ROOT
from spanfit.core import InputError
from spanfit.core.history import History
from spanfit.core.saved import from_token
from spanfit.core.words import LANGUAGES, Words
from spanfit.core.work import SHAPES, Page, Work

from .desk import Desk, desk_of
from .text import show_text
from .theme import page_style

COURSE = tuple(SHAPES)
LANDING: Page = "fit"


@dataclass(frozen=True)
class Visit:
    desk: Desk

    @property
    def work(self) -> Work:
        return self.desk.work

    @property
    def words(self) -> Words:
        return Words(language(), self.work.notation)


def chosen_language() -> str | None:
    asked = st.query_params.get("lang", "").lower()[:2]
    if "language" not in st.session_state and asked in LANGUAGES:
        st.session_state["language"] = asked
    return st.session_state.get("language")


def language() -> str:
    return chosen_language() or ("zh" if (st.context.locale or "").lower().startswith("zh") else "en")


def script_of(page: Page) -> Path:
    return _ROOT / "pages" / f"{page}.py"


def page_title(page: Page) -> str:
    return Words(language())(f"shell.{page}")


def run_app() -> None:
    st.set_page_config(layout="wide", page_icon=str(Path(__file__).with_name("icon.svg")))
    st.session_state["has-navigation"] = True
    pages = [
        st.Page(script_of(page), title=f"{number} {page_title(page)}", url_path=page, default=page == LANDING)
        for number, page in enumerate(COURSE, 1)
    ]
    st.navigation(pages, position="top").run()


def open_page(page: Page) -> Visit:
    if not st.session_state.pop("has-navigation", False):
        # On a cold server Streamlit runs a deep link's script without app.py.
        run_app()
        st.stop()
    st.set_page_config(page_title=f"{page_title(page)} · Spanfit")
    st.html(page_style(language()))
    _follow_link(page)
    desk = desk_of(page)
    desk.listen()
    _keep_notation(desk)
    return Visit(desk)


def _follow_link(page: Page) -> None:
    """An address is a link only for a page with no work yet. After that it merely follows the work."""
    token, desks = st.query_params.get("scene"), st.session_state.get("desks", {})
    if token is None or page in desks:
        return
    try:
        work = from_token(token)
    except InputError as error:
        st.session_state["trouble"] = error.message
        return
    if work.page not in desks:
        desk = desk_of(work.page)
        desk.history, desk.is_linked = History(work), True
        prefer_notation(work)
        if work.page != page:
            go_to(work.page)


def prefer_notation(work: Work) -> None:
    st.session_state["notation-of"] = (work.page, work.options.regression)


def _keep_notation(desk: Desk) -> None:
    """One switch serves the whole course: each page takes the letters of the page before."""
    page, regression = st.session_state.get("notation-of", (desk.work.page, False))
    if page != desk.work.page:
        work = replace(desk.work, options=replace(desk.work.options, regression=regression))
        desk.history = replace(desk.history, work=work)
    prefer_notation(desk.work)


def go_to(page: Page) -> None:
    st.switch_page(script_of(page))


def carry(visit: Visit, work: Work) -> None:
    """Open `work` on its own page, or say here why it cannot be."""
    desk = desk_of(work.page)
    desk.load(lambda _: work)
    if desk.problem is None:
        go_to(work.page)
    else:
        show_text(visit.words.say(desk.problem), "problem")
        desk.problem = None
