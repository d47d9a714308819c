"""The widget in a real JupyterLab, with Spanfit installed from its wheel."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts import harness
from scripts.harness import ROOT, free_port, handle
from tests.browser.app import App

CELLS = (
    """import json, sys, ipywidgets, spanfit
points, told, heard = spanfit.show(x=[0, 1, 2], y=[6, 0, 0]), ipywidgets.Label(), []
def tell(change):
    heard.append(change.new.coefficients.tolist())
    told.value = json.dumps({"heard": heard, "from": spanfit.__file__, "streamlit": "streamlit" in sys.modules})
points.observe(tell, "result")
display(told, points)""",
    "vectors = spanfit.show([[3, 0], [0, 3], [1, 1]], [5, 2, 6], lang='zh')\nvectors",
    "print('b =', json.dumps(vectors.result.b.tolist()))",
)
SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}
FOREIGN_RULES = """() => {
  const sheets = [...document.querySelectorAll("style")].filter(node => node.textContent.includes(".sf-root"));
  const selectors = rules => [...rules].flatMap(rule => rule.selectorText ?? selectors(rule.cssRules ?? []));
  const matched = selectors(sheets[0].sheet.cssRules).filter(
    selector => [...document.querySelectorAll(selector)].some(node => !node.closest(".sf-cell")));
  return { sheets: sheets.length, matched };
}"""


@contextmanager
def jupyterlab(folder):
    """Yields the address of a notebook of CELLS. Nothing is read from the user's settings or kept there."""
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--no-index"]
    installing = subprocess.Popen([*pip, "--no-compile", "--target", folder / "site", ROOT])
    cells = [
        {
            "cell_type": "code",
            "id": str(i),
            "source": code,
            "metadata": {},
            "outputs": [],
            "execution_count": None,
        }
        for i, code in enumerate(CELLS)
    ]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    files = {"notes/test.ipynb": {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}}
    files |= {
        f"settings/{name.replace(':', '/')}.jupyterlab-settings": each for name, each in SETTINGS.items()
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    homes = ("JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME", "JUPYTERLAB_WORKSPACES")
    environment = {f"{name}_DIR": folder / name for name in homes} | {
        "JUPYTERLAB_SETTINGS_DIR": folder / "settings",
        "IPYTHONDIR": folder / "ipython",
        "PYTHONPATH": folder / "site",
        # Where it finds Node, JupyterLab spends seconds asking whether it needs to be rebuilt.
        "PATH": folder / "site/bin",
    }
    port, token = free_port(), secrets.token_hex()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--log-level=ERROR"),
        "--ServerApp.port_retries=0",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",
    ]
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=folder / "notes",
        env=os.environ | {name: str(path) for name, path in environment.items()},
        stdin=subprocess.DEVNULL,
    )
    try:
        assert installing.wait() == 0
        deadline = time.monotonic() + 60
        while not is_listening(port):
            assert server.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/lab/tree/test.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def lab(browser, tmp_path):
    with jupyterlab(tmp_path) as url, browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        app = App(context.new_page(), url)
        app.page.add_init_script("window.Plotly = 'theirs'")
        app.page.goto(url)
        expect(app.page.get_by_text("| Idle")).to_be_visible(timeout=60_000)
        yield app
        assert not app.faults()


def test_two_widgets_in_jupyterlab(lab, tmp_path):
    page, press = lab.page, lab.page.keyboard.press
    cells, widgets = page.locator(".jp-Notebook .jp-Cell"), page.locator(".sf-cell")
    points, vectors, told = widgets.nth(0), widgets.nth(1), page.locator(".widget-label", has_text="heard")

    def on_screen(widget, selector='[data-readout="coefficients"]'):
        expect(page.locator(".sf-cell[data-sf-waiting]")).to_have_count(0)
        return json.loads(widget.locator(selector).get_attribute("data-value"))

    def drag(name, dx, dy):
        page.locator(handle(name)).last.evaluate(
            "node => node.closest('.sf-picture').scrollIntoView({block: 'center'})"
        )
        page.locator(handle(name)).last.hover(force=True)
        harness.drag(page, f"{handle(name)} >> nth=-1", dx, dy)

    cells.first.locator(".cm-content").click()
    press("Shift+Enter")
    press("Shift+Enter")
    expect(vectors.get_by_role("button", name="撤销")).to_be_attached(timeout=60_000)
    assert on_screen(points) == [5, -3]
    assert page.evaluate("window.Plotly") == "theirs"
    assert page.evaluate(FOREIGN_RULES) == {"sheets": 1, "matched": []}

    drag("point-1", 0, -50)
    dragged = on_screen(points)
    assert dragged != [5, -3]
    # To the notebook, these would move to another cell, add one, delete one and undo that.
    for key in ("ArrowUp", "a", "d", "d", "ControlOrMeta+z", "ControlOrMeta+z"):
        press(key)
    expect(told).to_contain_text("[5.0, -3.0]]")
    report = json.loads(told.inner_text())
    assert len(report["heard"]) == 4
    assert np.allclose([report["heard"][0], report["heard"][2]], dragged)
    assert (report["from"].startswith(str(tmp_path)), report["streamlit"]) == (True, False)
    assert (on_screen(points), cells.count()) == ([5, -3], 3)

    drag("b", 30, 20)
    b = np.ravel(on_screen(vectors, '[data-quantity="b"]')).tolist()
    assert b != [5, 2, 6]
    assert on_screen(points) == [5, -3]

    # Outside a widget the keys are the notebook's, even those that the stage has a use for.
    cells.nth(2).locator(".cm-content").click()
    page.keyboard.type(" # p?")
    expect(cells.nth(2)).to_contain_text("# p?")
    press("ControlOrMeta+z")
    press("ControlOrMeta+Enter")
    expect(cells.nth(2).locator(".jp-OutputArea-output")).to_have_text(f"b = {json.dumps([*map(float, b)])}")
    assert not page.locator("[data-presenting], .sf-keys[open]").count()

    # Running the cell from within its widget makes a new one.
    vectors.locator(handle("b")).focus()
    press("ControlOrMeta+Enter")
    expect(cells.nth(1).locator(".jp-InputPrompt")).to_have_text("[4]:")
    expect(widgets).to_have_count(2)
    assert np.ravel(on_screen(vectors, '[data-quantity="b"]')).tolist() == [5, 2, 6]

    page.emulate_media(color_scheme="dark")
    expect(vectors.locator(".sf-root")).to_have_attribute("data-sf-theme", "dark")
