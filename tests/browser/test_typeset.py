"""The equations as they are read: whole, lined up, rounded one way, and adding up."""

import random
import re
from fractions import Fraction

import numpy as np
import pytest
from msgspec.structs import replace

from spanfit.core.course.topics import TOPICS
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import View
from tests.cases import EVERY, attached, fit, table
from tests.core.course.test_edits import after

SEVEN = fit("1 380; 2 377.5; 3 391; 4 402; 5 399; 6 410; 7 415.25")
POWERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")


def shown(app, block):
    cells = app.page.locator(f"[data-quantity={block}] .sf-column > span").all_text_contents()
    return [text.strip() for text in cells if text != "⋮"]


def numbers(app, block):
    return [Fraction(text.replace("×10", "e").translate(POWERS)) for text in shown(app, block)]


def sums(app, one, other):
    return [u + v for u, v in zip(numbers(app, one), numbers(app, other), strict=True)]


def random_points(seed):
    chance = random.Random(seed)
    level, scatter = chance.choice([0, 0, 370, -20_000]), chance.choice([1, 9, 99, 2500])
    power = chance.choice([-5, -2, -1, 0, 0, 4])
    times = chance.sample(range(-9, 30), chance.choice([3, 3, 4, 7]))
    return fit(";".join(f"{t} {level + chance.randint(-scatter, scatter)}e{power}" for t in times))


def check_one_rounding(app):
    assert sums(app, "p", "e") == numbers(app, "b")
    gap = max(abs(app.quantity("e")))
    for block in "bpe":
        assert list(map(float, numbers(app, block))) == pytest.approx(
            app.quantity(block), abs=gap / 99 + 1e-12
        )
    for text in shown(app, "x"):
        size = re.escape(text.lstrip("−"))
        if "/" not in text and size not in ("0", "1"):
            assert re.search(rf"(?<![\d.]){size}(?![\d.])", app.equation.text_content())
    for label in app.page.locator("[data-picture=columns] .sf-labels div").all_text_contents():
        if match := re.fullmatch(r"([bpe]) \((.*)\)", label):
            assert match[2].split(", ") == shown(app, match[1])


@pytest.mark.parametrize(
    "work",
    [
        SEVEN,
        fit("0 373.5; 1 900; 2 100; 3 700"),
        fit("0 0.125; 1 1; 2 0; 3 7"),
        *map(random_points, range(12)),
    ],
)
def test_p_and_e_add_up_to_b_and_each_number_is_written_one_way(bare, work):
    app = bare(work)
    check_one_rounding(app)
    results = [text for row in zip(shown(app, "p"), shown(app, "e"), strict=True) for text in row]
    assert app.page.locator("[data-result]").all_text_contents() == results


def test_they_still_do_under_the_hand(bare):
    app = bare(EVERY["fit-plain"])
    app.drag("point-1", 17, -23, release=False)
    try:
        check_one_rounding(app)
    finally:
        app.page.mouse.up()


def test_the_sums_of_two_models_add_up(bare):
    app = bare(TableWork("compare", table("0 1.37; 1.3 2.91; 2.9 2.2; 4.1 7.77; 7.3 8.03")))
    assert sums(app, "gain", "e") == numbers(app, "e1")
    assert sums(app, "p1", "gain") == numbers(app, "p")
    assert sums(app, "p1", "e1") == numbers(app, "b")


@pytest.mark.parametrize(
    ("work", "handle"),
    [
        (TOPICS["compare"].opening, "point-2"),
        (replace(EVERY["fit-plain"], view=View(switches={"guess": True, "hidden": False})), "guess"),
    ],
)
def test_a_sum_of_squares_adds_up_as_it_is_written_under_the_hand(bare, work, handle):
    app = bare(work)
    app.drag(handle, 7, -11, release=False)
    start = app.place(handle)
    try:
        for step in range(6):
            app.page.mouse.move(*(start + np.array([3, -7]) * step))
            terms = app.page.locator(".sf-together:has([data-continues]) > .sf-readout:visible")
            written = terms.locator("span:nth-child(2)").all_text_contents()
            whole, one, other = map(Fraction, written)
            assert whole == one + other
            values = terms.evaluate_all("all => all.map(node => Number(node.dataset.value))")
            assert list(map(float, written)) == pytest.approx(values, rel=0.01)
    finally:
        app.page.mouse.up()


def test_at_strength_1_ridge_writes_its_coefficients_one_way(bare):
    app = bare(replace(TOPICS["ridge"].opening, rows=table("0 6.37; 1.3 0.2; 2.1 -0.9")))
    x = shown(app, "x")
    assert shown(app, "p")[-2:] == x
    assert sums(app, "p", "e")[-2:] == [0, 0]
    assert app.page.locator("[data-kind=check]").text_content().count(f"({', '.join(x)})") == 2


def test_seven_rows_are_all_shown_with_their_units_in_line(bare):
    app = bare(SEVEN)
    assert shown(app, "b") == ["380", "377.5", "391", "402", "399", "410", "415.25"]
    lefts = app.page.locator("[data-quantity=b] [aria-hidden]").evaluate_all(
        "all => all.map(node => node.getBoundingClientRect().left)"
    )
    assert max(lefts) - min(lefts) < 1


def test_the_conditioning_page_writes_p_one_way(bare):
    app = bare(TOPICS["stability"].opening)
    assert f"p = ({', '.join(shown(app, 'p'))})" in app.page.locator(".sf-readout").all_text_contents()


def test_the_table_of_coefficients_has_the_digits_of_the_equations_which_reproduce_the_fit(bare):
    years = after(EVERY["data-flats"], ("bring", attached("t,y\n2019,3.1\n2020,2.7\n2021,4.4\n2023,5.05")))
    for work, first in [(EVERY["data-flats"], ["257.96", "9.1408"]), (years, ["−1153.789", "0.5728571"])]:
        app = bare(work)
        column = app.page.locator("[data-look=fitted] td:nth-child(2)").all_text_contents()
        assert column[:2] == shown(app, "x")[:2] == first


@pytest.mark.parametrize(("page", "ruled"), [("fit", ["e"]), ("compare", ["p₁", "p₂", "e₁"]), ("qr", [])])
def test_a_rule_parts_blocks_that_are_not_multiplied(bare, page, ruled):
    blocks = bare(TOPICS[page].opening).page.locator(".sf-block")
    assert ruled == blocks.evaluate_all(
        """all => all.filter(node => getComputedStyle(node).borderLeftWidth !== "0px")
            .map(node => node.firstChild.textContent)"""
    )
