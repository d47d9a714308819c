"""What a slide will show as it was prepared, as far as that can be told without a stage."""

import math

from ..model.cells import read_cell
from ..scene.language.conditions import (
    HELD_OUT,
    PRESENTING,
    AllOf,
    AnyOf,
    AtLeast,
    CameraAt,
    Chosen,
    CloseUp,
    Condition,
    Exactly,
    Not,
    On,
)
from ..scene.language.scene import Scene


def may_hold(condition: Condition, scene: Scene) -> bool:
    """At some step, before or after the answer is revealed."""
    return _verdict(condition, scene) is not False


def _verdict(condition: Condition, scene: Scene) -> bool | None:
    """None where it changes as the slide goes on, or only the stage can tell."""
    switches: dict[str, object] = {**scene["switches"], **scene["view"]["switches"], **scene["locked"]}
    cameras, has_steps = scene["view"]["cameras"], scene["slide"]["until"] is not None
    step = math.inf if switches.get("guess") else float(str(switches.get("idea", math.inf)))
    match condition:
        case AllOf(of=terms) | AnyOf(of=terms):
            verdicts, decisive = [_verdict(term, scene) for term in terms], isinstance(condition, AnyOf)
            if decisive in verdicts:
                return decisive
            return None if None in verdicts else not decisive
        case Not(of=term):
            verdict = _verdict(term, scene)
            return None if verdict is None else not verdict
        case On(name="hidden"):
            return None if switches.get("hidden") else False
        case On(name=name):
            return bool(switches.get(name))
        case Chosen(switches=wanted):
            return all(switches.get(name) == value for name, value in wanted.items())
        case CameraAt(picture=picture, preset=preset):
            return picture in cameras and cameras[picture].preset == preset
        case CloseUp(picture=picture):
            return picture in cameras and bool(cameras[picture].close)
        case AtLeast(name="step", number=number) if not has_steps:
            return step >= number
        case Exactly(name="step", number=number) if not has_steps:
            return step == number
    if condition == HELD_OUT:
        return _holds_rows_out(scene)
    return has_steps if condition == PRESENTING else None


def _holds_rows_out(scene: Scene) -> bool:
    column = scene["problems"]["main"].get("weights")
    weights = [row[column] for row in scene["rows"] if column is not None and column < len(row)]
    return any(read_cell(weight) == 0 for weight in weights)
