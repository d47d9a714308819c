"""Whether the picture of the points shows a given fit, judged from its painted paths."""

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Page

from scripts.paint import SHAPES

_GAP = {"kind": "line", "colour": "201,60,8", "width": 3}
_PIXELS_OFF = 0.5


def shows_gaps(tab: Page, t: NDArray[np.float64], b: NDArray[np.float64], p: NDArray[np.float64]) -> bool:
    """Each row has a line from (t, b) to (t, p), on one pair of axes, wherever the camera stands."""
    gaps = [shape["points"] for shape in tab.evaluate(SHAPES, "points") if _GAP.items() <= shape.items()]
    if [len(gap) for gap in gaps] != [2] * len(t):
        return False
    across, down = np.concatenate(gaps).T
    return _is_scaled(np.repeat(t, 2), across) and _is_scaled(np.column_stack([b, p]).ravel(), -down)


def _is_scaled(values: NDArray[np.float64], pixels: NDArray[np.float64]) -> bool:
    slope, origin = np.polyfit(values, pixels, 1)
    return bool(slope > 0 and np.allclose(origin + slope * values, pixels, rtol=0, atol=_PIXELS_OFF))
