"""A presentation: the argument one idea at a time, each with a caption and a formula."""

import re
from functools import cache

from latex2mathml.converter import convert

from ..colours import COLOURS
from ..derivation.letters import series, spell
from ..notation import Notation
from ..words import Words
from .parts import Control, Note, Scene, Step, note

AT_SPAN, AT_B, AT_P, AT_E, AT_EQUATION, AT_ANSWER = (f"step>={step}" for step in range(1, 7))


def with_steps(scene: Scene, words: Words, k: int, opening: str, *closing: Note) -> Scene:
    """`opening` says what the columns are on this page, and `closing` what the answer means."""

    def formula(latex: str, *when: str) -> Note:
        return note(_mathml(latex, words.notation), *when)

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
    present = Control(kind="action", name="present", label=words("marks.present"))
    return scene | {
        "steps": [
            Step(captions=[caption("empty", "empty"), *captions], formulas=formulas)
            for captions, formulas in steps
        ],
        "controls": [*scene["controls"], present],
    }


def _answer(k: int) -> str:
    return r"<xhat> = <a1><T><b> \,/\, <a1><T><a1>" if k == 1 else "<xhat> = (<A><T><A>)^{-1}<A><T><b>"


@cache
def _mathml(latex: str, notation: Notation) -> str:
    """Colours become classes, which follow the theme."""
    mathml: str = convert(spell(latex, notation).replace(r"\mathsf{T}", r"\text{T}"))
    for role, colour in COLOURS.items():
        mathml = mathml.replace(f'mathcolor="{colour.light}"', f'class="sf-{role}"')
    # Without a font made for mathematics, WebKit loses a stretchy arrow, and browsers set a combining hat
    # better than MathML's own.
    mathml = mathml.replace("<mo>", '<mo stretchy="false">')
    return re.sub(
        r"<mover[^>]*><mrow><mi>(\w)</mi></mrow><mo[^>]*>[^<]*</mo></mover>", "<mi>\\1\u0302</mi>", mathml
    )
