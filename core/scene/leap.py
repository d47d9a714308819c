"""The leap from three heights to one point, and the plane that the heights of all lines sweep out."""

from msgspec.structs import replace

from ..model.terms import Variable, polynomial_terms
from ..text.words import Words
from .language.conditions import GUESSING, PRESENTING, WEIGHTED, Exactly, Fact, On
from .language.marks.axes import Axes
from .language.marks.leap import HeightAxes, HeightBars, LiftedBars, SetLine, SweptPlane
from .language.notes import note
from .language.parts.view import LiftSlider, LineSliders, Toggle
from .language.pictures import Picture
from .language.scene import Scene
from .naming import Naming
from .points import point_marks
from .setting import TableSetting

POINTS = 3
_IS_ON = (On("lift") | On("sweep")) & ~GUESSING & ~PRESENTING
_LEAPING = _IS_ON & Exactly("rows", POINTS) & ~WEIGHTED
_SWEEP = On("sweep")


def with_leap(scene: Scene, setting: TableSetting) -> Scene:
    """For a straight line only. While either switch is on, all that speaks of the fit is out of sight."""
    words, problem = setting.words, setting.problem
    is_line = problem.terms == polynomial_terms([0]) and problem.target == Variable(1)
    if not is_line or len(scene["rows"]) != POINTS:
        return scene
    others = [each.copy() for each in scene["pictures"]]
    for each in others:
        each["when"] = each["when"] & ~_LEAPING if "when" in each else ~_LEAPING
    lift = Toggle("lift", words("leap.lift"), also={"sweep": False, "guess": False, "hidden": False})
    sweep = Toggle("sweep", words("leap.sweep"), also={"lift": False, "guess": False, "hidden": False})
    return scene | {
        "pictures": [*others, *_pictures(words, Naming.of(setting))],
        "teaching": [
            *scene["teaching"],
            *(replace(each, when=~WEIGHTED & ~PRESENTING) for each in (lift, sweep)),
        ],
        "tools": [
            *scene["tools"],
            LiftSlider(
                words("leap.slider"), words("leap.play"), words("leap.rewind"), when=_LEAPING & ~_SWEEP
            ),
            LineSliders(words("leap.intercept"), words("leap.slope"), when=_LEAPING & _SWEEP),
        ],
        "readouts": [replace(each, when=each.when & ~_LEAPING) for each in scene["readouts"]],
        "hints": [
            note(words("leap.hint_swept"), _LEAPING & _SWEEP & Fact("swept")),
            note(words("leap.hint_sweep"), _LEAPING & _SWEEP),
            note(words("leap.hint_lift"), _LEAPING),
            *scene["hints"],
        ],
        "notes": [each | {"when": each["when"] & ~_LEAPING} for each in scene["notes"]],
    }


def _pictures(words: Words, naming: Naming) -> list[Picture]:
    names, b = [words("leap.height", row=row + 1) for row in range(POINTS)], words.notation["b"].text
    columns = [words.notation.column(j).text for j in range(2)]
    points = Picture(
        id="bars",
        title=words("leap.points"),
        space="bars",
        kind="points",
        marks=[
            Axes(naming.axis(Variable(0)), naming.axis(Variable(1))),
            HeightBars(names, when=~_SWEEP),
            SetLine(when=_SWEEP),
            point_marks(words),
        ],
        when=_LEAPING,
    )
    space = Picture(
        id="leap",
        title=words("leap.space"),
        space="leap",
        kind="vectors",
        marks=[HeightAxes(names), LiftedBars(b, when=~_SWEEP), SweptPlane(b, columns, when=_SWEEP)],
        when=_LEAPING,
    )
    return [points, space]
