"""The tabs under the stage: the numbers to type, the derivation, and copies of it."""

from collections.abc import Callable

import streamlit as st

from spanfit.core.derivation.code import as_latex, as_matlab, as_numpy
from spanfit.core.derivation.steps import Derivation, Step
from spanfit.core.exact import ExactProjection
from spanfit.core.scene.guessing import hides_answer

from .shell import Visit
from .stage import show_table
from .text import show_text
from .widgets import mirror


def show_working(visit: Visit, table_title: str, beside_table: Callable[[Visit], None]) -> None:
    """Only the open tab is computed."""
    words = visit.words
    titles = [table_title, words("derivation.tab"), words("derivation.copy_tab")]
    numbers, derivation, copies = st.tabs(titles, key=f"tabs-{visit.work.page}", on_change="rerun")
    with numbers:
        show_numbers(visit, beside_table)
    for tab, show in ((derivation, _show_derivation), (copies, _show_copies)):
        if tab.open:
            with tab, st.container(key="working"):
                if hides_answer(visit.work):
                    show_text(words("guess.no_working"))
                elif fit := visit.work.problem().fit:
                    show(visit, fit)
                else:
                    show_text(words("derivation.empty"))


def show_numbers(visit: Visit, beside_table: Callable[[Visit], None]) -> None:
    left, right = st.columns([3, 2], gap="medium")
    with left:
        show_table(visit)
    with right:
        beside_table(visit)


def show_step(step: Step, number: str = "") -> None:
    st.markdown(f"**{number}{step.title}**\u2003{step.sentence}")
    for formula in step.formulas:
        st.latex(formula, width="content")


def _show_derivation(visit: Visit, fit: ExactProjection) -> None:
    words, decimals = visit.words, visit.work.options.decimals
    st.toggle(
        words("derivation.decimals"),
        **mirror("decimals", decimals, lambda on: visit.desk.set_options(decimals=on)),
    )
    derivation = Derivation(fit, words, decimals)
    for number, step in enumerate(derivation.steps(), 1):
        show_step(step, f"{number} · ")
    if derivation.is_elided:
        show_text(words("derivation.elided"), "caption")


def _show_copies(visit: Visit, fit: ExactProjection) -> None:
    words = visit.words
    copies = {
        "NumPy": ("python", as_numpy(fit, words)),
        "MATLAB": ("matlab", as_matlab(fit, words)),
        "LaTeX": ("latex", as_latex(fit, words, visit.work.options.decimals)),
    }
    for column, (name, (language, text)) in zip(st.columns(3), copies.items(), strict=True):
        column.markdown(f"**{name}**")
        column.code(text, language=language, height=320)
