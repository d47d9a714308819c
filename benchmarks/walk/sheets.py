"""The model of one page's work, for the walk from page to page, and its fit by NumPy."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scripts.harness import route_of
from spanfit.core.course.pages import PAGES
from spanfit.core.model.simulated import SIMULATED

from .links import saved_in

MATRIX_PAGES = ("line", "plane", "qr", "svd")


@dataclass(frozen=True)
class Sheet:
    """What the user has on one page."""

    rows: tuple[tuple[str, ...], ...]
    table: str
    """The name of a built-in table, which stands in for the rows."""
    degree: int
    intercept: bool
    letters: str


def sheet_of(scene: Any) -> Sheet:
    options, source = scene.get("options", {}), scene.get("source") or {}
    return Sheet(
        tuple(map(tuple, scene["rows"])),
        source.get("example", ""),
        options.get("degree", 1),
        options.get("intercept", True),
        options.get("letters", "algebra"),
    )


def examples_of(page: str) -> list[Any]:
    """As saved scenes, in the order of the menu."""
    return [saved_in(route_of(PAGES[page].example(name))) for name in PAGES[page].examples]


def is_modelled(scene: Any) -> bool:
    """A Sheet knows polynomials in numbers, with no weights."""
    source = scene.get("source") or {}
    has_terms = bool(scene.get("options", {}).get("terms"))
    has_weights = scene["page"] in ("fit", "compare") and len(scene["rows"][0]) == 3
    return not (has_terms or has_weights or source.get("predictors") or source.get("weights") is not None)


def values_of(sheet: Sheet) -> NDArray[np.float64]:
    if sheet.table:
        return np.array(SIMULATED[sheet.table].rows(), float)
    return np.array([list(map(Fraction, cells)) for cells in sheet.rows], float)


def system_of(page: str, sheet: Sheet) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """A and b."""
    values = values_of(sheet)
    count = 2 if page == "classify" else values.shape[1] - 1
    columns = [values[:, j] ** power for j in range(count) for power in range(1, sheet.degree + 1)]
    if sheet.intercept and page not in MATRIX_PAGES:
        columns.insert(0, np.ones(len(values)))
    return np.column_stack(columns), values[:, count]


def is_b_out_of_view(page: str, sheet: Sheet) -> bool:
    """Gram–Schmidt gives its three dimensions to the columns first."""
    return page == "qr" and bool(np.linalg.matrix_rank(values_of(sheet)) > 3)


def projection(A: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    scaled = A / np.maximum(np.linalg.norm(A, axis=0), 1e-300)
    return np.asarray(scaled @ np.linalg.lstsq(scaled, b, rcond=1e-12)[0])
