import re
from typing import get_args

import pytest

from scripts.harness import ROOT
from spanfit._flags import WORDS
from spanfit.core.text.languages import LANGUAGES
from spanfit.core.text.notation import Notation
from spanfit.core.text.plurals import PLURAL, forms_in, plural_rules
from spanfit.core.text.roles import Role
from spanfit.core.text.words import PLACEHOLDER, catalogue

STYLES = (ROOT / "ui/web/styles/colours.css").read_text(encoding="utf-8")
COLOURS = {role: re.findall(rf"--sf-{role}: (#\w+)", STYLES) for role in (*get_args(Role), "paper")}
ENGLISH, CHINESE = catalogue("en"), catalogue("zh")


def blanks(sentences):
    letters = Notation().symbols().keys()
    found = {key: set(PLACEHOLDER.findall(text)) - letters for key, text in sentences.items()}
    return found | {"practice.latex_preamble": "has braces of LaTeX's"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_sentence_with_the_same_blanks(language):
    assert catalogue(language).keys() == ENGLISH.keys()
    assert blanks(catalogue(language)) == blanks(ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_plural_is_well_formed(language):
    for key, text in catalogue(language).items():
        assert not re.search(r"\{\w+\|", PLURAL.sub("", text)), key
        for plural in PLURAL.finditer(text):
            named = {name for name in forms_in(plural) if not name.startswith("=")}
            assert {"other"} <= named <= {"other", *plural_rules(language)}, key


def test_no_english_sentence_is_left_in_the_chinese():
    assert not [key for key, text in CHINESE.items() if re.search(r"[a-z]{3,} [a-z]{2,} [a-z]{2,}", text)]


def test_every_key_that_the_code_names_exists():
    areas = "|".join({key.split(".")[0] for key in ENGLISH})
    sources = [
        path.read_text(encoding="utf-8")
        for folder in ("core", "ui", "pages", "spanfit")
        for path in (ROOT / folder).rglob("*.py")
    ]
    named = {key for source in sources for key in re.findall(rf"""["']((?:{areas})\.\w+)["']""", source)}
    scripts = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "ui/web").rglob("*.js"))
    said = set(re.findall(r'say\("(\w+)"', scripts)) - {"in_cell"}
    assert len(named) > 200
    assert named | {f"stage.{name}" for name in said} <= ENGLISH.keys()


def luminance(colour):
    parts = [value / 255 for value in bytes.fromhex(colour[1:])]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("role", sorted(COLOURS.keys() - {"paper"}))
def test_every_colour_reads_on_both_themes(role):
    assert len(COLOURS[role]) == 2
    for colour, paper in zip(COLOURS[role], COLOURS["paper"], strict=True):
        darker, lighter = sorted(map(luminance, (colour, paper)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_no_sentence_names_a_flag_and_the_command_has_one_for_each_place():
    assert not [key for key, text in (*ENGLISH.items(), *CHINESE.items()) if re.search(r"--[a-z]", text)]
    places = {name for text in ENGLISH.values() for name in re.findall(r"\{(how_\w+)\}", text)}
    assert places == {*WORDS.hints, "how_to_serve"}
