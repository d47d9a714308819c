"""The tabs under the pictures: the numbers to type, the derivation, and copies of it."""

from ..algebra.exact import ExactProjection
from ..derivation.code import as_latex, as_matlab, as_numpy
from ..derivation.mathml import as_mathml
from ..derivation.steps import Derivation, Passage, is_workable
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
        fit = setting.problem.exact_fit if name in setting.opened else None
        fit = fit if fit and is_workable(fit) else None
        is_too_long = name in setting.opened and not fit
        parts = [
            text(words("guess.no_working")) | {"when": ["hidden"]},
            text(words("derivation.empty")) | {"when": ["empty"]},
            group(
                "stack", *(write(setting, fit) if fit else [text(words("derivation.too_long"))] * is_too_long)
            )
            | {"when": ["!hidden", "!empty"]},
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


def _derivation(setting: Setting, fit: ExactProjection) -> list[Part]:
    words, decimals = setting.words, setting.work.options.decimals
    derivation = Derivation(fit, words, decimals)
    first, *rest = (
        passage_part(passage, words, fit.rank, f"{i} · ")
        for i, passage in enumerate(derivation.passages(), 1)
    )
    return [
        checkbox("decimals", words("derivation.decimals"), decimals),
        first,
        text(words("derivation.unsolvable")) | {"when": ["!exact"]},
        text(words("derivation.solvable")) | {"when": ["exact"]},
        *rest,
        *[text(words("derivation.elided"), "caption")] * derivation.is_elided,
    ]


def _copies(setting: Setting, fit: ExactProjection) -> list[Part]:
    words = setting.words
    copies = {
        "NumPy": as_numpy(fit, words),
        "MATLAB": as_matlab(fit, words),
        "LaTeX": as_latex(fit, words, setting.work.options.decimals),
    }
    return [group("columns", *(Part(kind="code", label=name, text=code) for name, code in copies.items()))]
