"""The work of earlier releases, in today's fields."""

from typing import Any

from ..prose.captions import from_plain
from .json_values import read
from .table_work import Rows, new_ids

_RENAMED = {"positive": "former_positive", "large_file": "large_file", "slide": "from_slide"}


def from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 2 has a third set of letters, and two ideas before the one that used to be step 0."""
    options, view = (read(fields.get(name, {}), dict[str, Any]) for name in ("options", "view"))
    options["letters"] = "regression" if read(options.pop("regression", False), bool) else "algebra"
    if type(step := view.get("step")) is int and step >= 0:
        view["step"] = min(step, 6) + 2
    return fields | {"options": options, "view": view}


def in_markdown(slide: dict[str, Any]) -> dict[str, Any]:
    """The texts of a lesson of version 1 were plain."""
    texts = {name: text for name in ("caption", "answer") if isinstance(text := slide.get(name), str)}
    return slide | {name: from_plain(text) for name, text in texts.items()}


def without_aside(fields: dict[str, Any]) -> dict[str, Any]:
    """A tab used to keep under `aside` whatever links and files leave out."""
    aside = read(fields.get("aside", {}), dict[str, Any])
    current = {name: value for name, value in fields.items() if name != "aside"}
    current |= {new: aside[old] for old, new in _RENAMED.items() if aside.get(old) is not None}
    cells = read(aside.get("row", ()), tuple[str, ...])
    if not cells:
        return current
    rows = read(fields.get("rows"), Rows)
    # On /line the cells were a third row. Elsewhere they were a column, used only if it fitted the table.
    if fields.get("page") == "line":
        current["switched_off_row"] = {"id": "third", "cells": cells}
    elif len(cells) == len(rows):
        current["switched_off_column"] = dict(zip(new_ids(rows), cells, strict=True))
    return current
