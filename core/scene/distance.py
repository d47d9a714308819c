"""Nearest lines: three meanings of "nearest", side by side and scored."""

from ..model.nearest import nearest_lines
from ..text.words import Words
from .parts import Heading, Mark, Picture, Readout, Scene, blank_scene, note, table_of
from .problems import described
from .setting import Setting

_MEASURES = ("vertical", "perpendicular", "total")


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
            Readout(kind="list", role="fit", id="coefficients", label="{value}", when=["never"]),
        ],
        "hints": [note(words("distance.hint"))],
        "notes": [
            note(words("classify.empty"), "empty"),
            note(words("distance.one_place"), "tied:vertical", "tied:perpendicular"),
            note(words("distance.tie"), "tied:vertical|tied:perpendicular|tied:total"),
            note(words("distance.agree"), "exact"),
            note(words("distance.try"), "!presenting"),
        ],
    }


def _nearest_picture(words: Words, name: str) -> Picture:
    handle = "point" if name == _MEASURES[0] else f"{name}-point"
    return Picture(
        id=name,
        title=words(f"distance.{name}"),
        space="rows",
        equal=True,
        adds=True,
        captions=[note(words(f"distance.tie_{name}"), f"tied:{name}", "!empty")],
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
