"""The layout of the table in which a page's numbers are typed."""

from collections.abc import Sequence

from ..state.point_rules import TwoModelRules
from .language.conditions import HIDDEN
from .language.scene import Heading, Result, TableLayout
from .setting import TableSetting
from .steps import AT_COLUMNS


def table_of(setting: TableSetting, headings: Sequence[Heading], has_results: bool = True) -> TableLayout:
    rules = setting.rules
    index = "₂" if isinstance(rules, TwoModelRules) else ""
    when = ~HIDDEN & AT_COLUMNS
    results = [
        Result(of="p", label=setting.words.notation["p"].text + index, role="fit", when=when),
        Result(of="e", label=f"e{index}", role="error", when=when),
    ]
    return TableLayout(
        headings=headings,
        results=results if has_results else [],
        named=rules.is_named,
        least=rules.rows[0],
        most=rules.rows[-1],
    )


def matrix_table(setting: TableSetting) -> TableLayout:
    letters = setting.words.notation
    columns = [Heading(name=letters.column(j).text, role="column") for j in range(len(setting.problem.terms))]
    return table_of(setting, [*columns, Heading(name=letters["b"].text, role="data")])
