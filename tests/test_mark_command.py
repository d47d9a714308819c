"""`spanfit mark`, against marks worked out by hand."""

import csv
from pathlib import Path

import pytest
from msgspec.structs import replace

from spanfit.cli import main
from spanfit.core.state.saved import lesson_file
from tests.hand_ins import BACKWARDS, LESSON, RIGHT, code


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lesson.json").write_bytes(lesson_file(LESSON))


def mark(files, *more, out="marks.csv"):
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    return main(["mark", "lesson.json", ".", *more, "--out", out])


def rows():
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines()))


def test_each_student_has_one_row_and_all_else_is_listed_by_file(capsys):
    files = {
        "a": code("S 1", changed="2026-03-01 09:00"),
        "b": code("ｓ１", BACKWARDS, "张三"),
        "c": code("s2", worked=("x", "p")),
        "d": code("s2", worked=("x", "p")),
        "e": code("S2"),
        "f": code()[:50],
        "g": code()[:50] + code()[51:],
        "h": code(lesson=replace(LESSON, key="other")),
        "i": "Sorry, I forgot.",
    }
    assert mark(files, "missing") == 0
    assert rows() == [
        ["student", "name", "score", "out_of", "exercise_1", "exercise_2", "file"],
        ["s1", "张三", "4", "6", "4", "0", "b"],
        ["s2", "", "3", "6", "3", "0", "c"],
    ]
    out, err = capsys.readouterr()
    causes = {"a": "later code", "d": "same code", "e": "same time", "f": "cut off", "g": "altered"}
    causes |= {"h": "another lesson", "i": "no code", "missing": "not be opened"}
    for line, (file, cause) in zip(err.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"{file}: ")
        assert cause in line
    assert "2 students marked. The mean score is 3.5 of 6." in out
    assert "exercise 1, step e: 1 wrong, 0 saw the working, 0 with no answer." in out
    assert "1 student, most often in exercise 1, step e: This is p − b." in out


def test_a_step_is_named_as_the_student_saw_it(capsys):
    assert mark({"a": code(entries=RIGHT | {"AtA": ("3",)})}) == 0
    assert "exercise 1, step aᵀa: 1 wrong" in capsys.readouterr().out


def test_only_what_excel_would_change_or_run_is_guarded(capsys):
    kept = ["20260101", "s007", "2026-0042", "mark1", "a@b.edu"]
    guarded = ["00123", "110101200001011234", "202601010001", "1E5", "3-4", "MAR1", "true", "=1+1", "+86"]
    assert mark({"all": "\n".join(code(id, name=id) for id in kept + guarded)}, "--lang", "zh") == 0
    expected = {*kept, *(f"'{id}" for id in guarded)}
    assert {row[0] for row in rows()[1:]} == {row[1] for row in rows()[1:]} == expected
    assert rows()[0][0] == "student"
    assert "已批改 14 名" in capsys.readouterr().out


def test_no_input_is_overwritten_but_earlier_marks_are(capsys):
    assert mark({}) == 0
    assert len(rows()) == 1
    assert mark({"a": code()}) == 0
    assert len(rows()) == 2
    assert not capsys.readouterr().err
    assert mark({}, out="a") == mark({}, out="lesson.json") == mark({}, "marks.csv") == 2
    assert Path("a").read_text() == code()
    assert Path("lesson.json").read_bytes() == lesson_file(LESSON)
