"""The tabs under the pictures: the numbers to type, the derivation, and copies of it."""

from ..algebra.exact import ExactProjection
from ..derivation.code import as_latex, as_matlab, as_numpy
from ..derivation.mathml import as_mathml
from ..derivation.steps import Derivation, Passage
from .controls import Part, checkbox, group, panel, text
from .guessing import hides_answer
from .setting import Setting


def table_beside(*parts: Part) -> Part:
    return group("columns", Part(kind="table"), group("stack", *parts))


def working(setting: Setting, title: str, *beside_table: Part) -> Part:
    words, tabs = setting.words, [panel("tab", "numbers", title, table_beside(*beside_table))]
    for name, label, write in (
        ("derivation", "derivation.tab", _derivation),
        ("copies", "derivation.copy_tab", _copies),
    ):
        if name not in setting.opened:
            parts = []
        elif hides_answer(setting):
            parts = [text(words("guess.no_working"))]
        elif fit := setting.problem.exact_fit:
            parts = write(setting, fit)
        else:
            parts = [text(words("derivation.empty"))]
        tabs.append(panel("tab", name, words(label), group("working", *parts)))
    return Part(kind="tabs", parts=tabs)


def passage_parts(passage: Passage, number: str = "") -> list[Part]:
    formulas = (Part(kind="formula", text=as_mathml(formula)) for formula in passage.formulas)
    return [text(passage.sentence) | {"label": number + passage.title}, *formulas]


def _derivation(setting: Setting, fit: ExactProjection) -> list[Part]:
    words, decimals = setting.words, setting.work.options.decimals
    derivation = Derivation(fit, words, decimals)
    parts = [checkbox("decimals", words("derivation.decimals"), decimals)]
    for number, passage in enumerate(derivation.steps(), 1):
        parts += passage_parts(passage, f"{number} · ")
    return [*parts, text(words("derivation.elided"), "caption")] if derivation.is_elided else parts


def _copies(setting: Setting, fit: ExactProjection) -> list[Part]:
    words = setting.words
    copies = {
        "NumPy": as_numpy(fit, words),
        "MATLAB": as_matlab(fit, words),
        "LaTeX": as_latex(fit, words, setting.work.options.decimals),
    }
    return [group("columns", *(Part(kind="code", label=name, text=code) for name, code in copies.items()))]
