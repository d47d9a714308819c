"""The data page's table: bringing one in, correcting how it is read, and reading it only once."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import streamlit as st

from spanfit.core import InputError
from spanfit.core.source import Source, example_text
from spanfit.core.tables import MAX_BYTES, Reading, Table, read_table, sheet_names
from spanfit.core.work import Options, Work

from .shell import Visit
from .text import show_grid, show_text
from .widgets import mirror

T = TypeVar("T")

PREVIEW_ROWS = 8
_CHOICES: dict[str, Mapping[str, Any]] = {
    "separator": {"comma": ",", "semicolon": ";", "tab": "\t", "space": " "},
    "decimal": {"point": ".", "comma": ","},
    "header": {"yes": True, "no": False},
    "day_first": {"yes": True, "no": False},
}
_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "windows-1252")


def source_of(work: Work) -> Source:
    return work.source or Source()


def set_source(visit: Visit, **changes: Any) -> None:
    visit.desk.change(lambda work: replace(work, source=replace(source_of(work), **changes)))


def remembered(name: str, key: object, compute: Callable[[], T]) -> T:
    """The last result of `compute` in this session, or its last refusal, for as long as `key` stays equal."""
    if name not in st.session_state or st.session_state[name][0] != key:
        st.session_state.pop(name, None)  # Free the old table before making the new one.
        try:
            st.session_state[name] = (key, compute(), None)
        except InputError as error:
            st.session_state[name] = (key, None, error.message)
    result: T
    _, result, refusal = st.session_state[name]
    if refusal:
        raise InputError(refusal.key, **refusal.values)
    return result


def table_of(visit: Visit) -> Table:
    source = source_of(visit.work)
    content = example_text(source.example, visit.words) if source.example else source.content
    corrections: Mapping[str, Any] = source.reading

    def read() -> Table:
        with st.spinner(visit.words("data.reading")):
            return read_table(content, Reading(**corrections))

    return remembered("table", (content, corrections), read)


def show_intake(visit: Visit) -> None:
    words = visit.words

    def bring(name: str, content: bytes, reading: dict[str, str]) -> None:
        source = Source(name=name, content=content, reading=reading)
        visit.desk.load(
            lambda work: Work("data", options=Options(regression=work.options.regression), source=source)
        )

    def upload() -> None:
        if file := st.session_state["table-file"]:
            bring(file.name, file.getvalue(), {})

    def paste() -> None:
        if text := st.session_state["table-text"].strip("\r\n"):
            bring(words("data.pasted"), text.encode(), {"encoding": "utf-8"})

    limit = MAX_BYTES // 2**20
    st.file_uploader(
        words("data.upload", limit=limit), key="table-file", on_change=upload, max_upload_size=limit
    )
    with st.form("paste-table", border=False):
        st.text_area(words("data.paste"), key="table-text", height=90)
        st.form_submit_button(words("data.use"), on_click=paste)


def show_reading(visit: Visit, table: Table | None) -> None:
    words, source = visit.words, source_of(visit.work)
    if table:
        phrases = [source.name or words("data.simulated"), *map(words.say, table.description)]
        show_text(" · ".join(phrases), "caption")
        show_grid(words("data.preview"), table.names, table.preview(PREVIEW_ROWS))
    if source.example:
        return

    def correct(name: str, labels: Mapping[Any, str]) -> None:
        def choose(value: object) -> None:
            reading = {key: own for key, own in {**source.reading, name: value}.items() if own is not None}
            columns = (
                {}
                if name in ("decimal", "day_first")
                else dict.fromkeys(("predictors", "target", "positive"))
            )
            set_source(visit, reading=reading, **columns)

        current = source.reading.get(name)
        names = {
            None: words("data.automatic"),
            **({} if current is None else {current: str(current)}),
            **labels,
        }
        widget = mirror(f"reading-{name}-{words.language}", current, choose)
        st.selectbox(
            words(f"data.{name}"),
            list(names),
            format_func=names.__getitem__,
            placeholder=names[None],
            width=170,
            **widget,
        )

    with st.container(horizontal=True):
        sheets: tuple[str, ...] = ()
        with suppress(InputError):
            sheets = remembered("sheets", source.content, lambda: sheet_names(source.content))
        if sheets:
            correct("sheet", {sheet: sheet for sheet in sheets})
        else:
            correct("encoding", {encoding: encoding.upper() for encoding in _ENCODINGS})
        for name, values in _CHOICES.items():
            if name != "separator" or not sheets:
                correct(name, {value: words(f"data.{name}_{label}") for label, value in values.items()})
        correct("skip_rows", {count: str(count) for count in range(101)})
