"""Streamlit widgets that show a value kept elsewhere, so that undo, links and examples all reach them."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

T = TypeVar("T")


def mirror(key: str, value: T, on_change: Callable[[T], object]) -> dict[str, Any]:
    """Arguments for a widget that shows `value` and reports the user's changes."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}
