"""Least squares is a projection. The library is `spanfit.core`; `show` is for notebooks."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from numpy.typing import ArrayLike

    from .ui.notebook import StageWidget

# A wheel keeps core/, ui/ and app.py inside this package; a clone keeps them beside it.
_here = Path(__file__).resolve().parent
_ROOT = _here if (_here / "app.py").exists() else _here.parent
if _here != _ROOT:
    __path__.append(str(_ROOT))


def show(
    A: "ArrayLike | None" = None,
    b: "ArrayLike | None" = None,
    *,
    x: "ArrayLike | None" = None,
    y: "ArrayLike | None" = None,
    terms: "str | Sequence[str] | None" = None,
    weights: "ArrayLike | None" = None,
    lang: str = "en",
) -> "StageWidget":
    """A live picture for a notebook: `show(A, b)` projects b, and `show(x=…, y=…)` fits points.

    `terms` make the columns, as in "1, x, x^2". `weights` are one number for each row. `lang` is a language,
    such as "zh". The widget's `result` is the `Projection` on screen, and `observe(f, "result")` follows it.
    Bad input raises `spanfit.core.InputError`.
    """
    # Imported here, so that the command and the library start without any of it.
    from .core.text.languages import language_for
    from .core.text.words import Words

    try:
        from .ui.notebook import StageWidget
    except ModuleNotFoundError as error:
        if error.name not in ("anywidget", "ipywidgets", "traitlets"):
            raise
        words = Words(language_for(str(lang)))
        raise ImportError(words("notebook.install"), name=error.name) from None
    from .ui.notebook_input import differing_indexes, work_from

    widget = StageWidget(work_from(A, b, x, y, terms, weights), lang)
    if doubt := differing_indexes({"A": A, "b": b, "x": x, "y": y, "weights": weights}):
        warnings.warn(Words(lang).say(doubt), stacklevel=2)
    return widget
