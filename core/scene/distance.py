"""Nearest lines: three meanings of "nearest", side by side and scored."""

from ..nearest import nearest_lines
from ..words import Words
from ..work import Work
from .parts import (
    Column,
    Mark,
    Picture,
    Readout,
    Scene,
    blank_scene,
    model_of,
    note,
    table_of,
)

_MEASURES = ("vertical", "perpendicular", "total")


def distance_scene(work: Work, words: Words) -> Scene:
    problem = work.problem()
    nearest = nearest_lines([(x, y) for x, y in problem.rows])
    lines = [
        Readout(kind="text", role="fit", of=name, label=words(f"distance.{name}"), labels=["x", "y"])
        for name in _MEASURES
    ]
    measures = [words(f"distance.measure_{name}") for name in _MEASURES]
    return blank_scene(work, words) | {
        "models": {"main": model_of(problem)},
        "nearest": {
            name: {"lines": [line._asdict() for line in own.lines], "tied": own.tied}
            for name, own in nearest.items()
        },
        "table": table_of(work, [Column(name=name, role="data") for name in "xy"], words, has_results=False),
        "pictures": [_nearest_picture(words, name) for name in _MEASURES],
        "readouts": [
            Readout(kind="scores", label=words("distance.line"), parts=lines, labels=measures),
            Readout(kind="list", role="fit", id="coefficients", label="{value}", when=["never"]),
        ],
        "hints": [note(words("distance.hint"))],
        "notes": [
            note(words("classify.empty"), "empty"),
            note(words("distance.one_place"), "tied=vertical", "tied=perpendicular"),
            note(words("distance.tie"), "tied=vertical|tied=perpendicular|tied=total"),
            note(words("distance.agree"), "exact"),
            note(words("distance.try")),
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
        captions=[note(words(f"distance.tie_{name}"), f"tied={name}", "!empty")],
        marks=[
            Mark(kind="grid", labels=["x", "y"]),
            *(
                Mark(kind="nearest", role="fit" if own == name else "muted", of=own, faint=own != name)
                for own in _MEASURES
            ),
            Mark(kind="points", role="data", handle=handle, name=words("distance.station_name")),
        ],
    )
