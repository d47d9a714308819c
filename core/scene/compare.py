"""Two models at once: both fits among the points, and their right triangle in column space."""

from ..derivation.mathml import as_mathml
from ..model.problem import Problem
from ..model.spelling import spelt
from ..model.term_notes import about_terms
from ..model.terms import ONE, Variable
from ..text.roles import Role
from ..text.words import Words
from .controls import present, toggle
from .language.conditions import (
    ALWAYS,
    EMPTY,
    HELD_OUT,
    NESTED,
    PRESENTING,
    Case,
    Condition,
    Exactly,
    On,
    at_step,
)
from .parts import Idea, Mark, Note, Picture, Scene, blank_scene, note, number
from .points import WEIGHT_COLUMN, fitted_sum, point_marks, points_table
from .problems import described
from .setting import Setting
from .triangle import AT_ANGLE, AT_GAIN, AT_REST, AT_SECOND, HAS_REST, squares, triangle_picture


def compare_scene(setting: Setting) -> Scene:
    words, second, first = setting.words, setting.problem, setting.rules.other_problem(setting.work)
    is_mean = first.terms == (ONE,)
    said: dict[str, object] = {"first": ", ".join(first.term_names), "second": ", ".join(second.term_names)}
    is_subset = set(first.terms) <= set(second.terms)
    told = " ".join(
        dict.fromkeys(words.say(each) for model in (first, second) for each in about_terms(model))
    )
    return blank_scene(setting) | {
        "switches": {},
        "problems": {
            "main": described(second) | WEIGHT_COLUMN | {"smaller": "first", "isNested": is_subset or None},
            "first": described(first) | WEIGHT_COLUMN,
        },
        "table": points_table(setting),
        "controls": [
            toggle("rest", words, HAS_REST & ~PRESENTING),
            present(words),
        ],
        "pictures": [
            *_point_pictures(words, second),
            _equations(words, said),
            triangle_picture(words, len(first.terms) == 1, is_dragged=True),
        ],
        "readouts": [
            fitted_sum(first, "₁") | {"role": "guess", "problem": "first", "when": ~EMPTY},
            fitted_sum(second, "₂") | {"id": "coefficients", "when": AT_SECOND & ~EMPTY},
            *squares(words),
            number("share", "R² = cos²φ" if is_mean else "cos²φ", "ink", AT_ANGLE & NESTED & ~EMPTY),
            *(
                number("heldOutError", words("compare.held_out", index=index), role, HELD_OUT & when)
                | {"problem": name}
                for index, role, name, when in _HELD_OUT
            ),
        ],
        "hints": [
            note(words("fit.hint_empty"), EMPTY),
            note(words("compare.hint"), NESTED),
            note(words("compare.hint_apart")),
        ],
        "notes": [
            note(words("fit.empty"), EMPTY),
            note(f"{told} {words('compare.reversed')}".strip(), ~NESTED & Case("reversed")),
            note(f"{told} {words('compare.not_nested')}".strip(), ~NESTED),
            note(f"{told} {words('compare.same')}".strip(), Exactly("added", 0)),
            *([note(told, ~PRESENTING)] if told else []),
            note(words("compare.rest"), On("rest") & Exactly("added", 1) & ~PRESENTING),
            *[note(words("compare.sums"), ~PRESENTING)] * is_mean,
            note(words("compare.try"), ~PRESENTING),
        ],
        "steps": _steps(words, said, is_mean),
    }


_HELD_OUT: list[tuple[int, Role, str, Condition]] = [
    (1, "guess", "first", ALWAYS),
    (2, "error", "main", AT_SECOND),
]


def _point_pictures(words: Words, problem: Problem) -> list[Picture]:
    is_plain = problem.target == Variable(1)
    marks = [
        Mark(kind="gaps", role="guess", of="smaller", offset=-5),
        Mark(kind="gaps", role="fit", of="gain", offset=5, when=AT_GAIN),
        Mark(kind="gaps", role="error", when=AT_SECOND),
        Mark(kind="meaning", through=["input", "b"]),
        Mark(kind="curve", role="guess", of="smaller", dashed=True, label="ŷ₁" * is_plain),
        Mark(kind="curve", role="fit", label="ŷ₂" * is_plain, when=AT_SECOND),
    ]
    grid = Mark(kind="grid", labels=[problem.names[0], spelt(problem.target, problem.names)])
    return [
        Picture(
            id="data",
            title=words("fit.title"),
            space="rows",
            adds=True,
            marks=[
                grid,
                *(mark | {"when": ~EMPTY & mark.get("when", ALWAYS)} for mark in marks),
                point_marks(words),
            ],
            when=(~at_step(5) | ~NESTED | ~Exactly("added", 1))
            & (~On("rest") | ~NESTED | ~Exactly("added", 1)),
        ),
        Picture(
            id="rest",
            title=words("compare.rest_title"),
            space="rests",
            marks=[Mark(kind="grid", labels=["r", "e₁"]), Mark(kind="rests", label=words("compare.slope"))],
            when=AT_REST & HAS_REST,
        ),
    ]


def _equations(words: Words, said: dict[str, object]) -> Picture:
    b, p = words.notation["b"].text, words.notation["p"].text
    vectors: list[tuple[str, str, Role, Condition]] = [
        ("b", b, "data", ALWAYS),
        ("p1", f"{p}₁", "guess", ALWAYS),
        ("p", f"{p}₂", "fit", AT_SECOND),
        ("e1", "e₁", "guess", ALWAYS),
        ("gain", f"{p}₂−{p}₁", "fit", AT_GAIN),
        ("e", "e₂", "error", AT_SECOND),
    ]
    marks = [
        Mark(kind="block", of=of, label=label, role=role, when=when) for of, label, role, when in vectors
    ]
    marks.insert(5, Mark(kind="sign", label="+", when=AT_GAIN))
    marks.insert(4, Mark(kind="sign", label="=", when=AT_GAIN))
    marks += [
        Mark(kind="gloss", of=of, role=role, label=words(f"compare.is_{of}", **said), when=when)
        for of, _, role, when in vectors[1:]
    ]
    marks.append(Mark(kind="gloss", of="gain", role="ink", label=words("compare.why"), when=AT_GAIN & NESTED))
    return Picture(id="equations", title=words("equations.title"), space="equations", marks=marks)


def _steps(words: Words, said: dict[str, object], is_mean: bool) -> list[Idea]:
    def caption(name: str, when: Condition = ALWAYS) -> Note:
        return note(words(f"compare.{name}", **said), when)

    def formula(latex: str, when: Condition = ALWAYS) -> Note:
        for letter in "pe":
            latex = latex.replace(f"<{letter}>_1", rf"{{\color{{guess}}{words.notation[letter].latex}_1}}")
        return note(as_mathml([latex], words.notation), when)

    apart, gain = caption("not_nested", ~NESTED), r"\|<p>_2 - <p>_1\|<W>^2"
    names = r" \qquad \text{SST} = \text{SSR} + \text{SSE}" * is_mean
    ideas = [
        ([caption("step_first")], [formula("<e>_1 = <b> - <p>_1")]),
        ([caption("step_second", NESTED), caption("step_other")], [formula("<e>_2 = <b> - <p>_2")]),
        ([apart, caption("step_gain")], [formula("<e>_1 = (<p>_2 - <p>_1) + <e>_2")]),
        (
            [apart, caption("step_squares")],
            [formula(rf"\|<e>_1\|<W>^2 = {gain} + \|<e>_2\|<W>^2{names}", NESTED)],
        ),
        (
            [apart, caption("step_r_squared" if is_mean else "step_angle")],
            [formula(rf"{'R^2 = ' * is_mean}\cos^2\varphi = {gain} \,/\, \|<e>_1\|<W>^2", NESTED)],
        ),
        (
            [
                apart,
                caption("same", Exactly("added", 0)),
                caption("step_rest", Exactly("added", 1)),
                caption("step_rests"),
            ],
            [formula(r"<p>_2 - <p>_1 = c\,r, \qquad c = r<T><e>_1 \,/\, r<T>r", HAS_REST)],
        ),
    ]
    empty = note(words("steps.empty"), EMPTY)
    return [
        Idea(number=i, captions=[empty, *captions], formulas=formulas)
        for i, (captions, formulas) in enumerate(ideas)
    ]
