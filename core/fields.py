"""Checks on JSON from a file, a link or the browser. Nothing else turns it into Work."""

import base64
import binascii
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from .errors import InputError, excerpt
from .examples import first_example
from .problem import MAX_DEGREE
from .source import EXAMPLES, Source
from .stability import ANGLES
from .work import SHAPES, Options, Rows, View, Work, checked

T = TypeVar("T")

PACES = ("0.05", "0.1", "0.2", "0.35", "0.5", "0.7", "0.9", "0.97", "1.05", "1.3")
"""Step sizes for descent, as shares of the one at which it diverges."""
_SWITCHES: dict[str, Collection[object]] = {
    **dict.fromkeys(("squares", "path", "guess", "hidden", "triangle", "bowl"), (True, False)),
    "slide": ("free", "normal", "plane"),
    "second": ("heights", "columns", "other"),
    "pace": PACES,
    "angle": tuple(map(str, range(len(ANGLES)))),
}
_PRESETS = ("home", "free", "edge", "above", "e", "centre")
_READING = {
    "sheet": str,
    "encoding": str,
    "separator": str,
    "decimal": str,
    "header": bool,
    "skip_rows": int,
    "day_first": bool,
}
_LARGEST = 1e280


def read_work(document: object) -> Work:
    fields = _object(
        document, "scene", ("format", "version", "page", "rows", "names", "options", "view", "source")
    )
    page = _one_of(fields.get("page"), "page", tuple(SHAPES))
    source = fields.get("source")
    if page != "data" and source is not None:
        raise _bad("source")
    return checked(
        Work(
            page,
            read_rows(fields.get("rows")),
            read_names(fields.get("names", [])),
            _options(fields.get("options", {}), page in ("fit", "data")),
            read_view(fields.get("view", {})),
            first_example(page).source if source is None else _source(source),
        )
    )


def read_rows(value: object) -> Rows:
    return _list(value, "rows", lambda row: _list(row, "rows", lambda cell: typed(cell, "rows", str)))


def read_names(value: object) -> tuple[str, ...]:
    return _list(value, "names", lambda name: typed(name, "names", str))


def read_view(value: object) -> View:
    fields = _object(value, "view", ("cameras", "switches", "guess", "step"))
    cameras = typed(fields.get("cameras", {}), "cameras", dict)
    if len(cameras) > 12 or not all(re.fullmatch(r"[a-z0-9-]{1,20}", name) for name in cameras):
        raise _bad("cameras")
    switches = _object(fields.get("switches", {}), "switches", _SWITCHES)
    guess, step = fields.get("guess"), fields.get("step")
    return View(
        {name: _camera(camera) for name, camera in cameras.items()},
        {name: _one_of(setting, name, _SWITCHES[name]) for name, setting in switches.items()},
        None if guess is None else _numbers(guess, "guess", range(1, 3)),
        None if step is None else _one_of(step, "step", range(20)),
    )


def typed(value: object, name: str, kind: type[T]) -> T:
    if type(value) is not kind or (isinstance(value, str) and re.search("[\ud800-\udfff]", value)):
        raise _bad(name)
    return value


def _camera(value: object) -> dict[str, object]:
    fields = _object(value, "cameras", ("basis", "yaw", "pitch", "centre", "span", "equal", "preset"))
    basis = _list(fields.get("basis"), "basis", lambda row: _numbers(row, "basis", [3]))
    span = _numbers(fields.get("span"), "span", [2])
    if len(basis) != 3 or not all(map(any, basis)) or min(span) < 1 / _LARGEST:
        raise _bad("cameras")
    yaw, pitch = _numbers([fields.get("yaw"), fields.get("pitch")], "cameras", [2])
    return {
        "basis": basis,
        "yaw": yaw,
        "pitch": pitch,
        "centre": _numbers(fields.get("centre"), "centre", [3]),
        "span": span,
        "equal": typed(fields.get("equal"), "equal", bool),
        "preset": _one_of(fields.get("preset"), "preset", _PRESETS),
    }


def _options(value: object, has_terms: bool) -> Options:
    fields = {**vars(Options()), **_object(value, "options", vars(Options()))}
    return Options(
        intercept=_one_of(fields["intercept"], "intercept", (True, False) if has_terms else [True]),
        degree=_one_of(fields["degree"], "degree", range(1, MAX_DEGREE + 1 if has_terms else 2)),
        regression=typed(fields["regression"], "regression", bool),
        decimals=typed(fields["decimals"], "decimals", bool),
    )


def _source(value: object) -> Source:
    fields = _object(value, "source", vars(Source()))
    try:
        content = base64.b64decode(typed(fields.get("content", ""), "content", str), validate=True)
    except (binascii.Error, ValueError):
        raise _bad("content") from None
    reading = _object(fields.get("reading", {}), "reading", _READING)
    for name, correction in reading.items():
        typed(correction, name, _READING[name])
    predictors, target, positive = (fields.get(name) for name in ("predictors", "target", "positive"))

    def column(index: object) -> int:
        return int(_one_of(index, "source", range(10**6)))

    return Source(
        _one_of(fields.get("example", ""), "example", ("", *EXAMPLES)),
        typed(fields.get("name", ""), "name", str),
        content,
        reading,
        None if predictors is None else _list(predictors, "predictors", column),
        None if target is None else column(target),
        None if positive is None else typed(positive, "positive", str),
    )


def _object(value: object, name: str, known: Collection[str]) -> Mapping[str, Any]:
    """An unknown field is refused: it may be a known one misspelt, and must not be dropped silently."""
    fields = typed(value, name, dict)
    for key in fields:
        if key not in known:
            raise _bad(key)
    return fields


def _list(value: object, name: str, read: Callable[[object], T]) -> tuple[T, ...]:
    return tuple(map(read, typed(value, name, list)))


def _numbers(value: object, name: str, lengths: Collection[int]) -> tuple[float, ...]:
    numbers = typed(value, name, list)
    if len(numbers) not in lengths or not all(
        type(own) in (int, float) and abs(own) < _LARGEST for own in numbers
    ):
        raise _bad(name)
    return tuple(numbers)


def _one_of(value: object, name: str, allowed: Collection[Any]) -> Any:
    if type(value) is not type(next(iter(allowed))) or value not in allowed:
        raise _bad(name)
    return value


def _bad(name: str) -> InputError:
    return InputError("saved.bad_field", name=excerpt(name))
