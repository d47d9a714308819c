import json
import re
from decimal import Decimal
from xml.etree import ElementTree

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import ROOT, Server, drag
from scripts.reaching import control
from spanfit.core.course.pages import PAGES
from spanfit.core.state.saved import to_token
from tests.browser.app import also_on_site
from tests.cases import EVERY, fit


def test_one_guess_is_dragged_in_three_pictures_and_its_loss_splits(visit):
    app = visit()
    app.click("Guess first")
    expect(app.equation).to_be_hidden()
    assert not {"p", "e", "ŷ"} & set(app.labels())
    A, b = np.array([[1, -1], [1, 1], [1, 2]]), np.array([0, 6, 2])
    app.drag("guess", 10, 5)
    guess = app.value("guess")
    app.click("Reveal")
    app.settle()
    assert app.value("guess") == guess
    for name, dx in (("guess", 20), ("guess-coefficients", -20), ("guess-line-1", 0)):
        start = app.place(name)
        app.drag(name, dx, -15)
        assert app.place(name) - start == pytest.approx([dx, -15], abs=2.5)
        assert app.value("guess") == app.value("guess-coefficients") == app.value("guess-line-0")
        shown = re.search(r"Ax‖²:([\d.]+)= 14\+ ([\d.]+)", app.readouts.text_content())
        guessed = A @ app.value("guess")
        # Both are rounded at one place, which gives the whole at least four figures.
        whole, excess = map(Decimal, shown.groups())
        assert whole == 14 + excess
        assert float(whole) == pytest.approx(sum((b - guessed) ** 2), rel=5e-4)
    expect(app.equation).to_be_visible()


def test_descent_steps_pauses_converges_and_diverges(visit):
    app = visit()
    for name in ("Guess first", "Reveal"):
        app.click(name)
    expect(app.page.get_by_role("button", name="One step")).to_be_hidden()
    app.click("Descent")
    A, b, start = np.array([[1, -1], [1, 1], [1, 2]]), np.array([0, 6, 2]), np.array(app.value("guess"))
    app.click("One step")
    assert app.value("guess") == pytest.approx(
        start + 0.35 / np.linalg.eigvalsh(A.T @ A)[-1] * 2 * A.T @ (b - A @ start)
    )
    app.page.get_by_role("slider", name="Step size").press("Home")
    app.click("Descend")
    app.click("Pause")
    paused = app.value("guess")
    app.page.wait_for_timeout(400)
    assert app.value("guess") == paused
    app.page.emulate_media(reduced_motion="reduce")
    app.page.get_by_role("slider", name="Step size").press("End")
    app.click("Descend")
    assert "Diverged" in app.note.text_content()
    app.page.get_by_role("slider", name="Step size").fill("4")
    app.click("Descend")
    assert app.value("guess") == pytest.approx([2, 1], abs=0.01)
    for _ in range(2):
        app.click("Guess first")
    assert app.value("guess") == list(start)


def test_descent_says_when_it_stops_short(bare):
    app = bare(EVERY["years"])
    app.page.emulate_media(reduced_motion="reduce")
    for name in ("Guess first", "Reveal", "Descent", "Descend"):
        app.click(name)
    expect(app.note).to_contain_text("stopped after 400 steps")


@pytest.mark.parametrize("route", ["/", "/line", "/plane", "/classify"])
def test_a_presentation_is_walked_by_keyboard_with_no_server(visit, route):
    is_muted = []

    def mute_later(page):
        def relay(socket):
            server = socket.connect_to_server()
            socket.on_message(lambda message: is_muted or server.send(message))

        page.route_web_socket("**/stream", relay)

    app = visit(route, prepare=mute_later)
    page, seen, count = app.page, [], 7 if route in ("/line", "/plane") else 9
    is_muted.append(True)
    page.keyboard.press("p")
    assert page.locator(".sf-stage").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    for key in [*(["ArrowRight", "PageDown", "ArrowDown", "Space", "Enter"] * 2)[: count - 1], "ArrowUp"]:
        seen.append(page.locator(".sf-step-caption").text_content())
        page.keyboard.press(key)
    assert len(set(seen)) == count
    expect(page.locator(".sf-presenter")).to_contain_text(f"{count - 1} / {count}")
    handles = page.locator("[data-handle]").count()
    page.locator(".sf-surface:visible").first.click(position={"x": 60, "y": 60})
    assert page.locator("[data-handle]").count() == handles
    name = "point-0" if route == "/classify" else "b"
    before = app.value(name)
    app.drag(name, 20, 20)
    page.keyboard.press("ArrowLeft")
    assert app.value(name) != before
    expect(page.locator(".sf-presenter")).to_contain_text(f"{count - 2} / {count}")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Next or previous step")


def test_a_link_restores_a_dragged_scene_on_a_fresh_server(visit):
    app = visit()
    app.drag("b", -20, 30)
    drag(app.page, "[data-picture=columns] .sf-surface", 50, 20)
    app.click("Squares")
    for key in ("p", "End", "ArrowLeft"):
        app.page.keyboard.press(key)
    app.settle()
    with Server() as fresh:
        other = visit(app.page.url.removeprefix(app.url), on=fresh)
        expect(other.page.locator(".sf-presenter")).to_contain_text("8 / 9")
        assert other.value("b") == app.value("b")
        assert other.place("b") == pytest.approx(app.place("b"), abs=1)
        expect(control(other.page, "button", "Squares")).to_have_attribute("aria-pressed", "true")


def test_a_cut_link_says_so(visit):
    app = visit("/?scene=" + to_token(EVERY["fit-exact"])[:-9])
    expect(app.page.get_by_role("alert").filter(has_text="cut off or altered")).to_be_visible()


def test_share_saves_and_opens_a_scene_and_refuses_a_newer_one(visit, tmp_path):
    app = visit("/plane")
    app.drag("b", 20, 20)
    b = app.value("b")
    app.open_menu("Share")
    expect(app.page.get_by_text("only on this computer")).to_be_visible()
    expect(app.page.get_by_alt_text("QR code")).to_be_visible()
    app.settle()
    assert app.page.locator(".sf-code pre").text_content().strip() == app.page.url
    app.click("Files", "tab")
    saved = app.download("Save the scene (JSON)", tmp_path)
    newer = tmp_path / "newer.json"
    newer.write_text(json.dumps(json.loads(saved.read_bytes()) | {"version": 99}))
    other = visit()
    other.open_menu("Share")
    other.click("Files", "tab")
    other.page.locator("input[type=file]").set_input_files(newer)
    expect(other.page.get_by_text("newer Spanfit")).to_be_visible()
    assert other.value("b") == [0, 6, 2]
    other.open_menu("Share")
    other.page.locator("input[type=file]").set_input_files(saved)
    other.page.wait_for_selector("[data-handle=a1]")
    assert other.value("b") == b


def test_a_scene_too_large_for_a_link_offers_the_file(visit):
    values = np.random.default_rng(0).normal(size=(500, 2))
    app = visit()
    app.paste("Row 1, t", "\n".join(f"{x}\t{y}" for x, y in values))
    expect(app.page.get_by_text("too large for the address")).to_be_attached()
    app.settle()
    assert "scene" not in app.page.url
    app.open_menu("Share")
    expect(app.page.get_by_text("Save it under Files")).to_be_visible()
    app.page.reload()
    assert app.drawn().points() == pytest.approx(values)


@also_on_site
def test_exports(visit, tmp_path):
    names = ("</script><b>A", "<a href='x'>$B$</a>", "北 & C")
    app = visit(replace(EVERY["classify-four"], names=(*names, "\uffff")))
    app.open_menu("Share")
    app.click("Files", "tab")
    texts = {
        "".join(node.itertext())
        for node in ElementTree.parse(app.download("SVG", tmp_path)).findall(".//{*}text")
    }
    assert set(names) <= texts
    assert len(Image.open(app.download("PNG", tmp_path)).getcolors(10**6)) > 100
    railway = visit(app.download("Interactive page for slides (HTML)", tmp_path).as_uri(), offline=True)
    assert set(names) <= set(railway.labels())


def test_a_long_equation_is_whole_in_an_exported_picture(visit, tmp_path):
    app = visit(fit("; ".join(f"{2000 + i} {i * i % 7}" for i in range(12)), degree=6))
    app.open_menu("Share")
    app.click("Files", "tab")
    ink = np.array(Image.open(app.download("PNG", tmp_path)).convert("L")) < 128
    assert ink[-80:].any()
    assert not ink[:, -10:].any()
    texts = ElementTree.parse(app.download("SVG", tmp_path)).findall(".//{*}text")
    assert app.equation.text_content() in "".join("".join(node.itertext()) for node in texts).replace(
        "\xa0", " "
    )


def test_copy_works_where_there_is_no_clipboard_api(visit):
    app = visit(prepare=lambda page: page.add_init_script("delete Navigator.prototype.clipboard"))
    app.click("Copy", "tab")
    app.click("Copy")
    app.visit_page("Onto a plane")
    app.page.get_by_label("A", exact=True).press("ControlOrMeta+v")
    expect(app.page.get_by_label("A", exact=True)).to_have_value(re.compile("^import numpy"))


@also_on_site
def test_an_exported_file_drags_orbits_and_steps_with_no_network(visit, tmp_path):
    app = visit(fit("0 6; 1 0; 2 0; 3 1"))
    app.open_menu("Share")
    app.click("Files", "tab")
    slide = visit(app.download("Interactive page for slides (HTML)", tmp_path).as_uri(), offline=True)
    slide.drag("b", 30, -20)
    assert slide.value("b") != [6, 0, 0, 1]
    assert slide.coefficients() == pytest.approx(slide.fitted_by_numpy())
    place = slide.place("b")
    drag(slide.page, "[data-picture=columns] .sf-surface", -60, 0)
    assert slide.place("b") != pytest.approx(place, abs=3)
    slide.page.mouse.click(*(slide.place("point-0") + slide.place("point-3")) / 2 + [20, -60])
    expect(slide.page.locator("[data-picture=columns] .sf-title")).to_have_text("Vectors in ℝ⁵")
    slide.click("Derivation", "tab")
    expect(slide.page.locator("[data-slot=b]").first.locator("mtr")).to_have_count(5)
    for key in ("p", *["PageDown"] * 3):
        slide.page.keyboard.press(key)
    expect(slide.page.locator(".sf-step-caption")).to_contain_text("fill a plane")
    assert not [url for url in slide.sent if url.startswith("http")]


def test_two_stages_share_a_document(visit, tmp_path):
    app = visit()
    app.open_menu("Share")
    app.click("Files", "tab")
    html = app.download("Interactive page for slides (HTML)", tmp_path).read_text(encoding="utf-8")
    (twice := tmp_path / "twice.html").write_text(
        re.sub(r"(?m)^ *open\(main.*", lambda line: line[0] * 2, html), encoding="utf-8"
    )
    page = visit(twice.as_uri(), offline=True).page
    stages = page.locator(".sf-stage")
    stages.nth(1).locator("[data-handle=point-1]").press("Shift+ArrowUp")
    values = page.locator("[data-readout=coefficients]").evaluate_all(
        "all => all.map(node => node.dataset.value)"
    )
    assert values[0] == "[2,1]" != values[1]
    page.keyboard.press("p")
    assert [stage.get_attribute("data-presenting") for stage in stages.all()] == [None, ""]
    ids = page.locator(".sf-root [id^=sf-]").evaluate_all("all => all.map(node => node.id)")
    assert len(set(ids)) == len(ids) > 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_what_we_draw(visit, scheme):
    app, found = visit(color_scheme=scheme), []

    def scan():
        app.page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
        result = app.page.evaluate("axe.run('.sf-root', {resultTypes: ['violations']})")
        assert result["passes"]
        serious = [each for each in result["violations"] if each["impact"] in ("serious", "critical")]
        found.extend((each["id"], each["nodes"][0]["html"]) for each in serious)

    for page in (*sorted(PAGES.keys() - {"fit"}), "fit"):
        if page == "lesson":
            app.click("Course", "link")
            app.page.wait_for_selector("[data-slide]")
            scan()
            app.click("Next ›")
            app.page.wait_for_selector("[data-slide='1']")
            app.drawn()
        else:
            app.open_page(page)
        scan()
    for menu in ("Topics", "Teach", "View"):
        app.open_menu(menu)
        scan()
        app.page.keyboard.press("Escape")
    app.click("Guess first")
    app.click("Present")
    scan()
    assert not found


def test_a_guess_hides_the_working_and_a_clicker_reveals_the_answer_beside_it(visit):
    app = visit()
    app.click("Guess first")
    app.click("Derivation", "tab")
    expect(app.page.get_by_role("tabpanel")).to_have_text(
        re.compile("^The answer is hidden"), use_inner_text=True
    )
    app.click("Present")
    expect(app.page.locator(".sf-step-caption")).to_contain_text("amber diamond")
    expect(app.page.locator("[data-handle=b]")).to_be_visible()
    app.drag("guess", 10, 5)
    guess, answer = app.value("guess"), app.page.locator("[data-quantity=p]")
    for key, is_revealed in [("PageUp", False), ("PageDown", True), ("PageUp", False), ("PageDown", True)]:
        app.page.keyboard.press(key)
        app.settle()
        assert (app.value("guess"), answer.count() > 0) == (guess, is_revealed)
    app.page.keyboard.press("PageDown")
    expect(app.page.locator(".sf-presenter")).to_contain_text("1 / 9")
    expect(app.page.locator("[data-handle=guess]")).not_to_be_attached()
