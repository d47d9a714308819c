"""Two models at once: both fits among the points, and their right triangle in column space."""

from ..derivation.mathml import as_mathml
from ..model.problem import Problem
from ..model.term_notes import about_terms
from ..model.terms import ONE, Variable
from ..state.point_rules import with_other_terms
from ..text.words import Words
from .blank import table_scene
from .controls import present, toggle
from .language.conditions import (
    ALWAYS,
    EMPTY,
    HELD_OUT,
    NESTED,
    PRESENTING,
    Condition,
    Exactly,
    Nesting,
    On,
)
from .language.equations import Block, Gloss, Sign
from .language.marks import only_when
from .language.marks.axes import Axes
from .language.marks.points import Curve, Gaps, Meaning, Rests
from .language.names import B, Numbered, P
from .language.notes import Note, note
from .language.pictures import Equations, Picture
from .language.readouts import Amount, FittedSum, Readout, equals
from .language.scene import Idea, Scene
from .naming import Naming
from .pair import (
    AT_ANGLE,
    AT_GAIN,
    AT_REST,
    AT_SECOND,
    HAS_REST,
    PAIR_BARS,
    r_squared_name,
    squares,
    triangle_picture,
)
from .points import (
    point_marks,
    points_problem,
    points_table,
    sum_label,
)
from .setting import TableSetting


def compare_scene(setting: TableSetting) -> Scene:
    words, second = setting.words, setting.problem
    first = setting.rules.problem(with_other_terms(setting.work))
    naming = Naming.of(setting)
    is_mean = first.terms == (ONE,)
    said: dict[str, object] = {"first": ", ".join(first.term_names), "second": ", ".join(second.term_names)}
    scene = table_scene(setting) | {
        "switches": {},
        "problems": {"main": points_problem(second), "first": points_problem(first)},
        "table": points_table(setting),
        "controls": [
            toggle("rest", words, HAS_REST & ~PRESENTING),
        ],
        "teaching": [present(words)],
        "pictures": [
            *_point_pictures(words, second, naming),
            _equations(words, said),
            triangle_picture(words, len(first.terms) == 1, is_dragged=True),
        ],
        "readouts": _readouts(words, first, second, naming),
        "hints": [
            note(words("fit.hint_empty"), EMPTY),
            note(words("compare.hint"), NESTED),
            note(words("compare.hint_apart")),
        ],
        "notes": _notes(words, first, second),
        "steps": _steps(words, said, is_mean),
    }
    if set(first.terms) <= set(second.terms):
        scene["isNested"] = True
    return scene


def _readouts(words: Words, first: Problem, second: Problem, naming: Naming) -> list[Readout]:
    first_share = equals(r_squared_name(words, 1, first.has_constant))
    second_share = equals(r_squared_name(words, 2, second.has_constant))
    first_error, second_error = (equals(words("compare.held_out", index=index)) for index in (1, 2))
    return [
        FittedSum(
            sum_label(first, naming, "₁"), naming.factors(first.terms), "guess", problem="first", when=~EMPTY
        ),
        FittedSum(
            sum_label(second, naming, "₂"),
            naming.factors(second.terms),
            "fit",
            hook="coefficients",
            when=AT_SECOND & ~EMPTY,
        ),
        *squares(words),
        Amount("share", equals("cos²φ"), "ink", when=AT_ANGLE & NESTED & ~EMPTY),
        Amount("rSquared", first_share, "guess", problem="first", when=AT_ANGLE & ~EMPTY),
        Amount("rSquared", second_share, "fit", when=AT_ANGLE & ~EMPTY),
        Amount("heldOutError", first_error, "guess", problem="first", when=HELD_OUT),
        Amount("heldOutError", second_error, "error", when=HELD_OUT & AT_SECOND),
    ]


def _notes(words: Words, first: Problem, second: Problem) -> list[Note]:
    told = " ".join(
        dict.fromkeys(words.say(each) for model in (first, second) for each in about_terms(model))
    )
    notes = [
        note(words("fit.empty"), EMPTY),
        note(f"{told} {words('compare.reversed')}".strip(), ~NESTED & Nesting("second")),
        note(f"{told} {words('compare.not_nested')}".strip(), ~NESTED),
        note(f"{told} {words('compare.same')}".strip(), Exactly("added", 0)),
    ]
    if told:
        notes.append(note(told, ~PRESENTING))
    notes.append(note(words("compare.rest"), On("rest") & Exactly("added", 1) & ~PRESENTING))
    if first.terms == (ONE,):
        notes.append(note(words("compare.sums"), ~PRESENTING))
    return [*notes, note(words("compare.try"), ~PRESENTING)]


def _point_pictures(words: Words, problem: Problem, naming: Naming) -> list[Picture]:
    first, second = ("ŷ₁", "ŷ₂") if problem.target == Variable(1) else ("", "")
    marks = [
        Gaps("p1", "guess", shift=-5),
        Gaps(P, "fit", start="p1", shift=5, when=AT_GAIN),
        Gaps(P, "error", when=AT_SECOND),
        Meaning([Numbered("input", 0), B], PAIR_BARS),
        Curve("guess", first, problem="first", dashed=True, label_along=0.84),
        Curve("fit", second, when=AT_SECOND),
    ]
    axes = Axes(naming.axis(Variable(0)), naming.axis(problem.target))
    shows_rests = AT_REST & HAS_REST
    return [
        Picture(
            id="data",
            title=words("fit.title"),
            space="rows",
            addsPoints=True,
            marks=[axes, *only_when(~EMPTY, marks), point_marks(words)],
            when=~shows_rests,
        ),
        Picture(
            id="rest",
            title=words("compare.rest_title"),
            space="rests",
            marks=[Axes("r", "e₁"), Rests(words("compare.slope"))],
            when=shows_rests,
        ),
    ]


def _equations(words: Words, said: dict[str, object]) -> Equations:
    b, p = words.notation["b"].text, words.notation["p"].text
    blocks = [
        Block("b", b, "data"),
        Block("p1", f"{p}₁", "guess"),
        Block("p", f"{p}₂", "fit", when=AT_SECOND),
        Block("e1", "e₁", "guess"),
        Sign("=", when=AT_GAIN),
        Block("gain", f"{p}₂−{p}₁", "fit", when=AT_GAIN),
        Sign("+", when=AT_GAIN),
        Block("e", "e₂", "error", when=AT_SECOND),
    ]
    glosses = [
        Gloss(block.name, words(f"compare.is_{block.name}", **said), block.role, when=block.when)
        for block in blocks
        if isinstance(block, Block) and block.name != "b"
    ]
    why = Gloss("gain", words("compare.why"), "ink", when=AT_GAIN & NESTED)
    return Equations(
        id="equations", title=words("equations.title"), space="equations", marks=[*blocks, *glosses, why]
    )


def _steps(words: Words, said: dict[str, object], is_mean: bool) -> list[Idea]:
    def caption(name: str, when: Condition = ALWAYS) -> Note:
        return note(words(f"compare.{name}", **said), when)

    def formula(latex: str, when: Condition = ALWAYS) -> Note:
        for letter in "pe":
            latex = latex.replace(f"<{letter}>_1", rf"{{\color{{guess}}{words.notation[letter].latex}_1}}")
        return note(as_mathml([latex], words.notation), when)

    apart, gain = caption("not_nested", ~NESTED), r"\|<p>_2 - <p>_1\|<W>^2"
    names = r" \qquad \text{SST} = \text{SSR} + \text{SSE}" if is_mean else ""
    r_squared = "R^2 = " if is_mean else ""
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
            [formula(rf"{r_squared}\cos^2\varphi = {gain} \,/\, \|<e>_1\|<W>^2", NESTED)],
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
