"""Nearest lines: three meanings of "nearest", side by side and scored."""

from ..model.nearest import nearest_lines
from ..text.words import Words
from .language.conditions import EMPTY, EXACT, NEVER, PRESENTING, Measure, Tied
from .parts import Heading, Mark, Picture, Readout, Scene, blank_scene, note, table_of
from .problems import described
from .setting import Setting

_MEASURES: tuple[Measure, ...] = ("vertical", "perpendicular", "total")


def distance_scene(setting: Setting) -> Scene:
    words, problem = setting.words, setting.problem
    nearest = {
        name: {"lines": [line._asdict() for line in best.lines], "tied": best.tied}
        for name, best in nearest_lines(list(zip(*problem.exact_columns, strict=True))).items()
    }
    lines = [
        Readout(kind="text", role="fit", of=name, label=words(f"distance.{name}"), labels=["x", "y"])
        for name in _MEASURES
    ]
    measures = [words(f"distance.measure_{name}") for name in _MEASURES]
    return blank_scene(setting) | {
        "problems": {"main": described(problem, nearest=nearest)},
        "table": table_of(setting, [Heading(name=name, role="data") for name in "xy"], has_results=False),
        "pictures": [_nearest_picture(words, name) for name in _MEASURES],
        "readouts": [
            Readout(kind="scores", label=words("distance.line"), parts=lines, labels=measures),
            Readout(kind="list", role="fit", id="coefficients", label="{value}", when=NEVER),
        ],
        "hints": [note(words("distance.hint"))],
        "notes": [
            note(words("classify.empty"), EMPTY),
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
        equal=True,
        adds=True,
        captions=[note(words(f"distance.tie_{name}"), Tied(name) & ~EMPTY)],
        marks=[
            Mark(kind="grid", labels=["x", "y"]),
            *(
                Mark(
                    kind="nearest",
                    role="fit" if measure == name else "muted",
                    of=measure,
                    faint=measure != name,
                )
                for measure in _MEASURES
            ),
            Mark(kind="points", role="data", handle=handle, name=words("distance.station_name")),
        ],
    )
