"""The tabs under the pictures: the numbers to type, the derivation, and copies of it."""

from collections.abc import Mapping

from ..derivation.code import as_latex, as_matlab, as_numpy
from ..derivation.mathml import as_mathml
from ..derivation.steps import Passage, derivation_of
from ..text.words import Words
from .controls import Part, checkbox, group, panel, text
from .setting import Setting


def table_beside(*parts: Part) -> Part:
    return group("columns", Part(kind="table"), group("stack", *parts))


def working(setting: Setting, title: str, *beside_table: Part) -> Part:
    words, tabs = setting.words, [panel("tab", "numbers", title, table_beside(*beside_table))]
    for name, label, write in (
        ("derivation", "derivation.tab", _derivation),
        ("copies", "derivation.copy_tab", _copies),
    ):
        written = write(setting) if name in setting.opened and setting.work.rows else []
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
    return group("stack", *parts)


def _derivation(setting: Setting) -> list[Part]:
    words, problem, decimals = setting.words, setting.problem, setting.work.options.decimals
    if not (derivation := derivation_of(problem, words, decimals)):
        return [text(words("derivation.too_long"))]
    rank = problem.solve().projection.rank
    first, *rest = (
        passage_part(passage, words, rank, f"{i} · ") for i, passage in enumerate(derivation.passages(), 1)
    )
    rest.insert(-2, passage_part(derivation.leverage(), words, rank) | {"when": ["leverage"]})
    return [
        checkbox("decimals", words("derivation.decimals"), decimals)
        if problem.is_rational
        else text(words("terms.in_floats"), "caption"),
        first,
        text(words("derivation.unsolvable")) | {"when": ["!exact"]},
        text(words("derivation.solvable")) | {"when": ["exact"]},
        *rest,
        *[text(words("derivation.elided"), "caption")] * derivation.is_elided,
    ]


def _copies(setting: Setting) -> list[Part]:
    words, problem = setting.words, setting.problem
    copies = {"NumPy": as_numpy(problem, words), "MATLAB": as_matlab(problem, words)}
    if derivation := derivation_of(problem, words, setting.work.options.decimals, is_whole=True):
        asked = [derivation.leverage()] if setting.work.view.switches.get("leverage") else []
        copies["LaTeX"] = as_latex([*derivation.passages(), *asked], words)
    return [code_columns(copies)]


def code_columns(copies: Mapping[str, str]) -> Part:
    return group("columns", *(Part(kind="code", label=name, text=code) for name, code in copies.items()))
