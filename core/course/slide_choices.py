"""The panels and readouts that a slide names. Naming one that waits behind a switch brings it out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from ..scene.language.conditions import (
    ALWAYS,
    GUESSING,
    HIDDEN,
    NEVER,
    AllOf,
    AnyOf,
    CameraAt,
    Chosen,
    CloseUp,
    Condition,
    Not,
    On,
    all_of,
)
from ..scene.language.pictures import Panel, kind_of
from ..scene.language.readouts import Readout, caption_of, name_of
from ..scene.language.scene import Scene
from ..state.lesson_work import PanelName
from ..text.words import Words
from .foresight import may_hold

_KEEPING_THE_ANSWER = (~HIDDEN, ~GUESSING)


class Offer(NamedTuple):
    name: str
    label: str
    is_shown: bool


def with_panels(scene: Scene, names: Collection[str]) -> Scene:
    def brought_out(panel: Panel) -> Panel:
        alike = [each.get("when", ALWAYS) for each in scene["pictures"] if kind_of(each) == kind_of(panel)]
        changed = panel.copy()
        changed["when"] = _without_shared_switches(panel.get("when", ALWAYS), alike, _KEEPING_THE_ANSWER)
        return changed

    return scene | {"pictures": [brought_out(each) for each in scene["pictures"] if kind_of(each) in names]}


def with_readouts(scene: Scene, names: Collection[str]) -> Scene:
    """The others stay in the scene, out of sight, since programs may read them."""

    def when(readout: Readout) -> Condition:
        if name_of(readout) not in names:
            return NEVER
        alike = [each.when for each in scene["readouts"] if name_of(each) == name_of(readout)]
        return _without_shared_switches(readout.when, alike, (*_KEEPING_THE_ANSWER, GUESSING))

    return scene | {"readouts": [replace(each, when=when(each)) for each in scene["readouts"]]}


def offered_panels(scene: Scene, chosen: Collection[str] | None, words: Words) -> list[Offer]:
    panels = scene["pictures"]
    if chosen is None:
        chosen = [kind_of(each) for each in panels if may_hold(each.get("when", ALWAYS), scene)]
    kinds = set(map(kind_of, panels))
    return [
        Offer(name, words(f"slide.{name}"), name in chosen) for name in get_args(PanelName) if name in kinds
    ]


def offered_readouts(scene: Scene, chosen: Collection[str] | None) -> list[Offer]:
    readouts = scene["readouts"]
    if chosen is None:
        chosen = [name_of(each) for each in readouts if may_hold(each.when, scene)]
    offers: dict[str, Offer] = {}
    for each in with_readouts(scene, set(map(name_of, readouts)))["readouts"]:
        if may_hold(each.when, scene):
            name = name_of(each)
            offers.setdefault(name, Offer(name, caption_of(each), name in chosen))
    return list(offers.values())


def _without_shared_switches(
    when: Condition, alike: Sequence[Condition], kept: Sequence[Condition]
) -> Condition:
    """A switch that chooses among those of one name, such as contours or a bowl, goes on choosing."""

    def hides_them_all(term: Condition) -> bool:
        return _is_switched(term) and term not in kept and all(term in _terms(each) for each in alike)

    return all_of(*(term for term in _terms(when) if not hides_them_all(term)))


def _terms(condition: Condition) -> tuple[Condition, ...]:
    return condition.of if isinstance(condition, AllOf) else (condition,)


def _is_switched(condition: Condition) -> bool:
    if isinstance(condition, AllOf | AnyOf):
        return any(map(_is_switched, condition.of))
    if isinstance(condition, Not):
        return _is_switched(condition.of)
    return isinstance(condition, On | Chosen | CameraAt | CloseUp)
