"""Fit a line: the landing page."""

import streamlit as st

from spanfit.core.matrices import MAX_COLUMNS, MAX_ROWS
from spanfit.core.numerals import cell_text
from spanfit.core.scene.fit import fit_scene
from spanfit.core.work import Work
from spanfit.ui.shell import Visit, carry, open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.text import show_text
from spanfit.ui.toolbar import notation_option, show_next, show_toolbar, term_options
from spanfit.ui.working import show_working


def options(visit: Visit) -> None:
    term_options(visit)
    notation_option(visit)


def beside_table(visit: Visit) -> None:
    words, problem = visit.words, visit.work.problem()
    show_text(words("fit.table_help"))
    is_small = 0 < len(problem.rows) <= MAX_ROWS and len(problem.terms) <= MAX_COLUMNS
    if st.button(words("fit.as_vectors"), disabled=not is_small):
        rows = tuple(
            tuple(map(cell_text, (*row, entry))) for row, entry in zip(problem.A, problem.b, strict=True)
        )
        carry(visit, Work("plane", rows))
    if not is_small:
        show_text(words("fit.too_many_for_vectors", rows=MAX_ROWS, columns=MAX_COLUMNS), "caption")
    show_text(words("fit.credit"), "caption")


visit = open_page("fit")
scene = fit_scene(visit.work, visit.words)
show_toolbar(visit, scene, options)
show_stage(visit, scene)
show_working(visit, visit.words("fit.tab"), beside_table)
show_next(visit)
