"""The picture of a table of points and its fit, on the target's scale and on the original one."""

from ..model.problem import Problem
from ..model.spelling import spelt
from ..model.terms import Variable, polynomial_terms
from ..state.point_rules import is_graph
from ..text.words import Words
from .controls import toggle
from .language.conditions import EMPTY, GUESSING, HIDDEN, WEIGHTED, AtLeast, On
from .language.marks import Grip, Mark
from .language.marks.axes import Axes
from .language.marks.points import (
    Attempts,
    Curve,
    Entries,
    EqualFits,
    Feet,
    FitWithout,
    Gaps,
    Leverage,
    Levers,
    Locus,
    Meaning,
    OtherScale,
    Points,
    Squares,
    TermCurves,
)
from .language.names import B, Numbered, P, column
from .language.pictures import Picture
from .language.problems import SceneProblem
from .language.scene import Heading, TableLayout
from .meaning import bars_of, letters_of
from .naming import Naming
from .problems import described
from .setting import TableSetting
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_P
from .table import table_of

_WEIGHT_COLUMN = 2
_SHOWN = ~HIDDEN & ~EMPTY
_ANSWER = AT_ANSWER & _SHOWN


def points_problem(problem: Problem) -> SceneProblem:
    """The column of weights is named before the table has it, since holding a point out adds it at once."""
    return described(problem) | {"weights": _WEIGHT_COLUMN}


def sum_label(problem: Problem, naming: Naming, index: str = "") -> str:
    return naming.left_side(problem.target, index) + " {value}"


def points_table(setting: TableSetting) -> TableLayout:
    letters, naming = setting.words.notation, Naming.of(setting)
    is_plain = letters.regression or setting.problem.target != Variable(1)
    headings = [
        naming.heading(0, Heading(name=letters["t"].text, role="column")),
        naming.heading(1, Heading(name="y" if is_plain else f"y = {letters['b'].text}", role="data")),
        Heading(name=setting.words("fit.weight"), role="ink", kind="weight", when=WEIGHTED),
    ]
    return table_of(setting, headings)


def point_marks(words: Words) -> Mark:
    return Points("data", Grip("point", words("fit.point_name")))


def point_pictures(words: Words, problem: Problem, naming: Naming) -> list[Picture]:
    t, target = problem.names[0], spelt(problem.target, problem.names)
    across = naming.axis(Variable(0))
    plain_axes = Axes(across, naming.axis(Variable(1)))
    leverage = toggle("leverage", words, _ANSWER)
    blank = Picture(
        id="data", title=words("fit.title"), space="rows", addsPoints=True, marks=[], views=[leverage]
    )
    points = [point_marks(words), Leverage("ink", when=On("leverage") & _ANSWER)]
    if not is_graph(problem):
        return [blank | {"hasOneScale": True, "marks": [plain_axes, Locus("fit", when=_ANSWER), *points]}]
    curves = [
        EqualFits("fit", when=_ANSWER),
        FitWithout("guess", words("fit.without"), when=On("leverage") & ~GUESSING & _ANSWER),
        Curve("fit", "ŷ" if target == "y" else "", when=_ANSWER),
        Curve("guess", of="guess", dashed=True, when=GUESSING),
    ]
    levers = Levers("guess", Grip("guess-line", words("guess.lever_name")), when=GUESSING)
    marks = [
        Axes(across, naming.axis(problem.target)),
        *_entries(words, problem, naming),
        *curves,
        *points,
        levers,
    ]
    views = [toggle("terms", words, _ANSWER), leverage] if len(problem.terms) > 1 else [leverage]
    on_target_scale = blank | {"marks": marks, "controls": [toggle("squares", words, AT_E)], "views": views}
    if target == "y":
        return [on_target_scale]

    def inset(name: str) -> Mark:
        return OtherScale(words("fit.scale", name=name, t=t), when=_ANSWER)

    swap, shows_original = toggle("original", words), On("original") & ~GUESSING
    on_target_scale |= {"marks": [*marks, inset("y")], "views": [swap, *views], "when": ~shows_original}
    on_original_scale = blank | {
        "id": "original",
        "showsOriginal": True,
        "marks": [plain_axes, *curves, *points, inset(target)],
        "views": [swap, leverage],
        "when": shows_original,
    }
    return [on_target_scale, on_original_scale]


def _entries(words: Words, problem: Problem, naming: Naming) -> list[Mark]:
    """Where the entries of the vectors lie among the points."""
    letters, terms = letters_of(words), problem.terms
    across = column(terms.index(Variable(0))) if Variable(0) in terms else Numbered("input", 0)
    marks: list[Mark] = []
    if terms == polynomial_terms([0]):
        marks.append(Attempts("muted", when=~AT_COLUMNS))
    return [
        *marks,
        Squares(P, "error", when=On("squares") & AT_E & _SHOWN),
        Squares("Ax", "guess", when=On("squares") & HIDDEN),
        Meaning([across, B], bars_of(letters), when=AT_COLUMNS),
        Entries(letters, when=AT_E & _SHOWN),
        TermCurves(naming.factors(terms), "column", when=On("terms") & AtLeast("columns", 2) & _ANSWER),
        Gaps(P, "error", when=AT_E & _SHOWN),
        Gaps("Ax", "guess", when=HIDDEN),
        Feet("fit", when=AT_P & _SHOWN),
    ]
