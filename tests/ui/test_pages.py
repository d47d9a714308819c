"""Every page's script, run without a browser."""

import json
import random
import re
from dataclasses import replace

import pytest
from streamlit.testing.v1 import AppTest

from scripts.harness import ROOT
from spanfit.core.saved import to_token
from spanfit.core.work import SHAPES
from tests.cases import EVERY

TYPED = [
    "1 2; 3 4",
    "[1 2]",
    "1 2 3",
    "x,y\n1,2\n2,3\n4,3",
    "a\nb",
    "",
    "1/0",
    "![x](y) $z$",
    "1e999999999",
    "是,否\n1,2\n3,5",
]


def start(work, language="en"):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=60)
    app.query_params.update(scene=to_token(work), lang=language)
    return app.run() if work.page == "fit" else app.run().switch_page(f"pages/{work.page}.py").run()


def scene_of(app):
    payloads = [json.loads(part.proto.json, parse_constant=pytest.fail) for part in app.get("bidi_component")]
    return next(payload["scene"] for payload in payloads if payload["part"] == "stage")


@pytest.mark.parametrize(("index", "name"), list(enumerate(EVERY)))
def test_every_case_gets_a_scene_with_no_blank_left_in_its_sentences(index, name):
    work = EVERY[name]
    app = start(
        replace(work, options=replace(work.options, regression=index % 3 == 0)), ["en", "zh"][index % 2]
    )
    assert not app.exception
    scene = scene_of(app)
    assert scene["pictures"]
    assert work.page in ("data", "stability") or scene["rows"] == [list(row) for row in work.rows]
    sentences = [note["text"] for note in scene["hints"] + scene["notes"]]
    assert not [text for text in sentences if re.search(r"\{\w+\}", text)]


@pytest.mark.parametrize("page", sorted(SHAPES))
def test_a_random_walk_over_the_controls_raises_nothing(page):
    chance = random.Random(page)
    app = start(next(work for work in EVERY.values() if work.page == page))
    for _ in range(30):
        widgets = [
            *app.button,
            *app.toggle,
            *app.slider,
            *app.text_area,
            *app.text_input,
            *app.selectbox,
            *app.multiselect,
            *app.get("menu_button"),
        ]
        widget = chance.choice([own for own in widgets if not own.disabled])
        match widget.type:
            case "button":
                widget.click()
            case "menu_button":
                widget.click_index(chance.randrange(len(widget.options)))
            case "toggle":
                widget.set_value(not widget.value)
            case "slider":
                widget.set_value(chance.randint(1, 10))
            case "selectbox":
                widget.select_index(chance.randrange(len(widget.options)))
            case "multiselect":
                widget.set_value(
                    chance.sample(range(len(widget.options)), chance.randint(0, min(3, len(widget.options))))
                )
            case _:
                widget.set_value(chance.choice(TYPED))
        assert not app.run().exception
