"""A SCORM package in a frame, with scorm-again as the platform."""

import json
import shutil
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT, Site, value_of
from spanfit.cli import main
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.saved import lesson_file
from spanfit.core.state.set_exercise import SetExercise
from tests.browser.app import App
from tests.browser.conftest import WINDOW

TITLE = 'Week <3> & "三"'
PLATFORM = """<!doctype html><meta charset="utf-8"><script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(JSON.parse(decodeURIComponent(location.hash.slice(1))));
  window.calls = [];
  for (const name of ["LMSInitialize", "LMSFinish"]) API.on(name, () => calls.push(name));
  API.on("LMSCommit", () => (window.committed = JSON.parse(JSON.stringify(API.cmi))));
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (...given) => (window.refuses ? "false" : set(...given));
</script>
<iframe name="sco" src="content/7/index.html" style="width:100%;height:95vh;border:0"></iframe>"""
STUDENT = {"student_id": "S0012", "student_name": "王, 小明"}


def unpacked(folder):
    lesson, package = folder / "week.json", folder / "week.zip"
    lesson.write_bytes(lesson_file(Lesson(TITLE, (Slide(exercise=SetExercise("fit")),), "key")))
    assert not main(["site", str(lesson), "--scorm", "--out", str(package)])
    with zipfile.ZipFile(package) as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.findall(".//{*}file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
        assert [each.get("href") for each in manifest.findall(".//{*}resource")] == ["index.html"]
        assert manifest.findtext(".//{*}item/{*}title") == TITLE
        archive.extractall(folder / "content/7")
    shutil.copy(ROOT / "node_modules/scorm-again/dist/scorm12.js", folder)
    (folder / "platform.html").write_text(PLATFORM, encoding="utf-8")
    return folder


def launch(context, host, cmi):
    app = App(context.new_page(), host.url)
    app.page.goto(f"{host.url}/platform.html#{json.dumps({'cmi': cmi})}")
    frame = app.page.frame("sco")
    expect(frame.locator("[data-step=AtA]")).to_be_visible()
    return app, frame


def answer(frame, name, values):
    step = frame.locator(f"[data-step={name}]")
    expect(step).to_be_visible()
    for field, value in zip(step.locator("input").all(), np.ravel(values), strict=True):
        field.fill(f"{value:.6g}")
    step.locator("[data-action=check]").click()
    expect(step).to_have_attribute("data-verdict", "right")


def standing(app):
    core = app.page.evaluate("committed.core")
    return core["score"]["raw"], core["lesson_status"], core["exit"]


@pytest.mark.long
def test_a_package_reports_each_answer_tells_of_a_refusal_and_resumes_on_another_device(browser, tmp_path):
    with Site(unpacked(tmp_path)) as host:
        with browser.new_context(viewport=WINDOW) as context:
            app, frame = launch(context, host, {"core": STUDENT})
            expect(frame.get_by_text("S0012 王, 小明")).to_be_visible()
            assert standing(app) == ("", "incomplete", "suspend")
            A, b = (np.array(value_of(frame, f"[data-given={name}]")) for name in "Ab")
            x = np.linalg.lstsq(A, b)[0].round(9)
            answer(frame, "AtA", A.T @ A)
            assert standing(app) == ("20", "incomplete", "suspend")

            app.page.evaluate("refuses = true")
            answer(frame, "Atb", A.T @ b)
            warning = frame.get_by_text("did not save your latest work")
            expect(warning).to_be_visible()
            assert standing(app)[0] == "20"
            frame.get_by_role("button", name="Hand in").click()
            expect(frame.get_by_role("button", name="Save it as a file")).to_be_visible()
            assert not frame.get_by_role("button", name="Change student").count()
            app.page.keyboard.press("Escape")
            app.page.evaluate("refuses = false")
            answer(frame, "x", x)
            expect(warning).to_be_hidden()
            assert standing(app)[0] == "60"
            stored = app.page.evaluate("committed")
            frame.goto("about:blank")
            assert app.page.evaluate("calls") == ["LMSInitialize", "LMSFinish"]
            assert not app.faults()

        with browser.new_context(viewport=WINDOW) as context:
            app, frame = launch(context, host, {"core": STUDENT, "suspend_data": stored["suspend_data"]})
            expect(frame.locator("[data-step=x]")).to_have_attribute("data-verdict", "right")
            assert standing(app)[0] == "60"
            answer(frame, "p", A @ x)
            with frame.expect_navigation():
                frame.evaluate("location.reload()")
            answer(frame, "e", (b - A @ x).round(9))
            assert standing(app) == ("100", "completed", "suspend")
            assert not app.faults()
