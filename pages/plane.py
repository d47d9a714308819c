"""Onto a plane: two columns in space, or any typed A and b."""

from dataclasses import replace

import streamlit as st

from spanfit.core import InputError
from spanfit.core.matrices import MAX_COLUMNS, MAX_ROWS, parse_system
from spanfit.core.scene.vectors import plane_scene
from spanfit.core.work import View, checked
from spanfit.ui.shell import Visit, open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.text import show_text
from spanfit.ui.toolbar import notation_option, show_next, show_toolbar
from spanfit.ui.working import show_working


def beside_table(visit: Visit) -> None:
    words = visit.words
    names = words.notation["A"].text, words.notation["b"].text
    with st.form("system", border=False):
        show_text(words("plane.type_help", rows=MAX_ROWS, columns=MAX_COLUMNS))
        matrix = st.text_area(
            names[0], key="typed-matrix", placeholder="[1 1; 1 2; 1 3.5]", persist_state="session"
        )
        vector = st.text_area(
            names[1], key="typed-vector", placeholder="[2 1.7 3]", height=68, persist_state="session"
        )
        if not st.form_submit_button(words("plane.use")):
            return
    try:
        work = checked(
            replace(
                visit.work,
                rows=parse_system(matrix, vector, names),
                view=View(switches=visit.work.view.switches),
            )
        )
    except InputError as error:
        show_text(words.say(error.message), "problem")
    else:
        visit.desk.load(lambda _: work)
        st.rerun()


visit = open_page("plane")
scene = plane_scene(visit.work, visit.words)
show_toolbar(visit, scene, notation_option)
show_stage(visit, scene)
show_working(visit, visit.words("plane.tab"), beside_table)
show_next(visit)
