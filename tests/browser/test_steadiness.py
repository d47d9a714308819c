import random
import subprocess
import sys
from contextlib import nullcontext

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT, SLOW_NETWORK, Server, drag
from spanfit.core.course.pages import PAGES
from tests.cases import AWKWARD, EVERY

WATCH_FOR_A_DIALOG = (
    "new MutationObserver(() => (window.wasBlocked = true)).observe(root, {attributeFilter: ['inert']})"
)
NO_WEBGL = """{
  const each = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind === "2d" ? each.call(this, kind) : null;
  };
}"""
WATCH = """node => {
  window.seen = [];
  new MutationObserver(() => seen.push(JSON.parse(node.dataset.value)[1])).observe(node, {attributeFilter: ["data-value"]});
}"""


def test_letters_that_are_chosen_just_before_leaving_a_page_go_to_the_next(visit):
    app = visit(prepare=lambda page: page.add_init_script(SLOW_NETWORK))
    app.open_menu("Options")
    # In one go, so that the page is left before Python can answer.
    app.page.get_by_text("Regression letters").evaluate("""label => {
        label.click();
        document.querySelector("a[href$='/ridge']").click();
    }""")
    app.page.wait_for_selector("[data-handle=rim]")
    app.settle()
    app.open_menu("Options")
    assert app.page.get_by_label("Regression letters").is_checked()


def test_quick_drags_on_a_slow_network_never_snap_back(visit):
    app = visit(prepare=lambda page: page.add_init_script(SLOW_NETWORK))
    app.page.locator("[data-handle=point-1]").evaluate(WATCH)
    for pause in (0, 100, 350, 0, 650, 200):
        app.drag("point-1", 0, 12)
        assert app.page.locator("html[data-sf-waiting]").count()
        app.page.wait_for_timeout(pause)
    last = app.points()
    app.settle()
    seen = app.page.evaluate("seen")
    assert seen == sorted(seen, reverse=True)
    assert len(seen) >= 6
    assert (app.go(app.page.url).points() == last).all()


def test_a_drag_made_while_the_server_is_down_survives_its_restart(visit):
    server = Server()
    with server:
        app = visit(on=server)
        app.example("An outlier")
    app.drag("point-6", 0, -60)
    points = app.points()
    assert points[6, 1] > 1
    with server:
        app.settle()
        assert (app.points() == points).all()
        assert (app.go(app.page.url).points() == points).all()


def test_a_drag_while_presenting_with_the_server_down(visit):
    with Server() as server:
        app = visit(on=server)
        app.page.keyboard.press("p")
        app.settle()
        app.page.evaluate(WATCH_FOR_A_DIALOG)
    app.page.wait_for_function("window.wasBlocked && !root.inert", timeout=60_000)
    app.drag("point-1", 0, 60)
    assert app.value("point-1")[1] < 6


def test_a_reload_or_a_broken_link_keeps_the_work_on_every_page(visit):
    app = visit()
    app.drag("point-1", 20, 60)
    app.settle()
    points, link = app.points(), app.page.url
    app.visit_page("Onto a plane")
    app.page.reload()
    app.drawn().visit_page("Fit a line")
    app.page.wait_for_selector("[data-handle=point-1]")
    assert (app.points() == points).all()
    assert app.page.url == link
    assert (app.go(link[:-9]).points() == points).all()
    assert app.go("/").value("point-1") == [1, 6]


def test_a_crowd_follows_a_drag_of_b_and_its_handles_are_in_place_on_release(bare):
    app = bare(EVERY["fit-many"])
    before = app.value("point-100")
    app.drag("b", 20, -30, release=False)
    assert app.value("point-100") != before
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy())
    app.page.mouse.up()
    frame = app.page.locator("[data-picture=points] .sf-plot").bounding_box()
    dots = np.vstack(app.painted("points", "dot")) + np.array([frame["x"], frame["y"]])
    assert np.linalg.norm(dots - app.place("point-100"), axis=1).min() < 0.5


def test_handles_stay_on_their_points_without_webgl(visit):
    app = visit(device_scale_factor=2.5, prepare=lambda page: page.add_init_script(NO_WEBGL))
    page = app.page
    changes = [
        lambda: page.set_viewport_size({"width": 1920, "height": 1080}),
        lambda: page.emulate_media(color_scheme="dark"),
        lambda: page.set_viewport_size({"width": 700, "height": 1100}),
    ]
    for change in changes:
        change()
        page.wait_for_timeout(500)
        assert all(map(app.is_on_its_dot, ["point-0", "point-1", "point-2", "b"]))
    expect(page.locator(".sf-root")).to_have_attribute("data-sf-theme", "dark")
    app.drag("b", 10, 10, release=False)
    assert app.is_on_its_dot("b")
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy())


@pytest.mark.parametrize("file", ["plotly", "modules"])
def test_a_stage_that_cannot_load_says_so(usual, server, file):
    with usual.new_page() as page:
        page.route(f"**/{file}-*.gz", lambda route: route.fulfill(status=404))
        page.goto(server.url)
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")


def test_page_changes_leave_no_listeners_or_plots_behind(visit):
    app = visit()
    tools = app.page.context.new_cdp_session(app.page)

    def round_trip():
        app.visit_page("Onto a plane")
        app.visit_page("Fit a line")
        app.drag("b", 5, 5)
        app.settle()
        found = [
            tools.send("Runtime.evaluate", {"expression": name})["result"]["objectId"]
            for name in ("window", "document")
        ]
        return sum(
            len(tools.send("DOMDebugger.getEventListeners", {"objectId": each})["listeners"])
            for each in found
        )

    counts = [round_trip() for _ in range(4)]
    assert counts[-1] <= counts[0]
    assert app.page.locator(".js-plotly-plot").count() == 2


@pytest.mark.parametrize("page", sorted(PAGES.keys() - {"fit"}))
def test_each_route_works_as_the_first_request(visit, server, page):
    """The routes' scripts are alike, so two stand for all on a server that has had no visitor."""
    with Server() if page in ("data", "practice") else nullcontext(server) as serving:
        app = visit(f"/{page}?lang=zh", on=serving)
        expect(app.page.get_by_role("button", name="主题")).to_be_visible()
        parameter = {"practice": "kind", "lesson": "chapter"}.get(page, "scene")
        assert f"/{page}?lang=zh&{parameter}=" in app.page.url


def test_the_wheel_runs_from_any_folder_under_one_name(visit, tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", tmp_path, ROOT], check=True)
    assert {path.name for path in tmp_path.iterdir() if "dist-info" not in path.name} == {"bin", "spanfit"}
    report = tmp_path / "modules.txt"
    script = f"""
import atexit, runpy, sys
atexit.register(lambda: open({str(report)!r}, "w").write(" ".join([sys.modules["spanfit.core"].__file__, *sys.modules])))
runpy.run_path("bin/spanfit", run_name="__main__")"""
    with Server([sys.executable, "-c", script, "--no-browser", "--port"], cwd=tmp_path) as server:
        app = visit("/classify", on=server)
        app.visit_page("Fit a line")
        assert app.coefficients() == [2, 1]
        assert not app.page.get_by_text("Deploy").count()
    location, *modules = report.read_text().split()
    assert location.startswith(str(tmp_path))
    assert not {"core", "ui", "pages", "app"} & set(modules)


@pytest.mark.parametrize(
    "name",
    [
        "no points",
        "all zero",
        "years cubed",
        "extreme",
        "a zero",
        "one row",
        "widest",
        "b zero",
        "two stations",
        "lone",
    ],
)
def test_a_random_hand_breaks_nothing(visit, name):
    chance = random.Random(name)
    app = visit(AWKWARD[name], prepare=lambda page: page.emulate_media(reduced_motion="reduce"))
    page = app.page
    for _ in range(14):
        kind = chance.choice([".sf-stage button:not([data-control=present])", ".sf-handle", ".sf-surface"])
        if count := page.locator(f"{kind}:visible").count():
            target = f"{kind}:visible >> nth={chance.randrange(count)}"
            reach = 0 if "button" in kind else chance.choice([0, 30, 400])
            drag(page, target, chance.uniform(-reach, reach), chance.uniform(-reach, reach))
        assert not page.locator(".sf-plot [d*=NaN], .sf-handle[data-value*=null]").count()
        assert "NaN" not in page.locator(".sf-stage").inner_text()
    app.settle()
    assert not app.refusal.text_content()


def test_with_other_class_names_plotly_draws_every_frame_and_the_page_says_so(bare):
    app = bare(EVERY["fit-plain"])
    app.page.evaluate("""() => {
      window.honest = Plotly.react;
      Plotly.react = (node, ...rest) => {
        honest(node, ...rest);
        for (const path of node.querySelectorAll(".trace path")) path.setAttribute("class", "renamed");
      };
    }""")
    try:
        bare(EVERY["fit-plain"]).drag("point-1", 0, 40)
        expect(app.page.locator("[data-picture=points] .sf-caption")).to_contain_text("version of Plotly")
        assert app.coefficients() == pytest.approx(app.fitted_by_numpy())
    finally:
        app.page.evaluate("() => { Plotly.react = honest; }")
