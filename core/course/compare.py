"""Two nested models at once."""

from ..model.spelling import as_typed
from ..scene.compare import compare_scene
from ..scene.controls import in_a_row, stack
from ..scene.inference import assumptions, f_sentence
from ..scene.language.conditions import AHEAD
from ..scene.language.parts import Part
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Scene
from ..scene.naming import Naming
from ..scene.setting import TableSetting
from ..scene.working import table_beside
from ..state.edits import with_options
from ..state.json_values import read
from ..state.model_edits import model_edits, typed_terms
from ..state.point_rules import TwoModelRules, point_terms, with_other_terms
from ..state.table_work import TableWork
from ..state.work import Options
from .page import columns, formula_field, letter_options, name_options, weight_option
from .samples import OVERFITTING, WAVE
from .table_page import table_page

RULES = TwoModelRules(range(501), range(2, 4))


def _set_first(work: TableWork, value: object) -> TableWork:
    typed = read(value, str).strip()
    point_terms(typed)  # Refuses what is doubtful, which only a saved scene may hold.
    return with_options(work, other_terms=typed)


def _swap(work: TableWork, value: object) -> TableWork:
    second = work.options.terms or as_typed(RULES.problem(work).terms, RULES.names(work))
    return typed_terms(with_options(work, other_terms=second), work.options.other_terms or "1")


def _scene(setting: TableSetting) -> Scene:
    work, words, second = setting.work, setting.words, setting.problem
    first, options = RULES.problem(with_other_terms(work)), work.options
    fields: list[Part] = [
        formula_field("other_terms", words("compare.first"), options.other_terms or "1"),
        formula_field(
            "terms", words("compare.second"), options.terms or as_typed(second.terms, second.names)
        ),
    ]
    tests = f_sentence(words, first, second) if work.rows else []
    beside = [
        Text(words("terms.help"), needs_python=True),
        in_a_row(
            formula_field("target_formula", words("terms.target"), options.target_formula or "y"),
            Button("swap", words("compare.swap")),
        ),
        stack(*tests, assumptions(words), when=~AHEAD) if tests else stack(),
    ]
    return compare_scene(setting) | {"toolbar": fields, "below": [table_beside(*beside)]}


def _example(rows: tuple[tuple[str, ...], ...], first: str, second: str) -> TableWork:
    return typed_terms(TableWork("compare", rows, options=Options(other_terms=first)), second)


_BENT = columns("0 1 2 3 5 6", "1 4 5 7 6 3")
PAGE = table_page(
    "compare",
    RULES,
    {
        "plain": columns("0 1 2", "6 0 0"),
        "bend": _example(_BENT, "1, t", "1, t, t²"),
        "wave": _example(WAVE, "1", "1, sin(2πt/12), cos(2πt/12)"),
        "useless": _example(columns("1 2 3 4 5 6", "1.2 2.4 2.6 4.3 4.6 6.2"), "1, t", "1, t, cos(2t)"),
        "overfitting": _example(OVERFITTING, "1, t", "1, t, t², t³, t⁴, t⁵"),
        "apart": _example(_BENT, "1, t", "1, sqrt(t)"),
    },
    _scene,
    lambda setting: [weight_option(setting), *name_options(Naming.of(setting)), *letter_options(setting)],
    model_edits(RULES) | {"other_terms": _set_first, "swap": _swap},
    practised_as="fit",
)
