"""What a slide lets its reader drag. ui/web/picture/handles.js gives handles the same names."""

from collections.abc import Collection, Iterator

from ..scene.language.marks import Grip, Mark
from ..scene.language.marks.points import Levers, Points
from ..scene.language.marks.vectors import Tip
from ..scene.language.pictures import Panel
from ..scene.language.scene import Scene
from ..text.words import Words
from .foresight import may_hold
from .slide_choices import Offer

_MOST_POINTS_BY_NAME = 6


def with_drags(scene: Scene, names: Collection[str]) -> Scene:
    """The stage leaves out the other handles. Here points stop being added, and idle levers go."""

    def fixed(panel: Panel) -> Panel:
        if panel["space"] == "equations":
            return panel
        marks = [mark for mark in panel["marks"] if "guess" in names or not isinstance(mark, Levers)]
        return panel | {"addsPoints": False, "marks": marks}

    return scene | {"pictures": list(map(fixed, scene["pictures"]))}


def offered_drags(scene: Scene, chosen: Collection[str] | None, words: Words) -> list[Offer]:
    labels = dict(each for mark in _marks_in_sight(scene) for each in _handles(mark, scene, words))
    return [Offer(name, label, _is_among(name, chosen)) for name, label in labels.items()]


def _is_among(name: str, chosen: Collection[str] | None) -> bool:
    return chosen is None or name in chosen or (name.startswith("point-") and "points" in chosen)


def _marks_in_sight(scene: Scene) -> Iterator[Mark]:
    for panel in scene["pictures"]:
        if panel["space"] != "equations":
            yield from (mark for mark in panel["marks"] if may_hold(mark.when, scene))


def _handles(mark: Mark, scene: Scene, words: Words) -> list[tuple[str, str]]:
    """The name and the label of each."""
    grip: Grip | None = getattr(mark, "grip", None)
    if grip is None:
        return []
    if isinstance(mark, Points):
        return _points(scene, words)
    if isinstance(mark, Tip):
        vector = mark.vector
        return [
            (grip.id, (words.notation["b"] if vector == "b" else words.notation.column(vector.index)).text)
        ]
    name, *_ = grip.id.split("-")
    return [(name, words(f"slide.drag_{name}"))]


def _points(scene: Scene, words: Words) -> list[tuple[str, str]]:
    count = len(scene["rows"])
    if count > _MOST_POINTS_BY_NAME:
        return [("points", words("slide.drag_points"))]
    titles = scene["names"] or [str(row + 1) for row in range(count)]
    return [(f"point-{row}", words("slide.drag_point", name=title)) for row, title in enumerate(titles)]
