"""Fit a line: the points beside their column space."""

from ..text.words import Words
from .columns import column_picture, right_angle_readouts
from .controls import toggle
from .guessing import with_guess
from .parts import (
    Heading,
    Mark,
    Note,
    Picture,
    Readout,
    Scene,
    blank_scene,
    described,
    note,
    number,
    table_of,
)
from .setting import Setting
from .steps import AT_ANSWER, AT_E, AT_P, with_steps


def fit_scene(setting: Setting) -> Scene:
    work, words = setting.work, setting.words
    problem, letters, options = setting.problem, words.notation, work.options
    k = len(problem.terms)
    names = [term.name("x") for term in problem.terms]
    equation = Readout(
        kind="sum", role="fit", label="ŷ = {value}", labels=["" if name == "1" else name for name in names]
    )
    controls = [toggle("path", words, "!hidden")] if k == 2 else []
    target = "y" if options.regression else f"y = {letters['b'].text}"
    scene = blank_scene(setting) | {
        "problems": {"main": described(problem)},
        "table": table_of(setting, [Heading(name="x", role="column"), Heading(name=target, role="data")]),
        "pictures": [
            _data_picture(words),
            column_picture(
                words, len(work.rows), k, ["b"], has_constant=options.intercept, controls=controls
            ),
        ],
        "readouts": [
            equation | {"id": "coefficients", "when": [AT_ANSWER, "!hidden", "!empty"]},
            equation | {"of": "guess", "role": "guess", "when": ["hidden"]},
            number("sse", "‖e‖²", "error", AT_E, "!guess", "!empty"),
            number(
                "rSquared",
                words("fit.r_squared" if options.intercept else "fit.r_squared_uncentred"),
                "ink",
                AT_ANSWER,
                "!guess",
            ),
            *right_angle_readouts(words, k),
            number(
                "centredAngle", words("fit.centred_angle"), "ink", "camera:columns=centre", "!guess", unit="°"
            ),
        ],
        "hints": [note(words("fit.hint"))],
        "notes": _notes(words, k == 2 and options.intercept, options.intercept),
    }
    opening = words("fit.opening", columns=words("fit.and").join(names))
    return with_steps(with_guess(scene, words, k), words, k, opening, note(words("fit.closing")))


def _data_picture(words: Words) -> Picture:
    answer = [AT_P, "!hidden", "!empty"]
    entries = [words.notation[name].text for name in "bpe"]
    return Picture(
        id="data",
        title=words("fit.title"),
        space="rows",
        adds=True,
        controls=[toggle("squares", words)],
        marks=[
            Mark(kind="grid", labels=["x", "y"]),
            Mark(kind="squares", role="error", when=["squares", AT_E, *answer]),
            Mark(kind="squares", role="guess", of="guess", when=["squares", "hidden"]),
            Mark(kind="entries", labels=entries, when=[AT_E, *answer]),
            Mark(kind="family", role="fit", when=answer),
            Mark(kind="gaps", role="error", when=[AT_E, *answer]),
            Mark(kind="gaps", role="guess", of="guess", when=["hidden"]),
            Mark(kind="curve", role="fit", label="ŷ", when=answer),
            Mark(kind="curve", role="guess", of="guess", dashed=True, when=["guess"]),
            Mark(kind="feet", role="fit", when=answer),
            Mark(kind="points", role="data", handle="point", name=words("fit.point_name")),
            Mark(
                kind="levers",
                role="guess",
                handle="guess-line",
                name=words("guess.lever_name"),
                when=["guess"],
            ),
        ],
    )


def _notes(words: Words, is_line: bool, has_constant: bool) -> list[Note]:
    dependent = [note(words("fit.single"), "single", "dependent"), note(words("fit.equal_x"), "dependent")]
    return [
        note(words("fit.empty"), "empty"),
        *(dependent if is_line else [note(words("fit.dependent"), "dependent")]),
        note(words("fit.constant"), "constant-target" if has_constant else "zero-target"),
        note(words("fit.exact"), "exact", AT_E),
        note(words("fit.above"), "camera:columns=above", "!rank=1", "!presenting"),
        note(words("fit.centred"), "camera:columns=centre"),
        note(
            words("fit.close" if has_constant else "fit.close_uncentred"),
            "close",
            "!camera:columns=e",
            "!presenting",
        ),
        note(words("fit.try"), "!presenting", "!camera:columns=above"),
    ]
