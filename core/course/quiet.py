"""A quiet slide: its page adds no word to those that the slide's text has introduced."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..scene.language.equations import Gloss
from ..scene.language.marks.axes import Tripod
from ..scene.language.marks.points import Curve, Entries, Meaning
from ..scene.language.parts import Part
from ..scene.language.parts.editors import Checkbox, Radios
from ..scene.language.pictures import Panel, kind_of
from ..scene.language.readouts import Amount, Fixed, LossBar, Readout, equals, name_of
from ..scene.language.scene import Idea, Scene
from ..text.words import Words


def quietened(scene: Scene, words: Words) -> Scene:
    if set(map(kind_of, scene["pictures"])) == {"points"}:
        # Beside the points alone there are no vectors, and so no entries or lengths to speak of.
        scene = scene | {
            "pictures": [_without_letters(panel) for panel in scene["pictures"]],
            "readouts": list(_in_words(scene["readouts"], words)),
        }
    return scene | {
        "steps": [Idea(number=step["number"], captions=[], formulas=[]) for step in scene["steps"]],
        "hints": [],
        "notes": [],
        "pictures": [_without_sentences(panel, words) for panel in scene["pictures"]],
        "controls": [part for part in scene["controls"] if not _changes_the_penalty(part)],
        "below": [],
    }


def _changes_the_penalty(part: Part) -> bool:
    """The slide's text is about the penalty that it was made with. Only λ is the reader's to set."""
    return isinstance(part, Radios | Checkbox) and part.name in ("penalty", "penalise_constant")


def _without_sentences(panel: Panel, words: Words) -> Panel:
    if panel["space"] == "equations":
        return panel | {"marks": [mark for mark in panel["marks"] if not isinstance(mark, Gloss)]}
    # The page's own title speaks of rows, and so do the axes of ℝ³.
    title = words("slide.points") if panel["title"] == words("fit.title") else panel["title"]
    marks = [mark for mark in panel["marks"] if not isinstance(mark, Tripod)]
    return panel | {"title": title, "captions": [], "marks": marks}


def _without_letters(panel: Panel) -> Panel:
    if panel["space"] != "rows":
        return panel
    marks = [mark for mark in panel["marks"] if not isinstance(mark, Entries | Meaning)]
    return panel | {
        "marks": [
            replace(mark, label="") if isinstance(mark, Curve) and mark.label == "ŷ" else mark
            for mark in marks
        ],
    }


def _in_words(readouts: Sequence[Readout], words: Words) -> Iterator[Readout]:
    total = words("slide.total")
    for readout in readouts:
        match readout, name_of(readout):
            case (Amount(quantity="loss"), _) | (Amount(quantity="sse", name=""), _):
                yield replace(
                    readout, label=equals(total), role="guess" if name_of(readout) == "loss" else "error"
                )
            case Amount(quantity="sse"), "loss":
                yield replace(readout, label=equals(words("slide.least_total")))
            case LossBar(), _:
                yield replace(readout, spoken=total)
            case Fixed() | Amount(), "loss":
                # The rest of the loss's split into two squared lengths.
                continue
            case _:
                yield readout
