"""The picture of a table of points and its fit, on the target's scale and on the original one."""

from ..model.problem import Problem
from ..model.spelling import as_factor, spelt
from ..model.terms import Variable, polynomial_terms
from ..state.rules import is_graph
from ..text.words import Words
from .controls import toggle
from .language.conditions import ALWAYS, EMPTY, GUESSING, HELD_OUT, HIDDEN, WEIGHTED, AtLeast, Condition, On
from .parts import Heading, Mark, Picture, Readout, number, table_of
from .setting import Setting
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_P

WEIGHT_COLUMN: dict[str, object] = {"weights": 2}
"""Named before the table has it, since a click adds it with no word from Python."""
_ANSWER = ~HIDDEN & ~EMPTY


def fitted_sum(problem: Problem, index: str = "") -> Readout:
    """The fit as an equation. `index` tells two apart."""
    is_plain = problem.target == Variable(1)
    left = f"ŷ{index} =" if is_plain else f"{spelt(problem.target, problem.names)} ≈"
    factors = [as_factor(term, problem.names) for term in problem.terms]
    return Readout(kind="sum", role="fit", label=left + " {value}", labels=factors)


def held_out_errors(words: Words, when: Condition = ALWAYS) -> list[Readout]:
    return [
        number(of, words(f"fit.{name}"), "error", HELD_OUT & when)
        for of, name in (("fittedError", "error_fitted"), ("heldOutError", "error_held_out"))
    ]


def points_table(setting: Setting) -> dict[str, object]:
    letters = setting.words.notation
    is_plain = letters.regression or setting.problem.target != Variable(1)
    headings = [
        Heading(name=letters["t"].text, role="column"),
        Heading(name="y" if is_plain else f"y = {letters['b'].text}", role="data"),
        Heading(name=setting.words("fit.weight"), role="ink", kind="weight", when=WEIGHTED),
    ]
    return table_of(setting, headings)


def point_marks(words: Words) -> Mark:
    return Mark(kind="points", role="data", handle="point", name=words("fit.point_name"))


def point_pictures(words: Words, problem: Problem) -> list[Picture]:
    t, target = problem.names[0], spelt(problem.target, problem.names)
    picture = Picture(
        id="data",
        title=words("fit.title"),
        space="rows",
        adds=True,
        marks=[],
        views=[toggle("leverage", words, AT_ANSWER & _ANSWER)],
    )
    points = [
        point_marks(words),
        Mark(kind="leverage", role="ink", when=On("leverage") & AT_ANSWER & _ANSWER),
    ]
    if not is_graph(problem):
        curve = Mark(kind="locus", role="fit", when=AT_ANSWER & _ANSWER)
        return [picture | {"equal": True, "marks": [Mark(kind="grid", labels=[t, "y"]), curve, *points]}]
    curves = [
        Mark(kind="family", role="fit", when=AT_ANSWER & _ANSWER),
        Mark(
            kind="without",
            role="guess",
            label=words("fit.without"),
            when=On("leverage") & ~GUESSING & AT_ANSWER & _ANSWER,
        ),
        Mark(kind="curve", role="fit", label="ŷ" * (target == "y"), when=AT_ANSWER & _ANSWER),
        Mark(kind="curve", role="guess", of="guess", dashed=True, when=GUESSING),
    ]
    lever = Mark(
        kind="levers", role="guess", handle="guess-line", name=words("guess.lever_name"), when=GUESSING
    )
    marks = [Mark(kind="grid", labels=[t, target]), *_entries(words, problem), *curves, *points, lever]
    views = [toggle("terms", words, AT_ANSWER & _ANSWER)] * (len(problem.terms) > 1)
    own = picture | {
        "marks": marks,
        "controls": [toggle("squares", words, AT_E)],
        "views": [*views, *picture["views"]],
    }
    if target == "y":
        return [own]

    def inset(name: str) -> Mark:
        return Mark(kind="otherScale", label=words("fit.scale", name=name, t=t), when=AT_ANSWER & _ANSWER)

    swap = toggle("original", words)
    return [
        own
        | {"marks": [*marks, inset("y")], "views": [swap, *own["views"]], "when": ~On("original") | GUESSING},
        picture
        | {
            "id": "original",
            "original": True,
            "marks": [Mark(kind="grid", labels=[t, "y"]), *curves, *points, inset(target)],
            "views": [swap, *picture["views"]],
            "when": On("original") & ~GUESSING,
        },
    ]


def _entries(words: Words, problem: Problem) -> list[Mark]:
    """Where the entries of the vectors lie among the points."""
    entries = [words.notation[name].text for name in "bpe"]
    across = f"column{problem.terms.index(Variable(0))}" if Variable(0) in problem.terms else "input"
    parts = [as_factor(term, problem.names) for term in problem.terms]
    return [
        *[Mark(kind="attempts", role="muted", when=~AT_COLUMNS)] * (problem.terms == polynomial_terms([0])),
        Mark(kind="squares", role="error", when=On("squares") & AT_E & _ANSWER),
        Mark(kind="squares", role="guess", of="guess", when=On("squares") & HIDDEN),
        Mark(kind="meaning", through=[across, "b"], labels=entries, when=AT_COLUMNS),
        Mark(kind="entries", labels=entries, when=AT_E & _ANSWER),
        Mark(
            kind="terms",
            role="column",
            labels=parts,
            when=On("terms") & AtLeast("columns", 2) & AT_ANSWER & _ANSWER,
        ),
        Mark(kind="gaps", role="error", when=AT_E & _ANSWER),
        Mark(kind="gaps", role="guess", of="guess", when=HIDDEN),
        Mark(kind="feet", role="fit", when=AT_P & _ANSWER),
    ]
