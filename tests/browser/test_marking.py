"""A lecturer drops a class's hand-ins on the lesson."""

import random

from playwright.sync_api import expect

from spanfit.core.state.saved import lesson_file
from tests.browser.app import also_on_site
from tests.hand_ins import BACKWARDS, LESSON, code, zipped


def as_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


@also_on_site
def test_hand_ins_are_marked_opened_and_kept_in_the_tab_alone(visit, tmp_path):
    app = visit("/lesson")
    page = app.page
    app.open_menu("Share")
    page.locator("input[type=file]").last.set_input_files(as_file("lesson.json", lesson_file(LESSON)))
    app.open_menu("Homework")
    app.click("Mark the hand-ins", "link")
    drop = page.get_by_label("Drop the hand-ins here")
    drop.set_input_files([as_file("a.txt", code("s1").encode()), as_file("b.txt", code("s9")[:40].encode())])
    expect(page.get_by_text("b.txt: The code is cut off")).to_be_visible()
    # The photo makes it too large to go in one piece.
    large = zipped({"photo.jpg": random.Random(0).randbytes(400_000), "c.txt": code("s2", BACKWARDS, "张三")})
    drop.set_input_files(as_file("class.zip", large))
    expect(page.get_by_text("2 students marked")).to_be_visible()
    page.get_by_label("Or paste any text with codes").fill(code("s3"))
    app.click("Mark these")
    expect(page.get_by_role("row", name="s3")).to_contain_text("5 / 6")
    assert '"s2","张三",4,6,4,0' in app.download("Download the marks (CSV)", tmp_path).read_text("utf-8")
    assert "SPANFIT1" not in page.evaluate("JSON.stringify(localStorage)")

    app.open_menu("Open a student's attempt")
    app.click("s2 张三", "menuitem")
    expect(page.get_by_text("3 students marked")).to_have_count(0)
    expect(page.get_by_text("This is p − b.")).to_be_visible()
    app.click("Back to the marks", "link")
    app.click("Clear the hand-ins")
    expect(page.get_by_role("row")).to_have_count(0)
    app.click("Undo")
    expect(page.get_by_text("3 students marked")).to_be_visible()
    app.open_page("plane")
    app.open_menu("Share")
    app.click("Files", "tab")
    page.get_by_label("Open a saved scene or lesson").set_input_files(as_file("b.json", lesson_file(LESSON)))
    expect(page.get_by_label("Title", exact=True)).to_be_visible()
    app.open_menu("My lessons")
    expect(page.get_by_role("button", name=LESSON.title)).to_have_count(2)
    page.get_by_role("button", name=LESSON.title).last.click()
    app.open_menu("Homework")
    app.click("Mark the hand-ins", "link")
    expect(page.get_by_text("3 students marked")).to_be_visible()
    app.click("Edit", "link")
    app.click("Read", "link")
    expect(page.get_by_label("Student ID")).to_be_visible()
    expect(page.get_by_text("张三")).to_have_count(0)
