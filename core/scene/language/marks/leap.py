"""From three heights to one point, which ui/web/marks/leap.js draws."""

from collections.abc import Sequence

from . import Mark


class HeightBars(Mark, frozen=True):
    """Each point's height, as a bar from the t axis."""

    names: Sequence[str]


class HeightAxes(Mark, frozen=True):
    """The numbered axes of ℝ³. They fade in as the bars start to move."""

    names: Sequence[str]


class LiftedBars(Mark, frozen=True):
    """The same bars on their way from side by side to head to tail, and b where they arrive."""

    name: str


class SetLine(Mark, frozen=True):
    """The line that the two sliders set, with its height at each point."""


class SweptPlane(Mark, frozen=True):
    """That line's heights as one point, with its trail, the plane that the trail lies in, and b."""

    name: str
    column_names: Sequence[str]
