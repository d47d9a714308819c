"""Least squares as a projection. The names listed here are the public library; the rest may change."""

from .errors import InputError
from .exact import ExactProjection, project_exact
from .frame import Frame, true_frame
from .projection import Projection, project

__all__ = ["ExactProjection", "Frame", "InputError", "Projection", "project", "project_exact", "true_frame"]
