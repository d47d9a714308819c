"""The tabs under the pictures: the numbers to type, the derivation, and copies of it."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ..derivation.code import as_latex, as_matlab, as_numpy
from ..derivation.mathml import as_mathml
from ..derivation.sheet import Passage, Sheet
from ..derivation.steps import Derivation
from ..model.problem import Problem
from ..text.words import Words
from .controls import Part, checkbox, group, panel, text
from .setting import Setting


class Method(NamedTuple):
    """How a page solves its problem: on paper, and in code."""

    sheet: type[Sheet]
    numpy: Callable[[Problem, Words], str | None]
    matlab: Callable[[Problem, Words], str | None]


_NORMAL_EQUATION = Method(Derivation, as_numpy, as_matlab)


def table_beside(*parts: Part) -> Part:
    return group("columns", Part(kind="table"), group("stack", *parts))


def working(setting: Setting, title: str, *beside_table: Part, method: Method = _NORMAL_EQUATION) -> Part:
    words, tabs = setting.words, [panel("tab", "numbers", title, table_beside(*beside_table))]
    for name, label, write in (
        ("derivation", "derivation.tab", _derivation),
        ("copies", "derivation.copy_tab", _copies),
    ):
        written = write(setting, method) if name in setting.opened and setting.work.rows else []
        parts = [
            text(words("guess.no_working")) | {"when": ["hidden"]},
            text(words("derivation.empty")) | {"when": ["empty"]},
            group("stack", *written) | {"when": ["!hidden", "!empty"]},
        ]
        tabs.append(panel("tab", name, words(label), *parts))
    return Part(kind="tabs", parts=tabs)


def passage_part(passage: Passage, words: Words, rank: int, number: str = "") -> Part:
    title = number + passage.title
    parts = [text(passage.sentence) | {"label": title}]
    parts += [Part(kind="formula", text=as_mathml(formula, words.notation)) for formula in passage.formulas]
    if passage.depends_on_rank:
        parts = [part | {"when": [f"rank={rank}"]} for part in parts]
        parts.append(text(words("derivation.other_rank")) | {"label": title, "when": [f"!rank={rank}"]})
    return group("stack", *parts) | {
        "when": [passage.switch, f"rows={passage.rows}"][: bool(passage.switch) + bool(passage.rows)]
    }


def _derivation(setting: Setting, method: Method) -> list[Part]:
    words, problem, decimals = setting.words, setting.problem, setting.work.options.decimals
    if not (sheet := method.sheet.of(problem, words, decimals)):
        return [text(words("derivation.too_long"))]
    rank, numbers = problem.solve().projection.rank, count(1)
    first, *rest = (
        passage_part(passage, words, rank, "" if passage.switch else f"{next(numbers)} · ")
        for passage in sheet.passages()
    )
    verdicts = [
        text(words("derivation.unsolvable")) | {"when": ["!exact"]},
        text(words("derivation.solvable")) | {"when": ["exact"]},
    ]
    return [
        checkbox("decimals", words("derivation.decimals"), decimals)
        if problem.is_rational
        else text(words("terms.in_floats"), "caption"),
        first,
        *verdicts * (method is _NORMAL_EQUATION),
        *rest,
        *[text(words("derivation.elided"), "caption")] * sheet.is_elided,
    ]


def _copies(setting: Setting, method: Method) -> list[Part]:
    words, problem, work = setting.words, setting.problem, setting.work
    copies = {"NumPy": method.numpy(problem, words), "MATLAB": method.matlab(problem, words)}
    if sheet := method.sheet.of(problem, words, work.options.decimals, is_whole=True):
        asked = [each for each in sheet.passages() if not each.switch or work.view.switches.get(each.switch)]
        copies["LaTeX"] = as_latex(asked, words)
    parts = [
        Part(kind="code", label=name, text=code) if code else text(words("derivation.no_copy", language=name))
        for name, code in copies.items()
    ]
    return [group("columns", *parts)]
