"""Nearest lines: three meanings of "nearest", side by side and scored."""

from ..model.nearest import nearest_lines
from ..text.words import Words
from .blank import table_scene
from .language.conditions import EMPTY, EXACT, NEVER, PRESENTING, Measure, Tied
from .language.marks import Grip
from .language.marks.axes import Axes
from .language.marks.points import NearestLine, Points
from .language.notes import note
from .language.pictures import Picture
from .language.problems import Line, Nearest
from .language.readouts import Coefficients, ScoredLine, Scores
from .language.scene import Heading, Scene
from .problems import described
from .setting import TableSetting
from .table import table_of

_MEASURES: tuple[Measure, ...] = ("vertical", "perpendicular", "total")


def distance_scene(setting: TableSetting) -> Scene:
    words, problem = setting.words, setting.problem
    main = described(problem)
    if "answer" in main:
        main["answer"]["nearest"] = {
            name: Nearest(
                lines=[Line(through=line.through, along=line.along) for line in best.lines], tied=best.tied
            )
            for name, best in nearest_lines(list(zip(*problem.exact_columns, strict=True))).items()
        }
    lines = [
        ScoredLine(name, words(f"distance.{name}"), words(f"distance.measure_{name}")) for name in _MEASURES
    ]
    return table_scene(setting) | {
        "problems": {"main": main},
        "table": table_of(setting, [Heading(name=name, role="data") for name in "xy"], has_results=False),
        "pictures": [_nearest_picture(words, name) for name in _MEASURES],
        "readouts": [
            Scores(words("distance.line"), lines),
            Coefficients("{value}", "fit", hook="coefficients", when=NEVER),
        ],
        "hints": [note(words("distance.hint"))],
        "notes": [
            note(words("distance.empty"), EMPTY),
            note(words("distance.one_place"), Tied("vertical") & Tied("perpendicular")),
            note(words("distance.tie"), Tied("vertical") | Tied("perpendicular") | Tied("total")),
            note(words("distance.agree"), EXACT),
            note(words("distance.try"), ~PRESENTING),
        ],
    }


def _nearest_picture(words: Words, name: Measure) -> Picture:
    handle = "point" if name == _MEASURES[0] else f"{name}-point"
    return Picture(
        id=name,
        title=words(f"distance.{name}"),
        space="rows",
        hasOneScale=True,
        addsPoints=True,
        captions=[note(words(f"distance.tie_{name}"), Tied(name) & ~EMPTY)],
        marks=[
            Axes("x", "y"),
            *(
                NearestLine(each, "fit") if each == name else NearestLine(each, "muted", faint=True)
                for each in _MEASURES
            ),
            Points("data", Grip(handle, words("distance.point_name"))),
        ],
    )
