"""A presentation: the argument one idea at a time, each with a caption and a formula."""

from ..derivation.letters import series, spell
from ..derivation.mathml import as_mathml
from ..text.words import Words
from .controls import Part
from .parts import (
    Idea,
    Note,
    Scene,
    note,
)

AT_SPAN, AT_B, AT_P, AT_E, AT_EQUATION, AT_ANSWER = (f"step>={step}" for step in range(1, 7))


def with_steps(scene: Scene, words: Words, k: int, opening: str, *closing: Note) -> Scene:
    """`opening` says what the columns are on this page, and `closing` what the answer means."""

    def formula(latex: str, *when: str) -> Note:
        return note(as_mathml(spell(latex, words.notation)), *when)

    def caption(name: str, *when: str) -> Note:
        return note(words(f"steps.{name}"), *when)

    columns, combination = series("<a#>", k, r"\;\;"), series("<x#><a#>", k, " + ")
    steps = [
        ([note(opening)], [formula(rf"<A> = [\,{columns}\,]")]),
        (
            [
                caption("point", "rank=0"),
                caption("line", "rank=1"),
                caption("plane", "rank=2"),
                caption("slice"),
            ],
            [formula(f"<A><x> = {combination}")],
        ),
        (
            [caption("within_reach", "exact"), caption("out_of_reach")],
            [formula("<A><x> = <b>", "exact"), formula(r"<A><x> \neq <b>")],
        ),
        ([caption("nearest")], [formula("<p> = <A><xhat>")]),
        ([caption("no_error", "exact"), caption("right_angle")], [formula("<e> = <b> - <p>")]),
        (
            [caption("normal_equation")],
            [formula(r"<A><T>(<b> - <A><xhat>) = 0 \quad\Rightarrow\quad <A><T><A>\,<xhat> = <A><T><b>")],
        ),
        (
            [caption("not_unique", "dependent"), *closing],
            [formula("<xhat> = <A>^{+}<b>", "dependent"), formula(_answer(k))],
        ),
    ]
    present = Part(kind="action", name="present", label=words("marks.present"))
    return scene | {
        "steps": [
            Idea(captions=[caption("empty", "empty"), *captions], formulas=formulas)
            for captions, formulas in steps
        ],
        "controls": [*scene["controls"], present],
    }


def _answer(k: int) -> str:
    return r"<xhat> = <a1><T><b> \,/\, <a1><T><a1>" if k == 1 else "<xhat> = (<A><T><A>)^{-1}<A><T><b>"
