"""Spanfit shows that least squares is a projection. The library is `spanfit.core`."""

from pathlib import Path

# A wheel keeps core/, ui/ and app.py inside this package; a clone keeps them beside it.
_here = Path(__file__).resolve().parent
_ROOT = _here if (_here / "app.py").exists() else _here.parent
if _here != _ROOT:
    __path__.append(str(_ROOT))
