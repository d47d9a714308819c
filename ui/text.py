"""Sentences that may hold a user's text, as escaped HTML: Streamlit would read them as Markdown."""

from html import escape
from typing import Literal

import streamlit as st


def show_text(text: str, kind: Literal["plain", "caption", "notice", "problem"] = "plain") -> None:
    role = ' role="alert"' if kind == "problem" else ""
    st.html(f'<p class="sf-text sf-text-{kind}"{role}>{escape(text)}</p>')
