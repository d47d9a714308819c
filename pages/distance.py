"""Three meanings of "nearest"."""

from spanfit.core.scene.distance import distance_scene
from spanfit.core.work import SHAPES
from spanfit.ui.shell import Visit, open_page
from spanfit.ui.stage import show_stage
from spanfit.ui.text import show_text
from spanfit.ui.toolbar import show_next, show_toolbar
from spanfit.ui.working import show_numbers


def beside_table(visit: Visit) -> None:
    show_text(visit.words("distance.story"))
    show_text(visit.words("distance.limit", limit=SHAPES["distance"].rows[-1]), "caption")


visit = open_page("distance")
scene = distance_scene(visit.work, visit.words)
show_toolbar(visit, scene)
show_stage(visit, scene)
show_numbers(visit, beside_table)
show_next(visit)
