"""Made-up tables to try a fit on."""

import random
from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from ..text.words import Words


def noise(seed: int, count: int, size: float) -> list[float]:
    """Bell-shaped, with standard deviation `size`. Built on random(), whose sequence Python keeps fixed."""
    draw = random.Random(seed).random
    return [size * 2 * (draw() + draw() + draw() - 1.5) for _ in range(count)]


class _Field(NamedTuple):
    mean: float
    spread: float
    decimals: int
    effect_on_rent: int


_FLAT_FIELDS = (
    _Field(70, 18, 0, 9),
    _Field(3, 0.7, 0, 40),
    _Field(8, 2.5, 0, 6),
    _Field(25, 8, 0, -4),
    _Field(6, 2, 1, -30),
    _Field(9, 3, 0, -7),
    _Field(2.8, 0.15, 2, 120),
    _Field(5, 1.6, 1, 10),
    _Field(55, 6, 0, -3),
)


def _flats() -> list[list[float]]:
    columns = [
        [round(field.mean + e, field.decimals) for e in noise(j, 100, field.spread)]
        for j, field in enumerate(_FLAT_FIELDS)
    ]
    effects = [field.effect_on_rent for field in _FLAT_FIELDS]
    rows = zip(*columns, noise(20, 100, 130), strict=True)
    return [[*row, round(100 + e + sum(map(mul, effects, row)))] for *row, e in rows]


def _throw() -> list[list[float]]:
    return [[i / 10, round(1.5 + 1.2 * i - 0.049 * i * i + e, 2)] for i, e in enumerate(noise(1, 25, 0.35))]


def _marks() -> list[list[float]]:
    hours = zip(noise(2, 40, 3), noise(3, 40, 0.9), noise(4, 40, 4), strict=True)
    return [[round(10 + u, 1), round(7 + v, 1), round(68 + 2.2 * u + 4 * v + e)] for u, v, e in hours]


def _twice() -> list[list[float]]:
    days = [(round(22 + t), e) for t, e in zip(noise(5, 30, 5), noise(6, 30, 14), strict=True)]
    return [[celsius, round(1.8 * celsius + 32, 1), round(6 * celsius + 20 + e)] for celsius, e in days]


def _groups() -> list[list[float | str]]:
    plants = [(1 + i // 2, "AB"[i % 2], e) for i, e in enumerate(noise(8, 24, 1.3))]
    return [
        [week, soil, round(e + (4 + 1.5 * week if soil == "A" else 8 + 2.1 * week), 1)]
        for week, soil, e in plants
    ]


class Simulated(NamedTuple):
    rows: Callable[[], Sequence[Sequence[float | str]]]
    degree: int = 1
    predictors: tuple[int, ...] | None = None
    target: int | None = None


# Links name these tables, so their numbers must never change.
SIMULATED = {
    "flats": Simulated(_flats),
    "throw": Simulated(_throw, 2),
    "marks": Simulated(_marks),
    "twice": Simulated(_twice),
    "groups": Simulated(_groups, predictors=(0, 1), target=2),
}


def simulated_text(name: str, words: Words) -> str:
    lines = [
        ",".join(value if isinstance(value, str) else f"{value:g}" for value in row)
        for row in SIMULATED[name].rows()
    ]
    return "\n".join([words(f"data.columns_{name}"), *lines])
