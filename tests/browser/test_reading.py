"""Pictures that read at first sight on any numbers, and words that are true of them."""

import json
import random
import re
from io import BytesIO

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import drag
from spanfit.core.course.pages import PAGES
from spanfit.core.state.saved import from_file
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import View
from spanfit.core.text.words import Words
from tests.cases import DERIVED, EVERY, ask, fit, problem_of, stations, table

VERMILION = "201,60,8"
ARROWHEAD = 12


def unforeseen(seed):
    """Data of any size, far from 0 or not, that fit well or badly."""
    chance = random.Random(seed)
    start, level = chance.choice([0, 1, 1990, -40]), chance.choice([0, 5, 170, -1e4, 1e6])
    slope, noise = chance.choice([0, 0.1, -3, 50]), chance.choice([1e-4, 0.05, 1, 30])
    rows = [
        f"{start + i} {level + slope * i + chance.gauss(0, noise):.6f}"
        for i in range(chance.choice([3, 4, 7, 30]))
    ]
    return fit(
        ";".join(rows),
        intercept=chance.random() < 0.8,
        degree=chance.choice([1, 1, 1, 2]) if len(rows) > 3 else 1,
    )


WITH_E = (
    {f"seed {seed}": unforeseen(seed) for seed in range(24)}
    | {
        name: EVERY[name]
        for name in (
            "heights",
            "lab line",
            "years",
            "extreme",
            "fit-many",
            "fit-equal",
            "fit-anscombe3",
            "plane-five",
            "plane-three",
            "data-flats",
            "data-throw",
            "data-marks",
            "data-twice",
            "stability-plain",
        )
    }
    | {
        "a hair off": fit("1 1; 2 2; 3 3.000000000001"),
        "years as vectors": TableWork("plane", table("1 2019 170; 1 2020 175; 1 2021 168")),
        "nearly parallel": TableWork("line", table("3 3; 1 1.01")),
    }
)
BOXES = "all => all.map(node => node.getBoundingClientRect()).map(box => [box.left, box.top, box.right, box.bottom])"


def magnifications(app):
    return [label.split("×", 1)[1] for label in app.labels() if "magnified" in label]


@pytest.mark.parametrize("window", [(1280, 720), (390, 760)])
def test_one_inset_at_most_covers_no_vector_and_magnifies_at_least_twice(bare, window):
    page = bare(EVERY["heights"]).page
    usual, seen = page.viewport_size, 0
    page.set_viewport_size({"width": window[0], "height": window[1]})
    try:
        for name, work in WITH_E.items():
            app = bare(work)
            frames = app.painted("columns", "area", colour="255,255,255")
            assert len(frames) <= 1, name
            assert not [times for times in magnifications(app) if re.fullmatch(r"[01](\.\d+)?", times)], name
            for frame in frames:
                seen += 1
                for line in app.painted("columns", "line", width=3):
                    along = np.linspace(line[0], line[-1], 50)
                    inside = ((along > frame.min(axis=0)) & (along < frame.max(axis=0))).all(axis=1)
                    # The magnifier's own e lies wholly within it.
                    assert inside.all() or not inside.any(), name
    finally:
        page.set_viewport_size(usual)
    assert seen >= 5


def test_a_close_up_names_the_columns_only_while_they_are_the_subject(bare):
    labels = bare(EVERY["heights"]).page.locator("[data-picture=columns] .sf-labels span").all_inner_texts()
    assert set(labels) == {"b", "p", "e", "ȳ·1", "φ", "span(a₁, a₂)", "the whole", "0"}
    assert "along a₂" in bare(replace(EVERY["heights"], view=View(step=3))).labels()


def test_a_typed_point_is_framed_as_a_pasted_one(visit):
    typed = visit(fit("1 1; 2 3; 3 2; 4 5"))
    typed.page.get_by_label("Row 4, y").fill("3")
    typed.page.keyboard.press("Enter")
    typed.settle()
    opened = visit(fit("1 1; 2 3; 3 2; 4 3"))
    rises = [app.place("point-1") - app.place("point-0") for app in (typed, opened)]
    assert rises[0] == pytest.approx(rises[1], abs=1)


@pytest.mark.parametrize("name", WITH_E)
def test_e_is_long_enough_to_see_with_its_right_angle_and_nothing_collides(bare, name):
    app = bare(WITH_E[name])
    shaft = max(app.strokes("columns", VERMILION, 3), key=lambda line: np.linalg.norm(line[-1] - line[0]))
    # The magnifier shows e 82 pixels long, and only where that is at least twice its length.
    # So without one e has 41 pixels or more, of which b's dot takes 6.
    assert np.linalg.norm(shaft[-1] - shaft[0]) + ARROWHEAD >= (60 if magnifications(app) else 35)
    corners = [
        mark
        for mark in app.strokes("columns", VERMILION, 2)
        if len(mark) == 3 and np.ptp(mark, axis=0).min() > 6
    ]
    assert any(np.linalg.norm(mark[1] - shaft[0]) < 30 for mark in corners)
    boxes = app.page.locator("[data-picture=columns] .sf-labels div").evaluate_all(BOXES)
    for i, one in enumerate(boxes):
        assert not [
            other
            for other in boxes[:i]
            if (np.minimum(one, other)[2:] - np.maximum(one, other)[:2] > 3).all()
        ]
    assert app.page.locator(".sf-equations").evaluate(
        "node => [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight]"
    ) == [0, 0]


def test_a_close_up_has_true_lengths_and_the_angle_of_r_squared(bare):
    app = bare(EVERY["heights"])
    assert {"ȳ·1", "φ", "the whole"} <= set(app.labels())
    assert "good" not in app.note.text_content()
    mean, p, b = np.array(
        app.page.locator("[data-picture=columns]").evaluate(
            "() => ['mean', 'p', 'b'].map(stage.shown.at(-1).space.at)"
        )
    )
    assert np.linalg.norm(b - p) ** 2 == pytest.approx(35.1)
    assert (np.linalg.norm(p - mean) / np.linalg.norm(b - mean)) ** 2 == pytest.approx(0.1 / 35.2)
    assert "R² = 0.002841φ = 86.94°" in app.readouts.text_content()


def test_r_squared_is_1_only_if_it_is(bare):
    assert "R² = 0.9999993" in bare(EVERY["lab line"]).readouts.text_content()


def test_typed_numbers_are_framed_with_no_click_unless_the_user_set_the_camera(visit):
    app = visit()
    app.paste("Row 1, y = b", "170\n175\n168\n174\n170")
    expect(app.page.locator("[data-picture=columns] .sf-caption")).to_contain_text("close-up")
    app.page.locator("h1").scroll_into_view_if_needed()
    drag(app.page, "[data-picture=columns] .sf-surface", 30, 10)
    camera = app.page.locator("[data-handle=b]").evaluate("node => [node.offsetLeft, node.offsetTop]")
    for text in ("190", "170"):
        app.page.get_by_label("Row 1, y").fill(text)
        app.page.keyboard.press("Enter")
        app.settle()
    assert app.page.locator("[data-handle=b]").evaluate("node => [node.offsetLeft, node.offsetTop]") == camera


def test_a_close_up_keeps_e_in_sight_while_points_are_dragged_and_still_on_release(bare):
    app = bare(EVERY["heights"])
    for name, dy in (("point-0", -170), ("point-4", 110), ("point-2", -230)):
        app.drag(name, 0, dy, release=False)
        held = app.place("b")
        app.page.mouse.up()
        assert app.place("b") == pytest.approx(held)
        assert {"b", "p", "e", "ȳ·1"} <= set(app.labels())


def test_a_points_labels_agree_with_its_row(bare):
    app = bare(fit("1 101; 2 103.54; 3 103; 4 104"))
    app.page.locator("[data-handle=point-1]").hover()
    assert {"b₂ = 103.54", "p₂ = 102.462", "e₂ = 1.078"} <= set(app.labels())


def test_a_third_column_is_drawn_where_space_has_one(bare):
    assert {"a₁", "a₂", "a₃"} <= set(bare(fit("0 1; 1 3; 2 2", degree=2)).labels())
    assert "a₃" not in bare(EVERY["plane-three"]).labels()


SEEN = """() => [...document.querySelectorAll('.sf-stage :is(p, span, i, button, math)')]
    .filter(node => !node.querySelector('span, p') && node.checkVisibility({visibilityProperty: true}))
    .map(node => node.textContent).join(' | ')"""
ARRIVALS = {r"x₁": 1, r"\bA\b|\bb\b|a₁": 2, r"span": 3, r"\bp\b|x̂": 5, r"\be\b": 6, "ᵀ": 7, "ŷ|ȳ|R²|φ": 8}


@pytest.mark.parametrize("view", [None, "Centre data", "Above", "Squares"])
@pytest.mark.parametrize("name", ["fit-plain", "lab line"])
def test_no_symbol_appears_before_it_is_introduced(bare, name, view):
    app, seen = bare(EVERY[name]), []
    if view:
        app.click(view)
    for step in range(9):
        app.page.evaluate("step => stage.store.look({step})", step)
        seen.append(app.page.evaluate(SEEN))
    assert {
        symbol: next(i for i, text in enumerate(seen) if re.search(symbol, text, re.ASCII))
        for symbol in ARRIVALS
    } == ARRIVALS


@pytest.mark.parametrize(
    ("step", "idea"),
    [
        (0, "by columns"),
        (1, "fill a plane"),
        (3, "the projection p"),
        (6, "its coefficients"),
        (15, "its coefficients"),
    ],
)
def test_an_old_link_opens_at_the_same_idea(bare, step, idea):
    work = from_file(
        b'{"format": "spanfit", "version": 1, "page": "fit", "rows": [["0", "6"], ["1", "0"], ["2", "0"]], "view": {"step": %d}}'
        % step
    )
    expect(bare(work).page.locator(".sf-step-caption")).to_contain_text(idea)


@pytest.mark.parametrize(
    ("page", "tables"),
    [("fit", ["0 6; 1 0; 2 0"]), ("plane", ["3 0 5; 0 3 2; 1 1 6"]), ("line", ["3 1; 1 3"])],
)
def test_nothing_on_the_page_gives_a_hidden_answer_away(bare, page, tables):
    work = TableWork(
        page,
        table(tables[0].replace("6", "6.37").replace("3 1;", "3 1.37;")),
        view=View(switches={"guess": True, "hidden": True}),
    )
    exact = problem_of(work).exact_fit
    guess = replace(work.view, guess=(0.0,) * len(exact.coefficients))
    app = bare(replace(work, view=guess), opened=("derivation", "copies"))
    answers = [abs(float(value)) for value in (*exact.coefficients, *exact.p, *exact.e, exact.sse)]

    def given_away():
        numbers = [
            float(text) for text in re.findall(r"\d+\.\d\d+", app.page.locator(".sf-root").inner_text())
        ]
        return [answer for answer in answers if any(abs(number - answer) < 0.006 for number in numbers)]

    for tab in app.page.get_by_role("tab").all()[::-1]:
        tab.click()
        assert not given_away()
        assert not app.page.locator("math:visible, pre:visible").count()
    assert not app.page.locator(
        "[data-quantity=x], [data-quantity=p], [data-quantity=e], [data-space=coefficients]:visible"
    ).count()
    assert not app.strokes("columns", VERMILION, 3)
    app.click("Reveal")
    assert given_away()


def is_parted(fit):
    return all(label * fitted > 0 for label, fitted in zip(fit.b, fit.p, strict=True))


def column(fit, j):
    return [row[j] for row in fit.A]


TRUE_WHEN = {
    "fit.single": lambda fit: len(fit.b) == 1,
    "fit.equal_x": lambda fit: len(set(column(fit, 1))) == 1,
    "fit.dependent": lambda fit: not fit.is_unique,
    "fit.constant": lambda fit: fit.r_squared is None,
    "fit.exact": lambda fit: not fit.sse,
    "fit.try": lambda fit: fit.sse,
    "line.zero": lambda fit: not fit.rank,
    "line.zero_target": lambda fit: not any(fit.b),
    "line.parallel": lambda fit: not fit.sse,
    "line.perpendicular": lambda fit: not any(fit.p),
    "line.try": lambda fit: fit.coefficients[0],
    "plane.all_zero": lambda fit: not fit.rank,
    "plane.zero_column": lambda fit: any(not any(entries) for entries in zip(*fit.A, strict=True)),
    "plane.lined_up": lambda fit: fit.rank == 1,
    "plane.dependent": lambda fit: not fit.is_unique,
    "plane.inside": lambda fit: not fit.sse,
    "plane.perpendicular": lambda fit: not any(fit.p),
    "plane.try": lambda fit: fit.rank == 2 < len(fit.b),
    "plane.try_many": lambda fit: fit.rank < len(fit.b),
    "classify.few": lambda fit: len(fit.b) < 3,
    "classify.coincident": lambda fit: fit.rank == 1,
    "classify.collinear": lambda fit: fit.rank == 2,
    "classify.dependent_flat": lambda fit: fit.rank < 3 and not any(fit.coefficients[1:]),
    "classify.alike": lambda fit: len(set(fit.b)) == 1 and not any(fit.coefficients[1:]),
    "classify.flat": lambda fit: not any(fit.coefficients[1:]),
    "classify.three": lambda fit: len(fit.b) == fit.rank == 3,
    "classify.misled": lambda fit: not is_parted(fit),
    "classify.try": is_parted,
}


def test_each_note_is_true_of_the_numbers_that_bring_it(run):
    chance, works = (
        random.Random(0),
        [
            work
            for work in DERIVED.values()
            if problem_of(work).exact_fit
            and not (work.options.terms or work.options.target_formula or problem_of(work).weights)
        ],
    )
    for _ in range(120):

        def cells(height, width, *ends):
            return ";".join(
                " ".join([*chance.choices("0012", k=width), *map(chance.choice, ends)]) for _ in range(height)
            )

        works += [
            fit(cells(chance.randint(1, 4), 2), intercept=chance.random() < 0.7, degree=chance.randint(1, 2)),
            TableWork("line", table(cells(2, 2))),
            TableWork("plane", table(cells(chance.randint(2, 4), chance.randint(2, 4)))),
            stations("classify", cells(chance.randint(2, 5), 2, ["1", "-1"], ["1"])),
        ]
    script = "text => { const store = new m.Store(JSON.parse(text), () => {}); return ['notes', 'hints'].map(list => store.scene[list].find(store.shows).text); }"
    shown = run("/web/store.js", script, [json.dumps(ask(work)["scene"]) for work in works])
    met = set()
    for work, (note, hint) in zip(works, shown, strict=True):
        words, exact = Words("en", PAGES[work.page].notation(work)), problem_of(work).exact_fit
        (key,) = [key for key in TRUE_WHEN if key.startswith(work.page) and words(key) == note]
        assert TRUE_WHEN[key](exact), (key, work)
        assert work.page != "fit" or hint.startswith("No ") == bool(exact.sse)
        met.add(key)
    assert met == TRUE_WHEN.keys()


def test_a_sketch_paints_a_scene_as_plotly_does(bare):
    app = bare(EVERY["heights"])
    page, picture = app.page, app.page.locator("[data-picture=columns] .sf-surface")
    by_plotly = picture.screenshot()
    shapes = {kind: np.vstack(app.painted("columns", kind, colour=VERMILION)) for kind in ("line", "area")}
    dots = np.vstack(app.painted("points", "dot"))
    page.evaluate("""async () => {
        const { constructor: Stage, store: { scene, view } } = stage;
        stage.dispose();
        window.stage = new Stage(document.body, { ...scene, view }, () => {});
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    }""")
    assert not page.locator(".js-plotly-plot").count()
    assert np.vstack(app.painted("points", "dot")) == pytest.approx(dots, abs=0.1)
    for kind, points in shapes.items():
        assert np.vstack(app.painted("columns", kind, colour=VERMILION)) == pytest.approx(points, abs=0.1)
    one, other = (np.array(Image.open(BytesIO(png)), int) for png in (by_plotly, picture.screenshot()))
    assert (one < 200).any(axis=2).mean() > 0.03
    assert (np.abs(one - other) > 60).any(axis=2).mean() < 0.001
