"""The least-squares fit of a table: exact where that is affordable, and in floats beyond."""

from .defaults import default_model
from .model import Model
from .regress import MAX_ENTRIES, MAX_EXACT_ENTRIES, MAX_TERMS, Regression, exact_rows, regress

__all__ = [
    "MAX_ENTRIES",
    "MAX_EXACT_ENTRIES",
    "MAX_TERMS",
    "Model",
    "Regression",
    "default_model",
    "exact_rows",
    "regress",
]
