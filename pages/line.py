"""Onto a line: one column."""

from dataclasses import replace

import streamlit as st

from spanfit.core.derivation.steps import Derivation
from spanfit.core.scene.guessing import hides_answer
from spanfit.core.scene.vectors import line_scene
from spanfit.ui.shell import Visit, open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.toolbar import notation_option, show_next, show_toolbar
from spanfit.ui.widgets import mirror
from spanfit.ui.working import show_step, show_working


def options(visit: Visit) -> None:
    def set_depth(on: bool) -> None:
        visit.desk.change(lambda work: replace(work, rows=(*work.rows, ("1", "2"))[: 3 if on else 2]))

    st.toggle(visit.words("line.in_space"), **mirror("depth", len(visit.work.rows) == 3, set_depth))
    notation_option(visit)


def beside_table(visit: Visit) -> None:
    if (fit := visit.work.problem().fit) and not hides_answer(visit.work):
        with st.container(key="working-line"):
            show_step(Derivation(fit, visit.words, visit.work.options.decimals).one_column())


visit = open_page("line")
scene = line_scene(visit.work, visit.words)
show_toolbar(visit, scene, options)
show_stage(visit, scene)
show_working(visit, visit.words("plane.tab"), beside_table)
show_next(visit)
