"""Your data: any table, fitted."""

from functools import partial

import streamlit as st

from spanfit.core import InputError
from spanfit.core.scene.data import data_scene
from spanfit.ui.own_fit import model_of, regression_of, show_choices, show_coefficients
from spanfit.ui.own_table import remembered, show_intake, show_reading, table_of
from spanfit.ui.shell import open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.text import show_text, without_flags
from spanfit.ui.toolbar import notation_option, show_next, show_toolbar, term_options

visit = open_page("data")
words = visit.words
top, progress = st.container(), st.container()
table = model = regression = scene = trouble = None
try:
    with progress:
        table = table_of(visit)
        model = model_of(visit, table)
        regression = regression_of(visit, table, model)
    drawn = remembered(
        "data-scene", (regression, words), partial(data_scene, visit.work, words, table, regression)
    )
    scene = drawn | {"view": vars(visit.work.view)}
except InputError as error:
    trouble = without_flags(words.say(error.message))

with top:
    show_toolbar(visit, scene, notation_option, show_intake)
with st.container():
    if scene:
        show_stage(visit, scene)
    elif trouble:
        show_text(trouble, "problem")
        show_reading(visit, table)
left, right = st.columns([2, 3], gap="large")
if table:
    with left:
        show_choices(visit, table, model)
        term_options(visit)
    if regression:
        with right:
            show_coefficients(visit, table, regression)
if scene:
    st.subheader(words("data.preview"), anchor=False)
    show_reading(visit, table)
show_next(visit)
