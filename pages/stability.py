"""When the formula fails: nearly parallel columns in floating point."""

from dataclasses import replace

import streamlit as st

from spanfit.core.matrices import parse_vector
from spanfit.core.scene.stability import stability_scene
from spanfit.ui.shell import open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.text import show_text
from spanfit.ui.toolbar import notation_option, show_toolbar
from spanfit.ui.widgets import mirror

visit = open_page("stability")
desk, words = visit.desk, visit.words
name = words.notation["b"].text


def set_target(text: str) -> None:
    st.session_state["refused-target"] = text
    desk.change(lambda work: replace(work, rows=tuple((entry,) for entry in parse_vector(text, name))))


scene = stability_scene(visit.work, words)
show_toolbar(visit, scene, notation_option)
show_stage(visit, scene)
left, right = st.columns([1, 2], gap="medium")
with left:
    current = ", ".join(entry for (entry,) in visit.work.rows)
    shown = st.session_state.get("refused-target", current) if desk.problem else current
    st.text_input(words("stability.target"), **mirror("target", shown, set_target))
    if desk.problem:
        show_text(words.say(desk.problem), "problem")
with right:
    show_text(words("stability.method"))
    show_text(words("stability.ours"), "caption")
