"""When the formula fails. Every angle is solved beforehand, so the slider never waits for the server."""

import math
from collections.abc import Sequence

from ..algebra.exact import dot, transpose
from ..model.problem import Problem
from ..model.stability import ALL_DIGITS, ANGLES, Plane, Trial, trials
from ..model.terms import Variable, polynomial_terms
from ..text.notation import superscript
from ..text.numerals import cell_text, readable
from ..text.roles import Role
from ..text.words import Words
from .blank import table_scene
from .columns import column_picture
from .equations import equations_picture, meanings
from .language.conditions import Chosen, Condition
from .language.marks import Mark
from .language.marks.axes import Axes
from .language.marks.given import DotShape, Legend, LegendLine, Polyline, Scatter
from .language.names import P
from .language.notes import Note, note
from .language.parts import Option
from .language.parts.view import SwitchSlider
from .language.pictures import Picture
from .language.readouts import Coefficients, Fixed, Readout, VectorEntries
from .language.scene import Scene
from .problems import described
from .setting import TableSetting

_LOOKS: dict[str, tuple[Role, DotShape]] = {
    "inverse": ("error", "square"),
    "classical": ("guess", "diamond"),
    "modified": ("rose", "circle"),
    "qr": ("data", "circle-open"),
    "svd": ("fit", "diamond"),
}
_ZERO_AT = 13.5
"""Where the angle 0 stands on an axis of −log₁₀(angle)."""


def stability_scene(setting: TableSetting, plane: Plane) -> Scene:
    words, b = setting.words, setting.problem.exact_columns[-1]
    all_trials = trials(b, plane)
    # One table holds b, a₁ and every a₂; each angle's problem picks its own.
    columns = [
        b,
        *transpose(all_trials[0].exact.A)[:1],
        *(transpose(trial.exact.A)[1] for trial in all_trials),
    ]
    terms = [polynomial_terms([1, 2 + i], intercept=False) for i in range(len(ANGLES))]
    angles = [Option(str(i), _size(angle)) for i, angle in enumerate(ANGLES)]
    return table_scene(setting) | {
        "rows": [[cell_text(entry) for entry in row] for row in transpose(columns)],
        "switches": {"angle": "0", "entries": False},
        "problemSwitch": "angle",
        "problems": {
            str(i): described(Problem.of(columns, pair, Variable(0), names=("",) * len(columns)))
            for i, pair in enumerate(terms)
        },
        "controls": [SwitchSlider("angle", words("stability.angle"), angles)],
        "pictures": [
            equations_picture(words, 2, meanings(words, "plane")),
            column_picture(words, 3, 2),
            _chart(all_trials, words),
        ],
        "readouts": [
            Coefficients(words("plane.coefficients"), "fit", hook="coefficients"),
            VectorEntries(words.notation["p"].text + " = ({value})", "fit", P),
            *(each for i, trial in enumerate(all_trials) for each in _readouts(trial, words, _at_angle(i))),
        ],
        "hints": [note(words("stability.hint"))],
        "notes": [_lesson(all_trials, i, words) for i in range(len(ANGLES))],
    }


def _at_angle(index: int) -> Condition:
    return Chosen({"angle": str(index)})


def _size(value: float) -> str:
    if 0 < value < 0.01:
        return f"10{superscript(round(math.log10(value)))}"
    return readable(value, 2) if math.isfinite(value) else "∞"


def _readouts(trial: Trial, words: Words, when: Condition) -> list[Readout]:
    of_A, of_gram = (readable(trial.condition**power, 2) if trial.angle else "∞" for power in (1, 2))
    return [
        Fixed(words("stability.condition", number=of_A), "column", when=when, name="condition"),
        Fixed(words("stability.gram_condition", number=of_gram), "column", when=when, name="gramCondition"),
    ]


def _chart(all_trials: Sequence[Trial], words: Words) -> Picture:
    places = [-math.log10(angle) if angle else _ZERO_AT for angle in ANGLES]
    across = [*((float(power), _size(10.0**-power)) for power in range(0, 13, 3)), (_ZERO_AT, "0")]
    up = [(digits, str(digits)) for digits in range(0, 17, 4)]
    marks: list[Mark] = [Axes(words("stability.axis"), across_ticks=across, up_ticks=up)]
    for name, (role, shape) in _LOOKS.items():
        points = [(place, trial.digits[name]) for place, trial in zip(places, all_trials, strict=True)]
        marks.append(Polyline(points[:-1], role, dashed=name in ("svd", "classical")))
        marks.append(Scatter(points, role, size=13 if name == "qr" else 8, shape=shape))
    for i, (place, trial) in enumerate(zip(places, all_trials, strict=True)):
        lines = [
            LegendLine(f"{words(f'stability.{name}')}\u2002{trial.digits[name]:.1f}", role, shape)
            for name, (role, shape) in _LOOKS.items()
        ]
        marks.append(Polyline([(place, 0), (place, ALL_DIGITS)], "ink", dashed=True, when=_at_angle(i)))
        marks.append(Legend(lines, top=12, line_height=17, indent=0.3, columns=2, when=_at_angle(i)))
    room = [(-0.5, -2), (_ZERO_AT + 0.3, ALL_DIGITS + 5)]
    return Picture(id="digits", title=words("stability.chart"), space="given", marks=marks, room=room)


def _lesson(all_trials: Sequence[Trial], index: int, words: Words) -> Note:
    """Chosen from what was measured, since how much each method suffers depends on b."""
    trial = all_trials[index]
    motion = words(f"stability.{_motion(trial, all_trials[0])}")
    inverse, qr = trial.digits["inverse"], trial.digits["qr"]
    loss = words(f"stability.{_loss(trial)}", inverse=f"{inverse:.1f}", qr=f"{qr:.1f}")
    return note(words("stability.lesson", motion=motion, loss=loss), _at_angle(index))


def _motion(trial: Trial, widest: Trial) -> str:
    """What has become of x̂ since the widest angle."""
    x, first = trial.exact.coefficients, widest.exact.coefficients
    # The plane's p lies on the line of a₁ exactly when the second coefficient is 0.
    is_on_line = not first[1]
    if not trial.angle:
        return "met_still" if is_on_line else "met_jump"
    if is_on_line:
        return "still"
    return "runs" if math.sqrt(dot(x, x) / dot(first, first)) > 3 else "grows"


def _loss(trial: Trial) -> str:
    """How the formula's right digits compare with QR's."""
    if not trial.angle:
        return "pseudo"
    if min(trial.digits.values()) >= 13:
        return "all_well"
    lead = trial.digits["qr"] - trial.digits["inverse"]
    if lead >= 1.5:
        return "squared"
    return "formula_leads" if lead <= -1 else "alike"
