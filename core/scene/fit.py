"""Fit a line: the points beside their column space."""

from ..text.words import Words
from .columns import column_picture
from .controls import toggle
from .equations import equations_picture, meanings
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
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_P, with_steps


def fit_scene(setting: Setting) -> Scene:
    work, words, problem = setting.work, setting.words, setting.problem
    letters, has_constant, k = words.notation, problem.has_constant, len(problem.terms)
    t, is_line = letters["t"].text, work.options.degree == 1
    names = [term.name([t]) for term in problem.terms]
    factors = ["" if name == "1" else name for name in names]
    equation = Readout(kind="sum", role="fit", label="ŷ = {value}", labels=factors)
    said: dict[str, object] = {
        "shape": words(
            f"fit.{'line' if is_line else 'curve'}{'' if has_constant else '_through_0'}",
            degree=work.options.degree,
        ),
        "fit": words("fit.line" if is_line else "fit.any_curve"),
        "columns": words("fit.and").join(names),
    }
    sums = [letters.numbered("x", j).text + factor for j, factor in enumerate(factors)]
    model = " + ".join(sums if k <= 4 else [*sums[:2], "⋯", sums[-1]])
    glossary = meanings(
        words,
        "fit",
        A=words("fit.is_A_line" if is_line and has_constant else "fit.is_A", **said),
        p=words("fit.is_p", **said),
    )
    if is_line and has_constant:
        glossary |= {"x": words("fit.is_x"), "why": words("fit.why")}
    r_squared = words("fit.r_squared" if has_constant else "fit.r_squared_uncentred")
    has_angle = ["close:columns|camera:columns=centre"] * has_constant
    target = "y" if letters.regression else f"y = {letters['b'].text}"
    controls = [toggle("path", words, "!hidden", AT_P)] if k == 2 else []
    scene = blank_scene(setting) | {
        "problems": {"main": described(problem)},
        "table": table_of(setting, [Heading(name=t, role="column"), Heading(name=target, role="data")]),
        "pictures": [
            _data_picture(words, has_constant, is_line and has_constant),
            equations_picture(words, k, glossary),
            column_picture(words, len(work.rows), k, ["b"], has_constant=has_constant, controls=controls),
        ],
        "readouts": [
            equation | {"id": "coefficients", "when": [AT_ANSWER, "!hidden", "!empty"]},
            equation | {"of": "guess", "role": "guess", "when": ["guess"]},
            number("sse", "‖e‖²", "error", AT_E, "!guess", "!empty"),
            number("rSquared", r_squared, "ink", AT_ANSWER, "!guess"),
            number("fitAngle", "φ", "ink", AT_ANSWER, "!guess", "!empty", *has_angle, unit="°"),
        ],
        "hints": [
            note(words("fit.hint_empty"), "empty"),
            note(words("fit.hint_exact", **said), "exact"),
            note(words("fit.hint", **said)),
        ],
        "notes": _notes(words, is_line and has_constant, has_constant),
    }
    openings = [
        [note(words("fit.step_exact", **said), "exact"), note(words("fit.step_points", **said))],
        [note(words("fit.step_rows", model=model))],
        [note(words("fit.step_columns", **said))],
    ]
    return with_steps(with_guess(scene, words, k), words, k, openings, [note(words("fit.closing", **said))])


def _data_picture(words: Words, has_constant: bool, is_line: bool) -> Picture:
    answer = ["!hidden", "!empty"]
    entries = [words.notation[name].text for name in "bpe"]
    return Picture(
        id="data",
        title=words("fit.title"),
        space="rows",
        adds=True,
        controls=[toggle("squares", words, AT_E)],
        marks=[
            Mark(kind="grid", labels=[words.notation["t"].text, "y"]),
            *[Mark(kind="attempts", role="muted", when=[f"!{AT_COLUMNS}"])] * is_line,
            Mark(kind="squares", role="error", when=["squares", AT_E, *answer]),
            Mark(kind="squares", role="guess", of="guess", when=["squares", "hidden"]),
            Mark(
                kind="meaning", through=[f"column{int(has_constant)}", "b"], labels=entries, when=[AT_COLUMNS]
            ),
            Mark(kind="entries", labels=entries, when=[AT_E, *answer]),
            Mark(kind="family", role="fit", when=[AT_ANSWER, *answer]),
            Mark(kind="gaps", role="error", when=[AT_E, *answer]),
            Mark(kind="gaps", role="guess", of="guess", when=["hidden"]),
            Mark(kind="curve", role="fit", label="ŷ", when=[AT_ANSWER, *answer]),
            Mark(kind="curve", role="guess", of="guess", dashed=True, when=["guess"]),
            Mark(kind="feet", role="fit", when=[AT_P, *answer]),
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
        note(words("fit.exact"), "exact"),
        note(words("fit.above"), "camera:columns=above", "!rank=1", "!presenting"),
        note(words("fit.centred"), "camera:columns=centre|close:columns"),
        note(words("fit.try"), "!presenting", "!camera:columns=above"),
    ]
