"""Homework on a phone, from giving an ID to handing in."""

from playwright.sync_api import expect

from benchmarks.walk.links import link_to
from spanfit.core.state.hand_in import from_code
from spanfit.core.state.homework import marks, score
from tests.core.course.test_homework import CHECKED, lesson
from tests.core.practice.test_printed_questions import listed, solved


def test_a_student_answers_stops_comes_back_and_hands_in(visit, tmp_path):
    app = visit(link_to("/lesson", lesson()) + "&student=other", viewport={"width": 390, "height": 760})
    page, hand_in = app.page, app.page.locator("[data-action=hand-in]")
    hand_in.click()
    app.click("Change student")
    page.get_by_label("Student ID").fill("００17")
    page.keyboard.press("Enter")
    expect(page.locator("[data-look=standing]")).to_contain_text("００17")
    question = page.locator(".sf-below .sf-text", has_text="Fit a line by").last
    right = solved(*listed(question.inner_text()))
    for step in ("AtA", "Atb", "x"):
        card = page.locator(f"[data-step={step}]")
        for box, entry in zip(card.locator("input").all(), right[step], strict=True):
            box.fill(str(entry))
        if step != "x":
            card.locator("[data-action=check]").click()
            expect(card).to_have_attribute("data-verdict", "right")
    page.reload()
    page.locator("[data-step=x] [data-action=check]").click()
    expect(page.locator("[data-step=x]")).to_have_attribute("data-verdict", "right")
    for _ in range(2):
        page.locator("[data-action=next]").click()
    expect(page.locator("[data-step=x] input").first).to_have_value("")
    expect(page.locator("[data-look=standing]")).to_contain_text("3 of 15 points")
    hand_in.click()
    code = page.locator("[data-hand-in]").inner_text()
    assert app.download("Save it as a file", tmp_path).read_text().strip() == code
    assert score(marks(CHECKED, from_code(CHECKED, code))) == (3, 15)
