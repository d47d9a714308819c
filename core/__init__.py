"""Least squares as a projection. The names listed here are the public library; the rest may change."""

from .algebra.exact import ExactProjection, project_exact
from .algebra.frame import Frame, true_frame
from .algebra.projection import Projection, project
from .text.errors import InputError

__all__ = ["ExactProjection", "Frame", "InputError", "Projection", "project", "project_exact", "true_frame"]
