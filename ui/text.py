"""Sentences that may hold a user's text, as escaped HTML: Streamlit would read them as Markdown."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal

import streamlit as st


def show_text(text: str, kind: Literal["plain", "caption", "notice", "problem"] = "plain") -> None:
    role = ' role="alert"' if kind == "problem" else ""
    st.html(f'<p class="sf-text sf-text-{kind}"{role}>{escape(text)}</p>')


def without_flags(sentence: str) -> str:
    """The table reader names the command's flag for each fix, in brackets. A page has no flags."""
    return re.sub(r" ?[(（]--[^)）]*[)）]", "", sentence)


def show_grid(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in header)
    body = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    st.html(f'<div class="sf-grid" role="region" tabindex="0" aria-label="{escape(title)}">{table}</div>')
