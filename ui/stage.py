"""The stage and its companions, as Streamlit components."""

from functools import cache
from urllib.parse import urlencode

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from spanfit.core.saved import MAX_LINK, to_token
from spanfit.core.scene.parts import Scene
from spanfit.core.work import Work

from .assets import WEB, served, source
from .desk import session_id
from .shell import LANDING, Visit, chosen_language
from .text import show_text, without_flags


@cache
def _component() -> ComponentRenderer:
    script = source(WEB / "component.js").replace(
        'import { load } from "./loader.js";', source(WEB / "loader.js")
    )
    return st.components.v2.component("spanfit", js=script, isolate_styles=False)


def link_query(work: Work, token: str) -> str | None:
    """None when the work is too large for a link."""
    if len(token) > MAX_LINK or work.has_large_source:
        return None
    return _query(scene=token)


def _query(**fields: str) -> str:
    language = chosen_language()
    query = urlencode(({"lang": language} if language else {}) | fields)
    return query and f"?{query}"


def show_stage(visit: Visit, scene: Scene) -> None:
    desk, token = visit.desk, to_token(visit.work)
    query = link_query(visit.work, token)
    report = {
        "scene": scene | {"problem": without_flags(visit.words.say(desk.problem)) if desk.problem else ""},
        "session": session_id(),
        "epoch": desk.history.epoch,
        "heard": desk.heard,
        "saved": "" if visit.work.has_large_source else token,
        "isNew": desk.is_new,
        "query": query or _query(),
    }
    _component()(key=desk.stage_key, data=_data(visit, "stage") | report, on_edit_change=desk.listen)
    with st.container():  # Always there, so that what follows keeps its place and its state.
        if query is None:
            show_text(visit.words("share.not_in_address" if report["saved"] else "share.not_kept"), "caption")


def show_table(visit: Visit) -> None:
    with st.container():
        for note in visit.desk.notes:
            show_text(without_flags(visit.words.say(note)), "notice")
    _component()(key=f"table-{visit.work.page}", data=_data(visit, "table"))


def show_image_buttons(visit: Visit) -> None:
    labels = {kind: visit.words(f"share.{kind}") for kind in ("svg", "png")}
    _component()(
        key=f"images-{visit.work.page}-{visit.words.language}",
        data=_data(visit, "images") | {"labels": labels},
    )


def _data(visit: Visit, part: str) -> dict[str, object]:
    page = visit.work.page
    return {"part": part, "page": page, "route": "" if page == LANDING else f"/{page}", "files": served()}
