"""The tabs under the pictures: the numbers to type, the derivation, and copies of it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from ..derivation.code.fit import fit_code
from ..derivation.code.script import CODE_LANGUAGES, CodeLanguage, with_comments
from ..derivation.latex import as_latex
from ..derivation.mathml import as_mathml
from ..derivation.steps import Derivation
from ..derivation.working import Passage, Working
from ..model.problem import Problem
from ..state.point_rules import PointRules
from ..text.words import Words
from .controls import side_by_side, stack
from .language.conditions import AHEAD, ALWAYS, EMPTY, EXACT, HIDDEN, Condition, Exactly, On
from .language.parts import Part
from .language.parts.containers import Tab, Tabs
from .language.parts.content import Code, CopyButton, MathLine, Text
from .language.parts.editors import Checkbox
from .language.parts.view import CellTable
from .naming import Naming
from .setting import TableSetting


class Method(NamedTuple):
    """How a page solves its problem: on paper, and in code."""

    sheet: type[Working]
    code: Callable[[Problem, Words, CodeLanguage], str | None]


_NORMAL_EQUATION = Method(Derivation, fit_code)


def table_beside(*parts: Part) -> Part:
    return side_by_side(CellTable(), stack(*parts))


def working(
    setting: TableSetting, title: str, *beside_table: Part, method: Method = _NORMAL_EQUATION
) -> Part:
    return working_tabs(
        setting, title, beside_table, lambda: _derivation(setting, method), lambda: _copies(setting, method)
    )


def working_tabs(
    setting: TableSetting,
    title: str,
    beside_table: Sequence[Part],
    derivation: Callable[[], list[Part]],
    copies: Callable[[], list[Part]],
) -> Part:
    """The derivation and the copies are written only while their tab is open."""
    words = setting.words
    tabs = [Tab([table_beside(*beside_table)], "numbers", title)]
    for name, label, write, needs_python in (
        ("derivation", "derivation.tab", derivation, False),
        ("copies", "derivation.copy_tab", copies, True),
    ):
        written = write() if name in setting.opened and setting.work.rows else []
        parts = [
            Text(words("guess.no_working"), when=HIDDEN),
            Text(words("derivation.empty"), when=EMPTY),
            stack(*written, when=~HIDDEN & ~EMPTY),
        ]
        tabs.append(Tab(parts, name, words(label), needs_python))
    return Tabs(tabs)


def passage_part(
    passage: Passage, words: Words, rank: int, number: str = "", when: Condition = ALWAYS
) -> Part:
    title = number + passage.title
    applies = Exactly("rank", rank) if passage.depends_on_rank else ALWAYS
    if passage.is_fixed:
        applies = ~AHEAD
    parts: list[Part] = [Text(passage.sentence, lead=title, when=applies)]
    parts += [MathLine(as_mathml(formula, words.notation), when=applies) for formula in passage.formulas]
    if passage.formulas:
        description = words("derivation.copy_step", step=passage.title)
        parts.append(CopyButton("LaTeX", description, as_latex([passage], words), when=applies))
    if passage.depends_on_rank:
        parts.append(Text(words("derivation.other_rank"), lead=title, when=~applies))
    if passage.is_fixed:
        parts.append(Text(words("derivation.other_numbers"), lead=title, when=AHEAD))
    if passage.switch:
        when &= On(passage.switch)
    if passage.rows:
        when &= Exactly("rows", passage.rows)
    return stack(*parts, when=when)


def fractions_or_decimals(setting: TableSetting) -> Part:
    """The choice, or why there is none."""
    if setting.problem.is_rational:
        return Checkbox("decimals", setting.words("derivation.decimals"), setting.work.options.decimals)
    return Text(setting.words("terms.in_floats"), "caption")


def _derivation(setting: TableSetting, method: Method) -> list[Part]:
    words, problem, decimals = setting.words, setting.problem, setting.work.options.decimals
    if not (sheet := method.sheet.of(problem, words, decimals)):
        return [Text(words("derivation.too_long"))]
    rank, numbers = problem.solve().projection.rank, count(1)
    first, *rest = (
        passage_part(passage, words, rank, "" if passage.switch else f"{next(numbers)} · ")
        for passage in sheet.passages()
    )
    parts = [fractions_or_decimals(setting), first]
    if method is _NORMAL_EQUATION:
        parts.append(Text(words("derivation.unsolvable"), when=~EXACT))
        parts.append(Text(words("derivation.solvable"), when=EXACT))
    parts += rest
    if sheet.is_elided:
        parts.append(Text(words("derivation.elided"), "caption"))
    return parts


def _legend(setting: TableSetting) -> list[str]:
    """Which letter is which column and, unless the target is a column of labels, the fit by those names."""
    naming = Naming.of(setting)
    if not setting.work.column_names:
        return []
    if isinstance(setting.rules, PointRules):
        return [*naming.legend(), naming.equation(setting.problem)]
    return naming.legend()


def _copies(setting: TableSetting, method: Method) -> list[Part]:
    words, problem, work = setting.words, setting.problem, setting.work
    copies: dict[str, str | None] = {
        language: method.code(problem, words, language) for language in CODE_LANGUAGES
    }
    if sheet := method.sheet.of(problem, words, work.options.decimals, is_whole=True):
        asked = [each for each in sheet.passages() if not each.switch or work.view.switches.get(each.switch)]
        copies["LaTeX"] = as_latex(asked, words)
    return copy_parts(setting, copies)


def copy_parts(setting: TableSetting, copies: Mapping[str, str | None]) -> list[Part]:
    """The copies by their language. One that is None is withheld, with the reason."""
    words = setting.words
    legend = _legend(setting)
    parts = [
        Code(name, with_comments(code, name, legend))
        if code
        else Text(words("derivation.no_copy", language=name))
        for name, code in copies.items()
    ]
    return [side_by_side(*parts)]
