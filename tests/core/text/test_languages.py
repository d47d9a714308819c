import json
import re
import shutil
import subprocess
import sys

import pytest

from scripts.harness import ROOT
from spanfit.core import InputError, project
from spanfit.core.text import languages
from spanfit.core.text.words import Words
from tests.cases import EVERY, ask, parts_of

RUSSIAN_RULES = {"one": r"(\d*[02-9])?1", "few": r"(\d*[02-9])?[2-4]", "many": r"\d+"}
ROWS = "{n} {n|=0:строк нет|one:строка|few:строки|many:строк|other:строки}"
# From the Unicode CLDR's chart of plural rules.
RUSSIAN = {
    "строк нет": [0],
    "строка": [1, 21, 101, "1,001"],
    "строки": [2, 4, 23, 102, "1.5"],
    "строк": [5, 11, 12, 14, 20, 111, "1,000"],
}

ASKING = """
import json, sys
import msgspec
from spanfit.core.course.respond import Host, Request, respond
from spanfit.core.state.cache import Cache
from spanfit.core.text.words import Words

scene = respond(Request("", "fit", locale="xx-YY"), Host(bytes), Cache())["scene"]
said = [Words("xx")("shell.rows", n=n) for n in json.loads(sys.argv[1])]
print(msgspec.json.encode([scene, said]).decode())
"""


def test_a_third_language_needs_only_its_folder(tmp_path):
    for folder in ("spanfit", "core", "pages"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    made_up = shutil.copytree(ROOT / "core/text/catalogues/en", tmp_path / "core/text/catalogues/xx")
    shell = (made_up / "shell.toml").read_text(encoding="utf-8").replace('"English"', '"Made-up"')
    (made_up / "shell.toml").write_text(f'{shell}rows = "{ROWS}"\n', encoding="utf-8")
    rules = "".join(f"{name} = '{rule}'\n" for name, rule in RUSSIAN_RULES.items())
    (made_up / "plurals.toml").write_text(rules, encoding="utf-8")
    numbers = [number for each in RUSSIAN.values() for number in each]

    command = [sys.executable, "-X", "utf8", "-c", ASKING, json.dumps(numbers)]
    scene, said = json.loads(subprocess.check_output(command, cwd=tmp_path))

    assert (scene["language"], scene["plurals"]) == ("xx", RUSSIAN_RULES)
    assert said == [f"{number} {form}" for form, each in RUSSIAN.items() for number in each]
    (menu,) = [part for part in parts_of(scene["navigation"]) if part.get("name") == "languages"]
    assert (menu["kind"], menu["label"]) == ("menu", "Made-up")
    offered = [(button["name"], button["value"], button["label"]) for button in menu["parts"]]
    assert offered == [("language", "en", "English"), ("language", "zh", "中文")]


def test_two_languages_share_one_button():
    navigation = ask(EVERY["fit-plain"], language="zh")["scene"]["navigation"]
    (button,) = [part for part in parts_of(navigation) if part.get("name") == "language"]
    assert (button["kind"], button["value"], button["label"]) == ("button", "en", "English")


@pytest.mark.parametrize(
    ("tags", "chosen"),
    [
        (["ZH_cn"], "zh"),
        (["zh-Hant-TW"], "zh-TW"),
        (["pt-PT"], "pt-BR"),
        (["fi"], "en"),
        (["fil-PH"], "fil"),
        (["", "de", "zh"], "zh"),
    ],
)
def test_a_tag_finds_the_nearest_language(monkeypatch, tags, chosen):
    monkeypatch.setattr(languages, "LANGUAGES", ("en", "fil", "pt-BR", "zh", "zh-TW"))
    assert languages.language_for(*tags) == chosen


def test_english_counts_one_row_and_one_entry():
    with pytest.raises(InputError, match=re.escape("A has 1 row but b has 2 entries.")):
        project([[1]], [1, 2])
    with pytest.raises(InputError, match=re.escape("A has 2 rows but b has 1 entry.")):
        project([[1], [2]], [1])


def test_a_plural_in_a_users_text_stays_text():
    typed = "{count|one:a|other:b}"
    assert typed in Words()("tables.note_unreadable", count=1, rows=2, column="y", cells=typed)
