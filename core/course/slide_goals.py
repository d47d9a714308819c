"""The goals that a reader could reach on a slide. ui/web/player/goals.js says when each is reached."""

from ..state.lesson_work import GoalName, Slide

_BY_PAGE: dict[str, tuple[GoalName, ...]] = {
    "line": ("moved", "exact", "perpendicular"),
    "plane": ("moved", "exact", "dependent", "perpendicular"),
    "fit": ("moved", "exact", "falling", "dependent", "perpendicular"),
    "compare": ("moved", "exact"),
    "classify": ("moved",),
    "distance": ("moved", "exact", "falling"),
    "qr": ("moved", "exact", "dependent", "perpendicular"),
    "svd": ("moved", "exact", "dependent", "perpendicular", "shortest", "pair_found"),
    "ridge": ("moved", "halved", "zero_coefficient"),
}
_BY_SWITCH: dict[str, GoalName] = {"guess": "best_guess", "lift": "lifted", "sweep": "swept"}


def offered_goals(slide: Slide) -> list[GoalName]:
    """The slide's own is always among them."""
    if slide.scene is None:
        return []
    switches = slide.scene.view.switches
    goals = [
        *_BY_PAGE.get(slide.scene.page, ()),
        *(goal for name, goal in _BY_SWITCH.items() if switches.get(name)),
    ]
    return goals if slide.goal is None or slide.goal in goals else [*goals, slide.goal]
