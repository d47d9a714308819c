"""The railway: least squares on labels."""

from dataclasses import replace

import streamlit as st

from spanfit.core.examples import examples
from spanfit.core.scene.classify import classify_scene
from spanfit.core.work import Work, free_names
from spanfit.ui.shell import Visit, carry, open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.text import show_text
from spanfit.ui.toolbar import show_next, show_toolbar
from spanfit.ui.working import show_working


def with_fourth(work: Work) -> Work:
    rows = (*work.rows, examples("classify")["four"].rows[-1])
    return replace(work, rows=rows, names=free_names(len(rows), work.names))


def beside_table(visit: Visit) -> None:
    words, work = visit.words, visit.work
    show_text(words("classify.story"))
    show_text(words("classify.sides"))
    show_text(words("classify.not_nearest"))
    if st.button(words("classify.to_distance")):
        carry(visit, Work("distance", tuple(row[:2] for row in work.rows), work.names))


visit = open_page("classify")
scene = classify_scene(visit.work, visit.words)
show_toolbar(visit, scene)
show_stage(visit, scene)
with st.container():
    if len(visit.work.rows) == 3:
        st.button(visit.words("classify.add_fourth"), on_click=visit.desk.change, args=[with_fourth])
show_working(visit, visit.words("classify.tab"), beside_table)
show_next(visit)
