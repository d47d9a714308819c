"""The tabs under the pictures of a penalised fit."""

from ..derivation.code.penalised import penalised_code
from ..derivation.code.script import CODE_LANGUAGES
from ..derivation.latex import as_latex
from ..derivation.penalised import penalised_working
from ..model.penalised_fit import penalised_fit
from ..model.penalty import Penalty
from .controls import stack
from .language.conditions import AHEAD, DEPENDENT, Case
from .language.parts import Part
from .language.parts.content import Text
from .setting import TableSetting
from .working import copy_parts, fractions_or_decimals, passage_part, working_tabs


def ridge_working(setting: TableSetting, penalty: Penalty, title: str, *beside_table: Part) -> Part:
    return working_tabs(
        setting, title, beside_table, lambda: _derivation(setting, penalty), lambda: _copies(setting, penalty)
    )


def _derivation(setting: TableSetting, penalty: Penalty) -> list[Part]:
    words, problem = setting.words, setting.problem
    sheet = penalised_working(problem, penalty, words, setting.work.options.decimals)
    if not sheet:
        return [Text(words("derivation.too_long"))]
    rank = problem.solve().projection.rank
    *solving, check = (
        passage_part(passage, words, rank, f"{number} · ")
        for number, passage in enumerate(sheet.passages(), 1)
    )
    if penalty.kind == "lasso" and all(penalty.penalised(problem)):
        # A drag may drop every coefficient, which leaves the last step with no equations to refill.
        is_emptied = AHEAD & Case("all-dropped")
        title = f"{len(solving)} · {words('penalty.none_used_title')}"
        none_used = Text(words("penalty.none_used"), lead=title, when=is_emptied)
        solving[-1] = stack(stack(solving[-1], when=~is_emptied), none_used)
    parts = [fractions_or_decimals(setting), *solving, *_on_dependence(setting, penalty), check]
    if sheet.is_elided:
        parts.append(Text(words("derivation.elided"), "caption"))
    return parts


def _on_dependence(setting: TableSetting, penalty: Penalty) -> list[Part]:
    words = setting.words
    if penalty.kind == "ridge":
        return [Text(words("penalty.ridge_dependent"), when=DEPENDENT)]
    is_unique = penalised_fit(setting.problem, penalty).is_unique
    return [
        Text(words("penalty.lasso_unique" if is_unique else "penalty.lasso_many"), when=DEPENDENT & ~AHEAD),
        Text(words("penalty.lasso_dependent"), when=DEPENDENT & AHEAD),
    ]


def _copies(setting: TableSetting, penalty: Penalty) -> list[Part]:
    words, problem = setting.words, setting.problem
    copies: dict[str, str | None] = {
        language: penalised_code(problem, penalty, words, language) for language in CODE_LANGUAGES
    }
    if sheet := penalised_working(problem, penalty, words, setting.work.options.decimals, is_whole=True):
        copies["LaTeX"] = as_latex(sheet.passages(), words)
    return copy_parts(setting, copies)
