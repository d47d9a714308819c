"""A presentation: the argument one idea at a time, each with a caption and a formula."""

from ..derivation.letters import series
from ..derivation.mathml import as_mathml
from ..text.words import Words
from .controls import present
from .language.conditions import ALWAYS, DEPENDENT, EMPTY, EXACT, Case, Condition, Exactly, step_from
from .language.notes import Note, note
from .language.scene import Idea, Scene

# Links hold these numbers. Idea 0 is the points alone; a page with no points starts at the columns.
AT_ROWS, AT_COLUMNS, AT_SPAN, AT_REACH, AT_P, AT_E, AT_EQUATION, AT_ANSWER = map(step_from, range(1, 9))
_IDEAS = 9


def with_steps(scene: Scene, words: Words, k: int, openings: list[list[Note]], closing: list[Note]) -> Scene:
    """`openings` lead up to the columns, and `closing` says what the answer means."""

    def formula(latex: str, when: Condition = ALWAYS) -> Note:
        return note(as_mathml([latex], words.notation), when)

    def caption(name: str, when: Condition = ALWAYS) -> Note:
        return note(words(f"steps.{name}"), when)

    columns, combination = series("<a#>", k, r"\;\;"), series("<x#><a#>", k, " + ")
    spans = [
        caption("point", Exactly("rank", 0)),
        caption("line", Exactly("rank", 1)),
        caption("plane", Exactly("rank", 2)),
        caption("slice", Case("slice")),
        caption("space"),
    ]
    answer = r"<xhat> = <a1><T><b> \,/\, <a1><T><a1>" if k == 1 else "<xhat> = (<A><T><A>)^{-1}<A><T><b>"
    ideas: list[tuple[list[Note], list[Note]]] = [
        *((captions, []) for captions in openings[:-1]),
        (openings[-1], [formula(rf"<A><x> = <b>, \qquad <A> = [\,{columns}\,]")]),
        (spans, [formula(f"<A><x> = {combination}")]),
        (
            [caption("within_reach", EXACT), caption("out_of_reach")],
            [formula("<A><x> = <b>", EXACT), formula(r"<A><x> \neq <b>")],
        ),
        ([caption("nearest")], [formula("<p> = <A><xhat>")]),
        ([caption("no_error", EXACT), caption("right_angle")], [formula("<e> = <b> - <p>")]),
        (
            [caption("normal_equation")],
            [formula(r"<A><T>(<b> - <A><xhat>) = 0 \quad\Rightarrow\quad <A><T><A>\,<xhat> = <A><T><b>")],
        ),
        (
            [caption("not_unique", DEPENDENT), *closing],
            [formula("<xhat> = <A><W>^{+}<b>", DEPENDENT), formula(answer)],
        ),
    ]
    return scene | {
        "steps": [
            Idea(number=number, captions=[caption("empty", EMPTY), *captions], formulas=formulas)
            for number, (captions, formulas) in enumerate(ideas, _IDEAS - len(ideas))
        ],
        # Notes speak of the whole picture, so they wait until all of it has been introduced.
        "notes": [each | {"when": each["when"] & AT_ANSWER} for each in scene["notes"]],
        "teaching": [*scene["teaching"], present(words)],
    }
