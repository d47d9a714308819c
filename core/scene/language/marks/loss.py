"""Marks of the loss and of a penalty on it. Each heading names the file of ui/web that draws them."""

from collections.abc import Sequence

from ....text.roles import Role
from . import Grip, Mark

# The loss ‖b − Ax‖² over the coefficients (marks/loss.js).


class Contours(Mark, frozen=True):
    """With one coefficient, the parabola."""

    role: Role


class Bowl(Mark, frozen=True):
    role: Role


class Trail(Mark, frozen=True):
    """The steps that gradient descent has taken."""

    role: Role


# What a penalty allows (marks/allowed.js).


class TouchingContour(Mark, frozen=True):
    """The loss's contour through x̂, among faint others. With one coefficient, the parabola."""

    role: Role
    others_role: Role


class ShrinkingPath(Mark, frozen=True):
    """Where x̂ goes as λ grows."""

    role: Role


class AllowedCoefficients(Mark, frozen=True):
    """The disc, diamond or strip whose rim passes through x̂. Dragging the rim sets λ."""

    role: Role
    grip: Grip


class AllowedVectors(Mark, frozen=True):
    """Every Ax that the penalty allows, as far as it lies in the drawn plane."""

    role: Role


# Charts against λ (marks/sweep.js).


class StrengthAxes(Mark, frozen=True):
    across: str
    up: str = ""


class StrengthMark(Mark, frozen=True):
    """An upright line at the present λ. Dragging it sets λ."""

    role: Role
    label: str
    """With a place for {value}."""
    grip: Grip


class CoefficientPaths(Mark, frozen=True):
    """A named curve for each penalised term."""

    term_names: Sequence[str]


class ErrorCurves(Mark, frozen=True):
    """The error of the fitted rows, and of those held out or left out in turn. The fields are labels."""

    fitted: str
    held_out: str
    left_out: str
    best: str
    """With a place for {value}."""
    best_endless: str
    """For an error that is still falling at the largest λ."""
