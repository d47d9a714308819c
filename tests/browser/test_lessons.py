"""Making a lesson, presenting it from a clicker, and reading it as one file."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT
from spanfit.cli import main
from spanfit.core.course.built_in import CHAPTERS, chapter, course
from tests.browser.app import also_on_site

HOSTILE = r"<img src=x.png> ![a](y.png) $\href{javascript:1}{h}$ $\text{<img src=z.png>} + \frac{1}{2}$"


def slide_of(app):
    return int(app.page.locator("[data-slide]").get_attribute("data-slide"))


def add(app, caption):
    app.open_menu("Add to lesson")
    app.page.get_by_label("Text, in Markdown").filter(visible=True).fill(caption)
    app.click("Add this slide")
    app.settle()


def to_lessons(app):
    app.click("Lessons", "link")
    expect(app.page.locator("h1")).to_have_text("Lessons")


@also_on_site
def test_a_lesson_is_made_changed_kept_and_presented(visit):
    app = visit()
    page, captions = app.page, app.page.locator("[data-control=caption] textarea")
    app.drag("point-1", 10, 30)
    prepared = app.points()
    app.click("Guess first")
    add(app, HOSTILE)
    app.visit_page("Onto a plane")
    for key in ("p", "End", "PageUp"):
        page.keyboard.press(key)
    add(app, "steps")
    page.keyboard.press("Escape")
    to_lessons(app)
    expect(page.locator(".sf-thumbnail svg")).to_have_count(3)
    app.click("↓ Later")
    expect(captions.first).to_have_value("steps")
    page.reload()
    app.click("Undo")
    expect(captions.first).to_have_value(HOSTILE)
    app.click("Reopen in “Onto a plane”")
    app.drawn().drag("b", 20, 0)
    moved = app.value("b")
    app.click("Put back in the lesson")
    expect(page.get_by_text("Slide 2 now holds")).to_be_visible()

    app.click("Present")
    page.wait_for_selector("[data-presenting] [data-handle=point-1]")
    page.evaluate("window.stageNode = document.querySelector('[data-presenting]')")
    assert (slide_of(app), page.locator("[data-quantity=p]").count()) == (0, 0)
    expect(page.locator("[data-slide] .sf-slide-caption")).to_contain_text("<img src=x.png> ![a](y.png)")
    assert page.locator(".sf-slide mfrac").count() == 1
    assert not page.locator(".sf-slide :is(img, a, [href])").count()
    app.drag("point-0", 0, -30)
    assert (app.points() != prepared).any()
    page.keyboard.press("r")
    assert (app.points() == prepared).all()
    seen = []
    for key in ("PageDown", "PageDown", "PageDown", "PageDown", "PageUp", "PageUp"):
        page.keyboard.press(key)
        seen.append((slide_of(app), page.locator("[data-quantity=x]").count()))
        assert seen[-1][0] == 0 or app.value("b") == moved
    assert seen == [(0, 1), (1, 0), (1, 1), (1, 1), (1, 0), (0, 1)]
    assert page.evaluate("stageNode.isConnected && stageNode.matches('[data-presenting]')")
    # Only the caption's own images: a browser with a window also asks for the page's icon.
    fetched = {url.rsplit("/", 1)[-1] for url in app.sent if isinstance(url, str)}
    assert not fetched & {"x.png", "y.png", "z.png"}


@also_on_site
def test_the_first_screen_leads_to_the_course(visit):
    app = visit()
    app.click("Course", "link")
    app.click("Next ›")
    app.drawn().page.reload()
    assert slide_of(app.drawn()) == 1
    first, second = (chapter(name, "en") for name in CHAPTERS[:2])
    app.open_menu("Contents")
    app.page.get_by_role("menuitem").nth(len(first.slides)).click()
    app.click("Next ›")
    expect(app.page.locator("h2").first).to_have_text(second.title)
    assert (slide_of(app), app.page.url.split("?")[1]) == (0, f"chapter={CHAPTERS[1]}")
    app.open_menu("Contents")
    app.click(first.title, "menuitem")
    expect(app.page.locator("[data-slide]")).to_have_attribute("data-slide", str(len(first.slides) - 1))


def test_the_whole_course_runs_from_one_file_on_a_phone_and_prints(visit, tmp_path):
    out, slides = tmp_path / "course.html", course("zh").slides
    main(["export", "--course", "--out", str(out), "--lang", "zh"])
    app = visit(out.as_uri(), offline=True, viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page, answers = app.page, set()
    state = """() => {
        const choice = document.querySelector(".sf-slide:has(.sf-pick-prompt:not(:empty)) .sf-prediction:not(:has([aria-pressed=true])) > button");
        if (choice) choice.click();
        else document.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
        const [slide, answer] = ["[data-slide]", "[data-slide] .sf-slide-answer"].map(it => document.querySelector(it));
        const note = document.querySelector(".sf-note").textContent;
        return [Number(slide.dataset.slide), Boolean(answer.textContent), note, document.documentElement.scrollWidth];
    }"""
    pauses = sum(f"{slide.caption}\n{slide.answer}".splitlines().count("---") for slide in slides)
    for _ in range(3 * len(slides) + pauses):
        slide, is_answered, note, width = page.evaluate(state)
        answers |= {slide} if is_answered else set()
        assert width <= 390
        assert not (note and slides[slide].answer and not is_answered), "the note may give the answer away"
    expect(page.get_by_role("button", name="下一步")).to_be_disabled()
    assert answers == {i for i, slide in enumerate(slides) if slide.answer}
    page.emulate_media(media="print")
    pictured = [slide for slide in slides if slide.scene or slide.exercise]
    expect(page.locator(".sf-handout section:has(.sf-still path)")).to_have_count(len(pictured))
    boxes = page.locator(".sf-handout .sf-equations")
    assert not any(boxes.evaluate_all("all => all.map(node => node.scrollHeight > node.clientHeight + 1)"))
    assert not [url for url in app.sent if url.startswith("http")]


def test_an_exported_slide_is_exact_until_it_is_changed_and_again_after_undo(visit, tmp_path):
    lesson = json.loads((ROOT / "tests/released/fixtures/lessons/version-1.json").read_bytes())
    lesson["slides"][0]["scene"]["rows"] = [["0", "1"], ["1", "1"], ["2", "2"]]
    (file := tmp_path / "lesson.json").write_text(json.dumps(lesson))
    main(["export", str(file), "--out", str(out := tmp_path / "lesson.html")])
    app = visit(out.as_uri(), offline=True)
    page, x = app.page, app.page.locator("[data-slot=x]").first
    app.click("Derivation", "tab")
    expect(x.locator("mfrac")).to_have_count(2)
    app.click("Points", "tab")
    for text in ("pi/2", "5"):
        page.get_by_label("Row 3, y = b").fill(text)
        page.keyboard.press("Enter")
        assert ("not applied" in app.refusal.text_content()) == (text != "5")
    app.click("Derivation", "tab")
    assert list(map(float, x.locator("mn").all_text_contents())) == pytest.approx([1 / 3, 2], rel=1e-4)
    app.open_menu("Contents")
    page.get_by_role("menuitem").nth(2).click()
    assert slide_of(app) == 2
    app.open_menu("Contents")
    page.get_by_role("menuitem").first.click()
    assert app.coefficients() == pytest.approx(np.array([1 / 3, 2]))
    app.click("Undo")
    app.click("Derivation", "tab")
    expect(x.locator("mfrac")).to_have_count(2)
