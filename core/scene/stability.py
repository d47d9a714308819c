"""When the formula fails. Every angle is solved beforehand, so the slider never waits for the server."""

import math
from collections.abc import Sequence

from ..algebra.exact import dot, transpose
from ..model.problem import Problem
from ..model.stability import ALL_DIGITS, ANGLES, Trial, trials
from ..model.terms import Variable, polynomial_terms
from ..text.notation import superscript
from ..text.numerals import cell_text, readable
from ..text.roles import Role
from ..text.words import Words
from .columns import column_picture
from .equations import equations_picture, meanings
from .language.conditions import Chosen
from .language.parts import Option, SwitchSlider
from .parts import Mark, Note, Picture, Readout, Scene, blank_scene, note
from .problems import described
from .setting import Setting

_LOOKS: dict[str, tuple[Role, str]] = {
    "inverse": ("error", "square"),
    "classical": ("guess", "diamond"),
    "modified": ("rose", "circle"),
    "qr": ("data", "circle-open"),
    "svd": ("fit", "diamond"),
}
_ZERO_AT = 13.5
"""Where the angle 0 stands on an axis of −log₁₀(angle)."""


def stability_scene(setting: Setting) -> Scene:
    words, (b,) = setting.words, setting.problem.exact_columns
    all_trials = trials(b)
    # One table holds b, a₁ and every a₂; each angle's problem picks its own.
    columns = [
        b,
        *transpose(all_trials[0].exact.A)[:1],
        *(transpose(trial.exact.A)[1] for trial in all_trials),
    ]
    terms = [polynomial_terms([1, 2 + i], intercept=False) for i in range(len(ANGLES))]
    angles = [Option(str(i), _size(angle)) for i, angle in enumerate(ANGLES)]
    return blank_scene(setting) | {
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
            Readout(kind="list", role="fit", id="coefficients", label=words("plane.coefficients")),
            *(
                readout | {"when": Chosen({"angle": str(i)})}
                for i, trial in enumerate(all_trials)
                for readout in _readouts(trial, words)
            ),
        ],
        "hints": [note(words("stability.hint"))],
        "notes": [_lesson(all_trials, i, words) for i in range(len(ANGLES))],
    }


def _size(value: float) -> str:
    power = round(math.log10(value)) if 0 < value < 0.01 else 0
    return f"10{superscript(power)}" if power else readable(value, 2) if math.isfinite(value) else "∞"


def _readouts(trial: Trial, words: Words) -> list[Readout]:
    p = ", ".join(readable(float(entry)) for entry in trial.exact.p)
    conditions = [readable(trial.condition**power, 2) if trial.angle else "∞" for power in (1, 2)]
    return [
        Readout(kind="text", role="fit", label=f"{words.notation['p'].text} = ({p})"),
        Readout(kind="text", role="column", label=words("stability.condition", number=conditions[0])),
        Readout(kind="text", role="column", label=words("stability.gram_condition", number=conditions[1])),
    ]


def _chart(all_trials: Sequence[Trial], words: Words) -> Picture:
    places = [-math.log10(angle) if angle else _ZERO_AT for angle in ANGLES]
    across = [*((float(power), _size(10.0**-power)) for power in range(0, 13, 3)), (_ZERO_AT, "0")]
    marks = [
        Mark(
            kind="grid",
            labels=[words("stability.axis"), ""],
            ticks=[across, [(digits, str(digits)) for digits in range(0, 17, 4)]],
        ),
        Mark(kind="room", points=[(-0.5, -2), (_ZERO_AT + 0.3, ALL_DIGITS + 5)]),
    ]
    for name, (role, shape) in _LOOKS.items():
        points = [(place, trial.digits[name]) for place, trial in zip(places, all_trials, strict=True)]
        marks.append(
            Mark(kind="polyline", role=role, points=points[:-1], dashed=name in ("svd", "classical"))
        )
        marks.append(
            Mark(kind="scatter", role=role, points=points, shape=shape, size=13 if name == "qr" else 8)
        )
    for i, place in enumerate(places):
        cursor = Mark(kind="polyline", role="ink", points=[(place, 0), (place, ALL_DIGITS)], dashed=True)
        marks.append(cursor | {"when": Chosen({"angle": str(i)})})
        marks += [
            Mark(
                kind="key",
                role=role,
                shape=shape,
                label=f"{words(f'stability.{name}')}\u2002{all_trials[i].digits[name]:.1f}",
                offset=18 * line - 16,
                along=0.3,
                when=Chosen({"angle": str(i)}),
            )
            for line, (name, (role, shape)) in enumerate(_LOOKS.items())
        ]
    return Picture(id="digits", title=words("stability.chart"), space="given", marks=marks)


def _lesson(all_trials: Sequence[Trial], index: int, words: Words) -> Note:
    """Chosen from what was measured, since how much each method suffers depends on b."""
    trial, first = all_trials[index], all_trials[0].exact
    # The plane's p lies on the line of a₁ exactly when the second coefficient is 0.
    is_on_line = not first.coefficients[1]
    if not trial.angle:
        met = words("stability.met_still" if is_on_line else "stability.met_jump")
        return note(
            words("stability.lesson", motion=met, loss=words("stability.pseudo")),
            Chosen({"angle": str(index)}),
        )
    growth = (
        1
        if is_on_line
        else math.sqrt(
            dot(trial.exact.coefficients, trial.exact.coefficients)
            / dot(first.coefficients, first.coefficients)
        )
    )
    motion = "still" if is_on_line else "runs" if growth > 3 else "grows"
    inverse, qr = trial.digits["inverse"], trial.digits["qr"]
    loss = "squared" if qr - inverse >= 1.5 else "formula_leads" if inverse - qr >= 1 else "alike"
    loss = "all_well" if min(trial.digits.values()) >= 13 else loss
    measured = words(f"stability.{loss}", inverse=f"{inverse:.1f}", qr=f"{qr:.1f}")
    return note(
        words("stability.lesson", motion=words(f"stability.{motion}"), loss=measured),
        Chosen({"angle": str(index)}),
    )
